"""Writing a roll's result into its row in full, so that a later change to the rules never rewords it."""

from collections.abc import Iterable

from moves.models import Roll
from rulebook.engine.data import Card, Line, Rolled
from rulebook.engine.totals import counted, total_of
from rulebook.evaluation import Face
from rulebook.format.moves import Move
from rulebook.format.pack import Pack

# For a roll on which high is bad, such as the harm move.
_OPPOSITE_TONE = {"strong": "miss", "miss": "strong"}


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
    tier_name = band.name
    tone: str = band.tone
    if high_is_bad:
        tier_name = band.span
        tone = _OPPOSITE_TONE.get(tone, tone)
    roll.shown |= {
        "faces": faces_shown(rolled.faces),
        "terms": [term.dump() for term in counted(pack, rolled.terms, rolled.helps)],
        "tier_name": tier_name,
        "tone": tone,
        "near_miss": not high_is_bad and band.max == roll.total,
        "mode": rolled.frame.mode,
    }


def show_outcome(roll: Roll, pack: Pack, card: Card, seq: int) -> None:
    """Write in its total, its tier's text and its outcome's lines. `seq` is the outcome's event."""
    show_total(roll, pack, card.move, card.rolled)
    lines = card.outcome.lines
    thrown = card.outcome.thrown
    if thrown and not card.rolled.faces:
        # A move with no roll of its own shows its effect's dice, in place of the line that tells of them.
        roll.total = thrown.total
        roll.shown["faces"] = faces_shown(thrown.faces)
        lines = [line for line in lines if line.text != thrown.said]
    roll.shown["text"] = card.text.dump() if card.text else {}
    roll.lines = [*roll.lines, *stamped(lines, seq)]


def stamped(lines: Iterable[Line], seq: int) -> list[dict[str, object]]:
    """Lines as they are stored, each with the number of its event, so that undoing the event can take it away."""
    return [line.model_copy(update={"seq": seq}).dump() for line in lines]
