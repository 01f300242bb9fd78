"""The `postapoc` commands for archives and backups, one module for each."""
