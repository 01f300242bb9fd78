"""Ids for parts of a pack, made from their names."""

import re
from collections.abc import Collection

from rulebook.names import fold


def new_id(name: str, taken: Collection[str], fallback: str) -> str:
    stem = "-".join(_words(name))[:60].strip("-")
    return _unused(stem or fallback, "-", taken)


def new_word(name: str, taken: Collection[str], fallback: str) -> str:
    """An id that can stand in arithmetic, where it must not read as a number or as dice."""
    word = "_".join(_words(name))[:30].strip("_") or fallback
    # Such as "2nd_wind", "d6" or "df", which is Fate dice.
    if re.match(r"\d|d(?:\d|f$)", word):
        word = f"{fallback}_{word}"[:34]
    return _unused(word, "_", taken)


def _words(name: str) -> list[str]:
    # \w leaves out combining accents and the vowel signs of Indic scripts, Thai and Lao, which belong to their words.
    return re.sub(r"[^\w\u0300-\u036f\u0900-\u0eff]+", " ", fold(name)).split()


def _unused(stem: str, joiner: str, taken: Collection[str]) -> str:
    """The stem itself, or else the first of "stem-2", "stem-3" and so on that is free."""
    name = stem
    number = 1
    while name in taken:
        number += 1
        name = f"{stem}{joiner}{number}"
    return name
