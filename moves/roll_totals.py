"""Changing an open roll's total, and making its outcome again when its tier changes."""

from dataclasses import replace

from campaigns import audiences
from campaigns.models import Event, EventKind
from moves.game import Game, Spot
from moves.models import Prompt, PromptKind, PromptState, Roll
from moves.recorder import Recorder
from moves.stored_results import show_total
from moves.undo import void, with_consequences
from rulebook.engine.actions import remake
from rulebook.engine.data import Help, Rolled
from rulebook.engine.phases import outcome_key
from rulebook.engine.totals import total_of


def finish(recorder: Recorder) -> None:
    """Save a run of the engine, and land the aid that it gave."""
    recorder.save()
    game = recorder.game
    for helper, key, help_ in recorder.helps:
        roll = game.roll_to_help(recorder.spot, key)
        if roll is None:
            continue
        if helper:
            Roll.objects.filter(pk=helper.pk).update(helped=roll)
        if not audiences.covers(recorder.spot.audience, roll.event.audience):
            help_.label = help_.kind
        add_help(game, roll, help_)


def add_help(game: Game, roll: Roll, help_: Help) -> None:
    rolled = Rolled.model_validate(roll.rolled)
    rolled.helps = [*rolled.helps, help_]
    stale = _changes_outcome(game, roll, rolled)
    ticked = _hand_picks(roll)
    if stale and roll.outcome:
        void_with_help(game, [roll.outcome], f"{roll.title} changed tier")
    _retotal(game, roll, rolled, stale, ticked)


def void_with_help(game: Game, roots: list[Event], note: str) -> None:
    """Void events. A roll that loses their aid gets its old total back, and its old tier with it."""
    events = with_consequences(roots)
    reworked: dict[int, tuple[Roll, Rolled, bool, list[int]]] = {}
    fresh = events
    while fresh:
        seqs, gone = {event.seq for event in events}, [event.pk for event in events]
        helped = Roll.objects.filter(helpers__outcome__in=fresh, event__voided=False).exclude(event_id__in=gone)
        fresh = []
        for roll in helped.select_related("event__place", "outcome").distinct():
            rolled = Rolled.model_validate(roll.rolled)
            rolled.helps = [one for one in rolled.helps if one.seq not in seqs]
            stale = _changes_outcome(game, roll, rolled) or roll.outcome_id in gone
            reworked[roll.pk] = roll, rolled, stale, _hand_picks(roll)
            if stale and roll.outcome and roll.outcome_id not in gone:
                fresh += with_consequences([roll.outcome])
        events = events + fresh
    void(game, events, note)
    for roll, rolled, stale, ticked in sorted(reworked.values(), key=lambda entry: entry[0].pk):
        if not Event.objects.filter(pk=roll.event_id, voided=True).exists():
            _retotal(game, roll, rolled, stale, ticked)


def _changes_outcome(game: Game, roll: Roll, rolled: Rolled) -> bool:
    world = game.world(Spot.of(roll.event, roll), roll.pack_version_id)
    move = world.move_of(rolled.frame)
    assert move and roll.total is not None
    return outcome_key(world, move, rolled, roll.total) != outcome_key(
        world, move, rolled, total_of(world.pack, rolled)
    )


def _hand_picks(roll: Roll) -> list[int]:
    lists = Prompt.objects.filter(roll=roll, kind=PromptKind.PICK, event=roll.outcome).order_by("pk")
    prompt = next((one for one in lists if one.character_id == roll.character_id), None)
    if prompt is None:
        return []
    return list(prompt.picks if prompt.state == PromptState.ANSWERED else prompt.offer.get("ticked", []))


def _retotal(game: Game, roll: Roll, rolled: Rolled, stale: bool, ticked: list[int]) -> None:
    spot = replace(Spot.of(roll.event, roll), remaking=roll.pk)
    world = game.world(spot, roll.pack_version_id)
    move = world.move_of(rolled.frame)
    assert move
    roll.refresh_from_db(fields=["lines", "is_open"])
    if not stale:
        show_total(roll, world.pack, move, rolled)
        game.event(EventKind.CARD, spot)
        roll.save()
        return
    world.by_gm, world.memory, world.ticked = rolled.by_gm, rolled.memory, ticked
    card = remake(world, move, rolled)
    rolled.memory, rolled.drawn = world.memory, world.drawn
    recorder = Recorder(game, world, spot, roll.pack_version_id)
    outcome = game.event(EventKind.OUTCOME, spot, cause_id=roll.event_id, note=move.name)
    recorder.word_outcome(roll, card, outcome)
    roll.revision += 1
    roll.save()
    recorder.result(card.outcome, outcome, roll)
    for prompt in recorder.prompts:
        prompt.revision = roll.revision
    finish(recorder)
