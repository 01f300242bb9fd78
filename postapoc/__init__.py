"""The site as a program: its settings, root URLs, command line and processes."""

import old_names

old_names.install()

__version__ = "1.0.0"
