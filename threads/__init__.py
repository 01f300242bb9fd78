"""Threads and posts: markup, secrets, drafts, read marks and search. Nothing here knows of dice."""

import old_names

old_names.install()
