"""Play scripts: a table played from YAML, with scripted dice. docs/play-scripts.md is the reference."""
