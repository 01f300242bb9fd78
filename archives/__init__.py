"""Taking data out and bringing it back: a campaign's archive and downloads, and the whole site's backups."""

import old_names

old_names.install()
