"""Hx, or any other tie between PCs, laid out as a map of the group.

The characters stand in a ring. Each pair is joined by one line, and the half that leaves a
character is that character's own number for the other.
"""

import math
from dataclasses import dataclass
from typing import NamedTuple

from characters.view_types import SheetView
from pages.graphics import tone

# Beyond this the numbers would cover each other, and the table alone is shown.
MOST_DRAWN = 8
# The ring's radius, and how far along its line a number stands: up to six characters, then seven, then eight.
SIZES = ((132, 49), (160, 55), (200, 63))
NODE = 21
LONGEST_NAME = 14


class Node(NamedTuple):
    x: int
    y: int
    name_y: int
    name: str
    initials: str
    tone: str


class Strand(NamedTuple):
    x1: int
    y1: int
    x2: int
    y2: int
    # Where its number stands.
    x: int
    y: int
    value: int
    width: int
    mood: str
    words: str


@dataclass(frozen=True)
class TieMap:
    name: str
    view_box: str
    nodes: list[Node]
    strands: list[Strand]
    names: list[str]
    # Whose sheet, and their number for each of `names`; None for themselves.
    rows: list[tuple[str, list[int | None]]]
    # Ties with those outside the party: whose, with whom, and the number.
    others: list[tuple[str, str, int]]


def tie_maps(party: list[SheetView]) -> list[TieMap]:
    maps = [_map(name, party) for name in (party[0].ties if party else ())]
    return [one for one in maps if len(party) > 1 or one.others]


def _map(tie: str, party: list[SheetView]) -> TieMap:
    values = {(sheet.id, one.other_id): one.value for sheet in party for one in sheet.ties[tie]}
    inside = {sheet.id for sheet in party}
    drawn = party if 1 < len(party) <= MOST_DRAWN else []
    nodes = [_node(sheet, place, len(drawn)) for place, sheet in enumerate(drawn)]
    strands = [
        _strand(start, end, values.get((own.id, other.id), 0), len(drawn), f"{own.name}’s {tie} with {other.name}")
        for own, start in zip(drawn, nodes, strict=True)
        for other, end in zip(drawn, nodes, strict=True)
        if own is not other
    ]
    heights = [y for node in nodes for y in (node.y - NODE - 6, node.y + NODE + 6, node.name_y - 18, node.name_y + 8)]
    side = _size(len(drawn))[0] + 58
    top, bottom = min(heights, default=0), max(heights, default=0)
    return TieMap(
        name=tie,
        view_box=f"{-side} {top} {2 * side} {bottom - top}",
        nodes=nodes,
        strands=strands,
        names=[sheet.name for sheet in party],
        rows=[(own.name, [values.get((own.id, other.id)) for other in party]) for own in party],
        others=[
            (sheet.name, one.label, one.value)
            for sheet in party
            for one in sheet.ties[tie]
            if one.value and one.other_id not in inside
        ],
    )


def _size(places: int) -> tuple[int, int]:
    return SIZES[max(places - 6, 0)]


def _node(sheet: SheetView, place: int, places: int) -> Node:
    # An even number stands on a flat side, so that two face each other across the page.
    turn = (place - (0.5 if places % 2 == 0 else 0)) / places * math.tau
    ring, _ = _size(places)
    x, y = round(ring * math.sin(turn)), round(-ring * math.cos(turn))
    name = sheet.name if len(sheet.name) <= LONGEST_NAME else sheet.name[: LONGEST_NAME - 1] + "…"
    initials = "".join(word[0] for word in sheet.name.split()[:2]).upper()
    name_y = y - NODE - 8 if y < 0 else y + NODE + 19
    return Node(x, y, name_y, name, initials, tone(sheet.character.persona or sheet.name))


def _strand(start: Node, end: Node, value: int, places: int, whose: str) -> Strand:
    across, down = end.x - start.x, end.y - start.y
    length = math.hypot(across, down)
    along = _size(places)[1] / length
    return Strand(
        start.x,
        start.y,
        round(start.x + across / 2),
        round(start.y + down / 2),
        round(start.x + across * along),
        round(start.y + down * along),
        value,
        width=1 + min(abs(value), 3) * 2,
        mood="warm" if value > 0 else "cold" if value < 0 else "none",
        words=whose,
    )
