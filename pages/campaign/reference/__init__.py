"""The rules reference: a pack, put into words."""
