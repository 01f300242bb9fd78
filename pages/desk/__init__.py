"""What is owed and who owes it: the home page, the GM's desk, sessions and their recaps."""
