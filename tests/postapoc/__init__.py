"""Settings, serving, and what every request passes through."""
