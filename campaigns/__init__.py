"""What every feature stands on: campaigns, seats, personas, pack versions, events, the lock and the door."""

import old_names

old_names.install()
