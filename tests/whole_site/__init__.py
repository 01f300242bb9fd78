"""Promises that no one package keeps alone."""
