"""A roll's total as it stands, and the odds of one not yet made."""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import product

from rulebook.engine.card_text import Term
from rulebook.engine.data import Help, Rolled
from rulebook.format.moves import Band, Move
from rulebook.format.pack import Pack


def counted(pack: Pack, terms: list[Term], helps: list[Help]) -> list[Term]:
    """Every modifier that counts: only the best aid and the worst interference, within the pack's cap."""
    best = max((one for one in helps if one.kind == "aid"), key=lambda one: one.amount, default=None)
    worst = min((one for one in helps if one.kind == "interference"), key=lambda one: one.amount, default=None)
    terms = [*terms, *(Term(label=one.label, value=one.amount) for one in (best, worst) if one)]
    so_far = sum(term.value for term in terms)
    cap = pack.modifier_cap
    if cap and not cap.min <= so_far <= cap.max:
        secret = any(term.secret for term in terms)
        over = max(cap.min, min(cap.max, so_far)) - so_far
        terms.append(Term(label="for the cap", value=over, secret="term" if secret else ""))
    nudges = [one for one in helps if one.kind == "nudge"]
    if nudged := sum(one.amount for one in nudges):
        terms.append(Term(label=nudges[0].label, value=nudged))
    return terms


def total_of(pack: Pack, rolled: Rolled) -> int:
    dice = sum(face.value for face in rolled.faces if face.kept)
    return dice + sum(term.value for term in counted(pack, rolled.terms, rolled.helps))


@cache
def spread(mode: str = "", *, twice: bool = False) -> dict[int, Fraction]:
    """The chance of each sum of the dice."""
    throws = [sorted(throw) for throw in product(range(1, 7), repeat=3 if mode else 2)]
    sums = Counter(sum(throw[-2:] if mode == "adv" else throw[:2]) for throw in throws)
    once = {total: Fraction(count, len(throws)) for total, count in sorted(sums.items())}
    if not twice:
        return once
    worse = dict.fromkeys(once, Fraction())
    for first, second in product(once, repeat=2):
        worse[min(first, second)] += once[first] * once[second]
    return worse


def odds(pack: Pack, move: Move, modifier: int, mode: str = "", *, twice: bool = False) -> list[tuple[Band, Fraction]]:
    chances = spread(mode, twice=twice)
    return [
        (band, sum((chance for dice, chance in chances.items() if band.holds(dice + modifier)), Fraction()))
        for band in pack.bands_of(move)
    ]
