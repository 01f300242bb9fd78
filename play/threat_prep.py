"""Checking and storing what a GM prepares for a threat, beyond its name, notes and clock."""

from collections.abc import Sequence
from dataclasses import dataclass

from campaigns import form_text
from campaigns.models import Member
from campaigns.packs import pack_of
from characters.models import Threat
from characters.threats import CustomMove, kind_named
from moves.game import Game, Spot
from play.fronts import front_named
from rulebook.commands.frames import one_off_move
from rulebook.errors import Refusal
from threads.access import visible_threads
from threads.markup.page_links import without_links
from threads.models import ThreadKind
from threads.thread_changes import find_personas

MOST_IN_LINE = 200
MOST_IN_LIST = 5000
MOST_IN_OUTCOME = 500
MOST_CUSTOM_MOVES = 6


@dataclass(frozen=True)
class ThreatPrep:
    # A front's name. One that there isn't yet is made.
    front: str = ""
    # The name of one of the pack's kinds, or any words.
    kind: str = ""
    impulse: str = ""
    # One for each segment, from the first.
    labels: Sequence[str] = ()
    # These two have one to a line.
    stakes: str = ""
    moves: str = ""
    custom_moves: Sequence[CustomMove] = ()
    # The ids of personas, and of threads.
    cast: Sequence[int] = ()
    scenes: Sequence[int] = ()


def store_prep(member: Member, threat: Threat, prep: ThreatPrep) -> None:
    """Replace the prep of a saved threat. Call it under the lock."""
    _set_kind(member, threat, prep)
    labels = [form_text.line(without_links(label), field="labels", most=MOST_IN_LINE) for label in prep.labels]
    threat.labels = "\n".join(labels).rstrip()
    threat.stakes = _one_to_a_line(prep.stakes, field="stakes")
    threat.moves = _one_to_a_line(prep.moves, field="moves")
    if len(prep.custom_moves) > MOST_CUSTOM_MOVES:
        raise Refusal(f"A threat has at most {MOST_CUSTOM_MOVES} moves for players to roll.")
    stored = threat.custom_moves.splitlines()
    # One that is unchanged stays, even if the rules have since lost its stat.
    lines = [move.line if move.line in stored else _checked(member, move).line for move in prep.custom_moves]
    threat.custom_moves = "\n".join(lines)
    threat.front = front_named(member, prep.front)
    threat.save()
    threat.cast.set(find_personas(member, prep.cast, field="cast"))
    threat.scenes.set(visible_threads(member).filter(kind=ThreadKind.SCENE, pk__in=prep.scenes))


def _set_kind(member: Member, threat: Threat, prep: ThreatPrep) -> None:
    """The impulse follows the kind, unless the GM has written their own."""
    pack = pack_of(member.campaign)
    former = kind_named(pack, threat.kind)
    threat.kind = form_text.line(prep.kind, field="kind", most=MOST_IN_LINE)
    threat.impulse = form_text.line(prep.impulse, field="impulse", most=MOST_IN_LINE)
    if kind := kind_named(pack, threat.kind):
        threat.kind = kind.name
        if not threat.impulse or (former and threat.impulse == former.impulse):
            threat.impulse = kind.impulse


def _one_to_a_line(text: str, *, field: str) -> str:
    lines = form_text.paragraphs(text, field=field, most=MOST_IN_LIST).splitlines()
    # A pasted list brings its bullets along.
    items = [line.lstrip("-*•– \t").strip() for line in lines]
    return "\n".join(filter(None, items))


def _checked(member: Member, typed: CustomMove) -> CustomMove:
    """The move, tidied, if /custom would take it."""
    move = CustomMove(*(form_text.line(without_links(part), field="", most=MOST_IN_OUTCOME) for part in typed))
    if not (move.name and move.strong and move.weak and move.miss):
        raise Refusal("Give each move that players roll a name and all three results.")
    if any("|" in part for part in move):
        raise Refusal(f"Leave “|” out of {move.name}. It is what stands between a move’s results.")
    _, named = one_off_move(Game(member).world(Spot()), move.line)
    if named:
        raise Refusal(f"Leave “@” out of the name {move.name}. You say who rolls it when you offer it.")
    return move
