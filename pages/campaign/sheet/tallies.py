"""A number drawn as boxes or as a clock, where a tap on any mark sets it."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from characters.view_types import GearView, NumberView
from pages.graphics import Wedge, wedges_of

MOST_BOXES = 20
# With more, a segment is too thin for a finger.
MOST_SEGMENTS = 12


class Mark(NamedTuple):
    name: str
    filled: bool
    # What the number becomes when this mark is tapped.
    sets: int
    wedge: Wedge | None = None


class Tally(NamedTuple):
    """`shape` is boxes or clock. A number that has no `marks` is drawn between − and + instead."""

    number: NumberView
    shape: str = ""
    marks: Sequence[Mark] = ()

    @property
    def filled(self) -> int:
        return sum(mark.filled for mark in self.marks)


def tally(number: NumberView, style: str) -> Tally:
    """In the style that is asked for, if the number's range allows it."""
    if style == "number" or number.min < 0 or not 0 < number.max <= MOST_BOXES or number.value > number.max:
        return Tally(number)
    if style == "clock" and 1 < number.max <= MOST_SEGMENTS:
        return clock(number)
    return boxes(number, range(1, number.max + 1))


def uses_of(item: GearView) -> Tally | None:
    """A filled box is a use that is left."""
    if item.most_uses is None:
        return None
    return tally(NumberView(f"uses.{item.id}", f"Uses of {item.name}", item.uses or 0, 0, item.most_uses), "boxes")


def boxes(number: NumberView, counts: range) -> Tally:
    return Tally(number, "boxes", [_mark(number, count) for count in counts])


def clock(number: NumberView, names: Sequence[str] = ()) -> Tally:
    """With `names` for its segments, it is a countdown."""
    return _clock(number, tuple(names))


@lru_cache(maxsize=256)
def _clock(number: NumberView, names: tuple[str, ...]) -> Tally:
    marks = []
    for count, wedge in enumerate(wedges_of(number.value, number.max, countdown=bool(names)), 1):
        mark = _mark(number, count)._replace(wedge=wedge)
        if names:
            mark = mark._replace(name=f"{mark.name}, {names[count - 1]}")
        marks.append(mark)
    return Tally(number, "clock", marks)


def _mark(number: NumberView, count: int) -> Mark:
    # A tap on the last filled mark rubs it out, which is the only way back to none.
    sets = count - 1 if count == number.value else count
    return Mark(f"{number.label} {count}", filled=count <= number.value, sets=max(sets, number.min))
