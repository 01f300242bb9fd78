"""Fixing a roll's result into its row, as it reads today, so that later rules never reword it."""

from collections.abc import Iterable

from moves.models import Roll
from rulebook.engine.data import Line, Rolled
from rulebook.engine.totals import counted, total_of
from rulebook.evaluation import Face
from rulebook.format.moves import Move
from rulebook.format.pack import Pack


def faces_shown(faces: Iterable[Face]) -> list[list[int | bool]]:
    return [[face.value, face.sides, face.kept, face.fate] for face in faces]


def show_total(roll: Roll, pack: Pack, move: Move, rolled: Rolled) -> None:
    roll.rolled = rolled.dump()
    if not rolled.faces:
        return
    roll.total = total_of(pack, rolled)
    band = pack.band_for(move, roll.total)
    high_is_bad = bool(move.roll and move.roll.high_is_bad)
    roll.tier = band.id
    roll.shown |= {
        "faces": faces_shown(rolled.faces),
        "terms": [term.dump() for term in counted(pack, rolled.terms, rolled.helps)],
        "tier_name": band.span if high_is_bad else band.name,
        "tone": {"strong": "miss", "miss": "strong"}.get(band.tone, band.tone) if high_is_bad else band.tone,
        "near_miss": not high_is_bad and band.max == roll.total,
        "mode": rolled.frame.mode,
    }


def stamped(lines: Iterable[Line], seq: int) -> list[dict[str, object]]:
    return [line.model_copy(update={"seq": seq}).dump() for line in lines]
