"""Sheets as they are stored and as each reader may see them, their ledger, and the clocks on threats."""

import old_names

old_names.install()
