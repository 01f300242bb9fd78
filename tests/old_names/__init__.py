"""Every name of every release still works."""
