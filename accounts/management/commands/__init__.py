"""The `postapoc` commands for accounts, one module for each."""
