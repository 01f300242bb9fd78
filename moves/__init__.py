"""Rolls and prompts: this runs the rulebook for a campaign, stores what comes back, and can undo it."""

import old_names

old_names.install()
