"""Marking the XP and ties that were gained in private, once everyone may know of them."""

from django.db.models import Q

from campaigns import audiences
from campaigns.models import Event, EventKind
from characters.models import Change
from moves.closure import touch
from moves.game import Game, Spot
from moves.models import Prompt, Roll, RollKind
from moves.recorder import Recorder
from rulebook.engine.data import Result
from rulebook.engine.gains import mark_waiting
from rulebook.engine.phases import finish
from rulebook.fields import GAIN_WAITS
from rulebook.sheets import Sheet

# All that the ledger says of where such a gain came from.
GAINED_IN_PRIVATE = "Gained in private"
_MARKED = "has been marked"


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
    _reword_cards({origin_id for _, origin_id in origins})


def _reword_cards(origin_ids: set[int]) -> None:
    """The cards that told of these events' gains must not go on saying that they wait."""
    seqs = set(Event.objects.filter(pk__in=origin_ids).values_list("seq", flat=True))
    of_answers = Prompt.objects.filter(closed_by__in=origin_ids).values("roll_id")
    its_own = Q(event__in=origin_ids) | Q(outcome__in=origin_ids) | Q(pk__in=of_answers)
    # A post that answers a prompt has a copy of what came of the answer.
    copies = Q(event__cause__in=origin_ids, kind=RollKind.NOTE)
    for roll in Roll.objects.filter(its_own | copies).select_related("event__campaign"):
        for line in roll.lines:
            if line["seq"] in seqs or roll.kind == RollKind.NOTE:
                line["text"] = {whose: text.replace(GAIN_WAITS, _MARKED) for whose, text in line["text"].items()}
        roll.save(update_fields=["lines"])
        if roll.post_id:
            touch(roll.event)
