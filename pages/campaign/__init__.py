"""A campaign's pages besides its threads: the cast, sheets, members, settings, the rules and the roll log."""
