"""The rules, with no Django and no database: dice, the pack format, the engine, and the built-in packs."""

import old_names

old_names.install()
