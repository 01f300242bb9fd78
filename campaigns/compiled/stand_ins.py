"""The made-up arguments that a query is built with, and putting the real values in their place."""

import math
import re
from collections.abc import Iterator, Sequence
from typing import Any, Literal, NamedTuple

from django.utils import timezone

from campaigns.models import Member

# Stand-ins count up from here. They fit any integer column, and no constant of ours looks like one.
FIRST_NUMBER = 2_000_100_000
_NUMBER = re.compile(r"2000100[0-9]{3}")
# With more, as for a long list of ids, the query is built afresh: its plan would be large and seldom used.
MOST_VALUES = 150
# Lists are padded to one of a few lengths, so that lists of about the same length share their SQL.
_SHORT_LIST = 4
_LIST_STEP = 32
# What a query may read of a member. Anything else would be the stand-in's, and not the real member's.
READABLE = ("pk", "id", "campaign_id", "seat", "role", "left_at", "is_gm", "plays", "is_reader")


class Fixed(int):
    """A number that is part of the SQL, such as a LIMIT. Each value is compiled apart."""


class Shape(NamedTuple):
    """All of an argument that the SQL may depend on. Calls whose arguments have the same shapes share their SQL."""

    kind: Literal["member", "constant", "number", "string", "list"]
    # A member's role, a constant's value or a list's length.
    detail: Any = None
    has_left: bool = False
    is_reader: bool = False


_A_NUMBER = Shape("number")
_A_STRING = Shape("string")


def shape_of(arg: object, values: list[Any]) -> Shape:
    """Whatever the shape leaves out of the argument is added to `values`."""
    if isinstance(arg, Member):
        values += [arg.pk or 0, arg.campaign_id, arg.seat]
        return Shape("member", arg.role, arg.left_at is not None, arg.is_reader)
    if arg is None or isinstance(arg, bool | Fixed):
        return Shape("constant", arg)
    if isinstance(arg, int):
        values.append(arg)
        return _A_NUMBER
    if isinstance(arg, str):
        values.append(arg)
        return _A_STRING
    if isinstance(arg, Sequence):
        padded = _padded(arg)
        values += padded
        return Shape("list", len(padded))
    raise TypeError(f"A compiled query cannot take {type(arg).__name__}.")


def _padded(items: Sequence[Any]) -> list[Any]:
    """Lengthened with repeats of its first item, which match no more rows."""
    if not items:
        return []
    if len(items) <= _SHORT_LIST:
        length = _SHORT_LIST
    else:
        length = math.ceil(len(items) / _LIST_STEP) * _LIST_STEP
    return [*items, *[items[0]] * (length - len(items))]


def stand_in_for(shape: Shape, numbers: Iterator[int]) -> object:
    """It takes a number for each value that `shape_of` set aside, in the same order."""
    match shape.kind:
        case "member":
            return _MemberStandIn(shape, numbers)
        case "constant":
            return shape.detail
        case "number":
            return next(numbers)
        case "string":
            return str(next(numbers))
        case "list":
            return [next(numbers) for _ in range(shape.detail)]


class _MemberStandIn:
    """A member of whom only what is READABLE can be read."""

    def __init__(self, shape: Shape, numbers: Iterator[int]) -> None:
        self._member = Member(pk=next(numbers), campaign_id=next(numbers), seat=next(numbers), role=shape.detail)
        if shape.is_reader:
            self._member.pk = None
        if shape.has_left:
            self._member.left_at = timezone.now()

    @property  # type: ignore[misc]
    def __class__(self) -> type[Member]:  # type: ignore[override]
        """`isinstance` asks this, so `filter(author=member)` takes a stand-in for a member."""
        return Member

    def __getattr__(self, name: str) -> Any:
        # Django reads `_meta` and the like, and probes for methods that no member has.
        if name in READABLE or name.startswith("_") or not hasattr(Member, name):
            return getattr(self._member, name)
        raise TypeError(
            f"A query that reads a member's {name} cannot be compiled. Pass that value as an argument of its own."
        )


def is_stand_in(param: Any) -> bool:
    """Whether a parameter of the SQL is a stand-in, or a string with one inside it."""
    return isinstance(param, int | str) and bool(_NUMBER.search(str(param)))


def filled(param: Any, values: Sequence[Any]) -> Any:
    """A parameter of the SQL, with real values for its stand-ins."""
    # For PostgreSQL, Django wraps some numbers in subclasses of int.
    if isinstance(param, int) and 0 <= param - FIRST_NUMBER < len(values):
        return values[param - FIRST_NUMBER]
    if type(param) is str:
        return _NUMBER.sub(lambda number: str(values[int(number[0]) - FIRST_NUMBER]), param)
    return param
