"""How the dice have fallen, beside how fair dice would."""

from collections import Counter
from dataclasses import dataclass
from typing import Any

from django.db.models import QuerySet

from campaigns.models import Member
from campaigns.packs import pack_of
from moves.models import Roll
from rulebook.engine.totals import spread

MOST_COUNTED = 2000
SUMS = range(2, 13)
TONES = {"strong": "Strong hits", "weak": "Weak hits", "miss": "Misses"}
# The chart, in its own units.
COLUMN, HEIGHT, TOP = 40, 130, 18


@dataclass(frozen=True)
class Bar:
    total: int
    count: int
    expected: float
    x: int
    top: float
    height: float
    expected_y: float
    label_y: float


@dataclass(frozen=True)
class Share:
    tone: str
    label: str
    count: int
    expected: float
    percent: float
    expected_percent: float


@dataclass(frozen=True)
class Spread:
    rolls: int
    mean: float
    expected_mean: float
    bars: list[Bar]
    shares: list[Share]

    @property
    def is_cut(self) -> bool:
        return self.rolls == MOST_COUNTED


def spread_of(member: Member, rolls: QuerySet[Roll]) -> Spread | None:
    """For the latest of these rolls of moves. The expectation allows for advantage and for rolling twice."""
    pack = pack_of(member.campaign)
    seen: Counter[int] = Counter()
    ways: Counter[tuple[str, bool]] = Counter()
    tones: Counter[str] = Counter()
    chances: Counter[tuple[tuple[str, bool], str, int]] = Counter()
    rows = rolls.exclude(tier="").order_by("-pk").values_list("move_id", "total", "shown")
    for move_id, total, shown in rows[:MOST_COUNTED]:
        kept = sum(value for value, _, is_kept, _ in shown["faces"] if is_kept)
        way = _way(shown)
        seen[kept] += 1
        ways[way] += 1
        move = pack.move.get(move_id)
        # The odds of a roll would give away an NPC's number that went into it.
        secret = not member.is_gm and any(term.get("secret") for term in shown["terms"])
        if move and move.roll and not move.roll.high_is_bad and not secret and total is not None:
            tones[shown["tone"]] += 1
            chances[way, move_id, total - kept] += 1
    if not seen:
        return None
    expected = {total: sum(n * _chance(way, total) for way, n in ways.items()) for total in SUMS}
    expected_tones = dict.fromkeys(TONES, 0.0)
    for (way, move_id, modifier), n in chances.items():
        for total in SUMS:
            expected_tones[pack.band_for(pack.move[move_id], total + modifier).tone] += n * _chance(way, total)
    count = seen.total()
    return Spread(
        rolls=count,
        mean=sum(total * n for total, n in seen.items()) / count,
        expected_mean=sum(total * n for total, n in expected.items()) / count,
        bars=_bars(seen, expected),
        shares=_shares(tones, expected_tones),
    )


def _way(shown: dict[str, Any]) -> tuple[str, bool]:
    return shown.get("mode", ""), len(shown["faces"]) > 3


def _chance(way: tuple[str, bool], total: int) -> float:
    return float(spread(way[0], twice=way[1])[total])


def _bars(seen: Counter[int], expected: dict[int, float]) -> list[Bar]:
    scale = (HEIGHT - TOP) / max(*seen.values(), *expected.values())
    bars = []
    for place, total in enumerate(SUMS):
        top, mark = HEIGHT - seen[total] * scale, HEIGHT - expected[total] * scale
        x = place * COLUMN + COLUMN // 2
        bars.append(Bar(total, seen[total], expected[total], x, top, HEIGHT - top, mark, min(top, mark) - 6))
    return bars


def _shares(seen: Counter[str], expected: dict[str, float]) -> list[Share]:
    count = seen.total()
    return [
        Share(tone, label, seen[tone], expected[tone], 100 * seen[tone] / count, 100 * expected[tone] / count)
        for tone, label in TONES.items()
        if count
    ]
