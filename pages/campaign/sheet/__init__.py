"""A character’s sheet, edited in place."""
