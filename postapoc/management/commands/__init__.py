"""The `postapoc` commands for running the site, one module for each."""
