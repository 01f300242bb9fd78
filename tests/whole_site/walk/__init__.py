"""Who may use each route of the site."""
