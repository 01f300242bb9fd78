"""What one member may see of a campaign, as a book to keep. Everything here reads through the door."""
