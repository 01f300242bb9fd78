"""Marking the XP and ties that were gained in private, once everyone may know of them."""

from django.db.models import Q

from campaigns import audiences
from campaigns.models import EventKind
from characters.models import Change
from moves.game import Game, Spot
from moves.recorder import Recorder
from rulebook.engine.data import Result
from rulebook.engine.gains import mark_waiting
from rulebook.engine.phases import finish
from rulebook.sheets import Sheet

# All that the ledger says of where such a gain came from.
GAINED_IN_PRIVATE = "Gained in private"


def mark_all(game: Game) -> None:
    _mark(game, Q())


def mark_scene(game: Game, thread_id: int) -> None:
    """Call when a scene ends. A table that opens no sessions has no other moment for what is never revealed."""
    _mark(game, Q(event__place_id=thread_id))


def mark_revealed(game: Game) -> None:
    """Call after a roll or a thread has been opened to more readers."""
    in_an_open_place = Q(event__place=None) | Q(event__place__audience=audiences.EVERYONE)
    _mark(game, Q(event__audience=audiences.EVERYONE) & in_an_open_place)


def _mark(game: Game, which: Q) -> None:
    """Each is marked by an event that its own event caused, so that voiding its roll still takes it back."""
    world = game.world(Spot())
    sheet_with: dict[str, Sheet] = {}
    character_ids = []
    for sheet in world.sheets.values():
        if gains := sheet.waiting_gains():
            sheet_with |= dict.fromkeys(gains, sheet)
            character_ids.append(game.roster.characters[sheet.key].pk)
    if not sheet_with:
        return
    lines = Change.objects.filter(which, character_id__in=character_ids, field__in=sheet_with, before__isnull=True)
    # An undo can put a gain back, but is not where it came from.
    origins = lines.exclude(event__kind=EventKind.UNDO).order_by("pk").values_list("field", "event_id")
    recorder = Recorder(game, world, Spot())
    for name, origin_id in origins:
        with world.recording(Result()) as result:
            mark_waiting(world, sheet_with[name], name)
            finish(world)
        event = game.event(EventKind.SHEET, Spot(), cause_id=origin_id, note=GAINED_IN_PRIVATE)
        recorder.result(result, event, None)
    recorder.save()
