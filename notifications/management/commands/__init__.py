"""The `postapoc` commands for mail, one module for each."""
