"""The tags that templates load to say that mail is not arriving."""
