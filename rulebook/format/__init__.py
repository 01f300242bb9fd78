"""The pack format. docs/pack-format.md is its reference."""
