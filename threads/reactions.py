"""Reactions to a post. Each is an event that is news to nobody, with its mark as its note."""

from typing import NamedTuple


class Mark(NamedTuple):
    sign: str
    meaning: str


# The keys are stored, so they never change. U+FE0E asks for the heart as type, and not as a coloured picture.
MARKS = {
    "love": Mark("♥\ufe0e", "Love it"),
    "bravo": Mark("★", "Well played"),
    "laugh": Mark("ha", "Made me laugh"),
    "gasp": Mark("oh!", "Oh no"),
}
