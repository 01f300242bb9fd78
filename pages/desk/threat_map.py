"""Threats, their casts, the PCs and the ties between characters, laid out as one map.

Threats stand down the left, by front, and characters down the right. So the map grows longer and never denser, and
can be read on a phone. Lengths are in the units of the SVG's view box, which is 340 wide.
"""

import textwrap
from dataclasses import dataclass, field
from statistics import mean
from typing import NamedTuple

from campaigns.access import visible_personas
from campaigns.models import Member, Persona
from characters.fronts import FrontView
from characters.threats import ThreatView
from characters.ties import TieBetween, ties_among
from pages.graphics import initials_of, tone

_THREAT_ROW = 56
_FRONT_HEAD = 28
_GAP_BETWEEN_FRONTS = 10
_PERSON_ROW = 66
# Where a line leaves a threat, and where the characters' circles stand.
_THREAT_EDGE = 150
_PERSON_X = 240
# How far a tie bows out to the right: between neighbours, for each further row that it spans, and at most.
_LEAST_BOW = 74
_BOW_A_ROW = 10
_MOST_BOW = 128
_LETTERS_IN_THREAT = 17
_LETTERS_IN_FRONT = 20
_LETTERS_IN_NAME = 13


class ThreatNode(NamedTuple):
    threat: ThreatView
    y: int
    lines: list[str]


class FrontBox(NamedTuple):
    name: str
    y: int
    height: int


class PersonNode(NamedTuple):
    y: int
    name: str
    short_name: str
    initials: str
    tone: str
    is_pc: bool


class Curve(NamedTuple):
    path: str
    words: str
    # A class: the tone of the character that it leads to, or whether a tie is warm or cold.
    look: str


@dataclass
class ThreatMap:
    height: int = 0
    boxes: list[FrontBox] = field(default_factory=list)
    threats: list[ThreatNode] = field(default_factory=list)
    people: list[PersonNode] = field(default_factory=list)
    cast_lines: list[Curve] = field(default_factory=list)
    tie_lines: list[Curve] = field(default_factory=list)
    # Each tie in words, for those who don't read the drawing.
    ties: list[str] = field(default_factory=list)


def threat_map(member: Member, fronts: list[FrontView]) -> ThreatMap:
    drawing = ThreatMap()
    rows_of = _place_threats(drawing, fronts)
    people = _people(member, rows_of)
    drawing.height = max(drawing.height, len(people) * _PERSON_ROW)
    y_of = {}
    for place, persona in enumerate(people):
        # A name stands under its circle, so the circle is above the middle of its row.
        y = y_of[persona.pk] = round((place + 0.5) * drawing.height / len(people)) - 8
        (short_name,) = _wrapped(persona.name, _LETTERS_IN_NAME, lines=1)
        initials = initials_of(persona.name)
        drawing.people.append(PersonNode(y, persona.name, short_name, initials, tone(persona), _is_pc(persona)))
        for node in rows_of.get(persona.pk, ()):
            path = f"M{_THREAT_EDGE} {node.y}C195 {node.y} 185 {y} {_PERSON_X} {y}"
            drawing.cast_lines.append(Curve(path, f"{node.threat.name}: {persona.name}", tone(persona)))
    _draw_ties(drawing, ties_among(member, set(y_of)), y_of)
    return drawing


def _place_threats(drawing: ThreatMap, fronts: list[FrontView]) -> dict[int, list[ThreatNode]]:
    """Returns the threats that each persona is in the cast of."""
    rows_of: dict[int, list[ThreatNode]] = {}
    y = 0
    for front, threats in fronts:
        if front:
            (name,) = _wrapped(front.name, _LETTERS_IN_FRONT, lines=1)
            drawing.boxes.append(FrontBox(name, y, _FRONT_HEAD + len(threats) * _THREAT_ROW))
            y += _FRONT_HEAD
        for threat, cast, _scenes in threats:
            node = ThreatNode(threat, y + _THREAT_ROW // 2, _wrapped(threat.name, _LETTERS_IN_THREAT, lines=2))
            drawing.threats.append(node)
            for persona in cast:
                rows_of.setdefault(persona.id, []).append(node)
            y += _THREAT_ROW
        y += _GAP_BETWEEN_FRONTS
    drawing.height = y
    return rows_of


def _people(member: Member, rows_of: dict[int, list[ThreatNode]]) -> list[Persona]:
    """The casts in the order of their threats, so that few lines cross, with the PCs together in the middle."""
    pcs = []
    others = []
    for persona in visible_personas(member).select_related("character").defer("character__fields").order_by("pk"):
        if _is_pc(persona) and (persona.pk in rows_of or not persona.retired_at):
            pcs.append(persona)
        elif persona.pk in rows_of:
            others.append(persona)
    others.sort(key=lambda persona: mean(node.y for node in rows_of[persona.pk]))
    middle = (len(others) + 1) // 2
    return [*others[:middle], *pcs, *others[middle:]]


def _is_pc(persona: Persona) -> bool:
    return hasattr(persona, "character") and persona.character.is_pc


def _draw_ties(drawing: ThreatMap, ties: list[TieBetween], y_of: dict[int, int]) -> None:
    """One curve for each pair, whichever way and however often they are tied."""
    by_pair: dict[tuple[int, ...], list[TieBetween]] = {}
    for tie in ties:
        by_pair.setdefault(tuple(sorted((y_of[tie.own_id], y_of[tie.other_id]))), []).append(tie)
        drawing.ties.append(tie.words)
    for (top, bottom), between in by_pair.items():
        bow = _PERSON_X + min(_LEAST_BOW + (bottom - top) * _BOW_A_ROW // _PERSON_ROW, _MOST_BOW)
        path = f"M{_PERSON_X} {top}C{bow} {top} {bow} {bottom} {_PERSON_X} {bottom}"
        is_cold = sum(tie.value for tie in between) < 0
        drawing.tie_lines.append(Curve(path, "; ".join(tie.words for tie in between), "cold" if is_cold else "warm"))


def _wrapped(name: str, width: int, *, lines: int) -> list[str]:
    wrapped = textwrap.wrap(name, width) or [""]
    if len(wrapped) > lines:
        rest = " ".join(wrapped[lines - 1 :])
        wrapped[lines - 1 :] = [rest[: width - 1].rstrip() + "…"]
    return wrapped
