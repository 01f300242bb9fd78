"""What a search finds besides posts. Each module gives the texts that a reader may read, and `ranking` matches them."""
