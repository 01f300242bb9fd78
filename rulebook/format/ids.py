"""Ids for parts of a pack, made from their names."""

import re
from collections.abc import Collection
from itertools import count

from rulebook.names import fold


def new_id(name: str, taken: Collection[str], fallback: str) -> str:
    return _unused("-".join(_words(name))[:60].strip("-") or fallback, "-", taken)


def new_word(name: str, taken: Collection[str], fallback: str) -> str:
    """An id that can stand in arithmetic, where it must not read as a number or as dice."""
    word = "_".join(_words(name))[:30].strip("_") or fallback
    return _unused(f"{fallback}_{word}"[:34] if re.match(r"\d|d(?:\d|f$)", word) else word, "_", taken)


def _words(name: str) -> list[str]:
    return re.sub(r"[^\w\u0300-\u036f\u0900-\u0eff]+", " ", fold(name)).split()


def _unused(stem: str, joiner: str, taken: Collection[str]) -> str:
    return next(name for n in count(1) if (name := stem if n == 1 else f"{stem}{joiner}{n}") not in taken)
