"""The world: its index, and reading, writing and managing its pages."""
