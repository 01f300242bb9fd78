"""Telling people away from the site what has happened, and taking their replies by mail."""

import old_names

old_names.install()
