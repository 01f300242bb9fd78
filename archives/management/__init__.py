"""Where Django looks for this package's commands."""
