"""Runs a pack's rules on plain sheets. `actions` and `answering` are the ways in."""
