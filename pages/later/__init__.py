"""The pages of what is kept for later: scheduled posts, and the posts, love letters and scenes written ahead."""
