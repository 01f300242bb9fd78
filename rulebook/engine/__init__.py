"""Runs a pack's rules on plain sheets. `actions` and `answers` are the ways in."""
