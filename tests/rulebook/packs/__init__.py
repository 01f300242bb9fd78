"""The built-in packs, played by the scripts in tests/scripts."""
