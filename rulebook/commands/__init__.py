"""Reading the command lines of a post."""
