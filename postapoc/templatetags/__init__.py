"""Template tags about the site as a whole."""
