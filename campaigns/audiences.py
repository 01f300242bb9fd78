"""Who may read a thing, in a form that SQL and Python can both test.

An audience is "" for everyone who can see the campaign, or seat numbers between commas, such as
",2,5,". GMs are in every audience, so "," is the GMs alone. Seats are numbered within a campaign,
which lets an audience move to another site unchanged.
"""

from collections.abc import Iterable

EVERYONE = ""
GMS_ONLY = ","


def of_seats(seats: Iterable[int]) -> str:
    return "," + "".join(f"{seat}," for seat in sorted(set(seats)))


def seats_in(audience: str) -> set[int]:
    return {int(seat) for seat in audience.split(",") if seat}


def includes(audience: str, seat: int) -> bool:
    return audience == EVERYONE or f",{seat}," in audience


def union(audiences: Iterable[str]) -> str:
    listed = list(audiences)
    if EVERYONE in listed:
        return EVERYONE
    seats: set[int] = set()
    for audience in listed:
        seats |= seats_in(audience)
    return of_seats(seats)


def intersection(one: str, other: str) -> str:
    if one == EVERYONE:
        return other
    if other == EVERYONE:
        return one
    return of_seats(seats_in(one) & seats_in(other))


def covers(wide: str, narrow: str) -> bool:
    """Whether everyone in `narrow` is in `wide`."""
    return intersection(wide, narrow) == narrow
