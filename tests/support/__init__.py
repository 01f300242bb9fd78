"""Helpers and fixtures that test files share."""
