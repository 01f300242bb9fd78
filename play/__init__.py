"""The one way in for every write to a game. Its functions check who may act, and take the campaign's lock."""

import old_names

old_names.install()
