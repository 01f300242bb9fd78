"""Users: signing up and in, profiles, rate limits and the administrator's list. Nothing here knows of campaigns."""

import old_names

old_names.install()
