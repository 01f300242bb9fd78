"""The `postapoc` commands for packs and play scripts, one module for each."""
