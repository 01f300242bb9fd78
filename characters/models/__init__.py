from characters.models.sheets import Change, Character

__all__ = ["Change", "Character"]
