"""How the dice have fallen, beside how fair dice would."""

from collections import Counter
from dataclasses import dataclass
from typing import Any, NamedTuple

from django.db.models import QuerySet

from campaigns.models import Member
from campaigns.packs import pack_of
from moves.models import Roll
from rulebook.engine.totals import spread
from rulebook.format.pack import Pack

MOST_COUNTED = 2000
SUMS = range(2, 13)
TONES = {"strong": "Strong hits", "weak": "Weak hits", "miss": "Misses"}
# The chart, in its own units.
COLUMN = 40
HEIGHT = 130
TOP = 18
LABEL_GAP = 6


class _Throw(NamedTuple):
    """How the dice were thrown, which decides the odds of each sum."""

    mode: str
    twice: bool


class _Attempt(NamedTuple):
    """All that decides the odds of a hit or a miss."""

    throw: _Throw
    move_id: str
    modifier: int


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
class ToneShare:
    """How many rolls were strong hits, weak hits or misses, beside how many fair dice would give."""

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
    shares: list[ToneShare]

    @property
    def is_cut(self) -> bool:
        return self.rolls == MOST_COUNTED


def spread_of(member: Member, rolls: QuerySet[Roll]) -> Spread | None:
    """For the latest of these moves that still stand. The expectation allows for advantage and for rolling twice."""
    pack = pack_of(member.campaign)
    sums: Counter[int] = Counter()
    throws: Counter[_Throw] = Counter()
    tones: Counter[str] = Counter()
    attempts: Counter[_Attempt] = Counter()
    standing = rolls.filter(event__voided=False).exclude(tier="")
    rows = standing.order_by("-event__seq").values_list("move_id", "total", "shown")
    for move_id, total, shown in rows[:MOST_COUNTED]:
        kept = sum(value for value, _, is_kept, _ in shown["faces"] if is_kept)
        throw = _throw(shown)
        sums[kept] += 1
        throws[throw] += 1
        move = pack.move.get(move_id)
        # The odds of a roll would give away an NPC's number that went into it.
        secret = not member.is_gm and any(term.get("secret") for term in shown["terms"])
        if move and move.roll and not move.roll.high_is_bad and not secret and total is not None:
            tones[shown["tone"]] += 1
            attempts[_Attempt(throw, move_id, modifier=total - kept)] += 1
    if not sums:
        return None
    expected = {total: _expected_count(total, throws) for total in SUMS}
    count = sums.total()
    return Spread(
        rolls=count,
        mean=sum(sums.elements()) / count,
        expected_mean=sum(total * times for total, times in expected.items()) / count,
        bars=_bars(sums, expected),
        shares=_shares(tones, _expected_tones(pack, attempts)),
    )


def _throw(shown: dict[str, Any]) -> _Throw:
    # One throw is two dice, or three with advantage or disadvantage.
    return _Throw(mode=shown.get("mode", ""), twice=len(shown["faces"]) > 3)


def _chance(throw: _Throw, total: int) -> float:
    return float(spread(throw.mode, twice=throw.twice)[total])


def _expected_count(total: int, throws: Counter[_Throw]) -> float:
    return sum(times * _chance(throw, total) for throw, times in throws.items())


def _expected_tones(pack: Pack, attempts: Counter[_Attempt]) -> dict[str, float]:
    expected = dict.fromkeys(TONES, 0.0)
    for attempt, times in attempts.items():
        for total in SUMS:
            band = pack.band_for(pack.move[attempt.move_id], total + attempt.modifier)
            expected[band.tone] += times * _chance(attempt.throw, total)
    return expected


def _bars(seen: Counter[int], expected: dict[int, float]) -> list[Bar]:
    scale = (HEIGHT - TOP) / max(*seen.values(), *expected.values())
    bars = []
    for place, total in enumerate(SUMS):
        # In SVG, y grows downwards.
        top = HEIGHT - seen[total] * scale
        expected_y = HEIGHT - expected[total] * scale
        bar = Bar(
            total=total,
            count=seen[total],
            expected=expected[total],
            x=place * COLUMN + COLUMN // 2,
            top=top,
            height=HEIGHT - top,
            expected_y=expected_y,
            label_y=min(top, expected_y) - LABEL_GAP,
        )
        bars.append(bar)
    return bars


def _shares(seen: Counter[str], expected: dict[str, float]) -> list[ToneShare]:
    count = seen.total()
    if not count:
        return []
    shares = []
    for tone, label in TONES.items():
        share = ToneShare(
            tone=tone,
            label=label,
            count=seen[tone],
            expected=expected[tone],
            percent=100 * seen[tone] / count,
            expected_percent=100 * expected[tone] / count,
        )
        shares.append(share)
    return shares
