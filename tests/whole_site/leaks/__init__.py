"""Secrets are planted everywhere, and looked for in all that each reader can get."""
