"""The pages of a campaign's world: who may read them, their names, and their text with its history."""
