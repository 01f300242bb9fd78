"""The tables of characters, their ledger lines, and threats."""

from characters.models.sheets import Change, Character
from characters.models.threats import Front, Threat

__all__ = ["Change", "Character", "Front", "Threat"]
