"""The `postapoc` commands for the sample campaign, one module for each."""
