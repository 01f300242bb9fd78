"""Making a move or spending a hold in a thread, with what that closes."""

from collections.abc import Sequence

from django.db.models import Q, QuerySet

from campaigns import audiences
from campaigns.compiled import prepared
from characters.models import Change
from moves import spends
from moves.access import hears_of
from moves.answers import refresh_waiting_harm
from moves.closure import close_earlier_rolls, close_prompts, close_rolls
from moves.game import Game, Spot
from moves.models import Prompt, PromptKind, PromptState, Roll
from moves.recorder import Recorder
from moves.roll_totals import finish
from moves.weighing_in import note_try
from rulebook.engine import actions
from rulebook.engine.data import Frame
from rulebook.engine.world import World
from rulebook.errors import Refusal
from rulebook.format.effects import Assist
from rulebook.format.moves import Move
from rulebook.sheets import Sheet


@prepared
def awaiting_a_post(campaign_id: int) -> QuerySet[Prompt]:
    """The open prompts that a post may close without naming them: called moves, turns, and standing offers."""
    # A query that compares JSON values can't be compiled for PostgreSQL, so the caller reads “until”.
    closable = Q(kind__in=[PromptKind.CALL, PromptKind.TURN]) | Q(offer__data__has_key="until")
    prompts = Prompt.objects.filter(closable, campaign_id=campaign_id, state=PromptState.OPEN)
    needed = ["event__audience", "event__about", "event__place__audience", "roll__character", "character__persona"]
    own = [field.name for field in Prompt._meta.concrete_fields]
    return prompts.select_related("event__place", "roll", "character").only(*own, *needed).order_by("pk")


def calls_for(game: Game, calls: list[Prompt], move: Move, mover: str) -> list[Prompt]:
    """The calls that making this move answers, among those that the member can see."""
    answered = []
    for call in calls:
        if call.topic != move.id:
            continue
        is_for_the_mover = move.by == "anyone" or call.offer["about"] == mover
        if is_for_the_mover and hears_of(game.member, call):
            answered.append(call)
    return answered


def check_called(game: Game, move: Move, called: list[Prompt]) -> None:
    must_be_called = game.member.campaign.gm_calls_rolls and not game.member.is_gm and move.roll is not None
    if must_be_called and not called and not any(isinstance(effect, Assist) for effect in move.all_effects()):
        raise Refusal(f"At this table the GM calls for rolls. Post what you do, and they will call for {move.name}.")


def make_move(
    game: Game, world: World, spot: Spot, frame: Frame, calls: list[Prompt], standing: Sequence[Prompt] = ()
) -> Roll:
    """`calls` and `standing` are the campaign's open calls, and its offers that end with someone's next move."""
    move = world.move_of(frame)
    assert move
    answered = calls_for(game, calls, move, frame.mover)
    check_called(game, move, answered)
    for call in answered:
        # However the move is made, it is the one that the gang's holding together waits on.
        if gangs := call.offer["frame"].get("holding"):
            frame.holding = sorted({*frame.holding, *gangs})
    card = actions.make_move(world, frame)
    recorder = Recorder(game, world, spot)
    roll = recorder.card(card)
    note_try(game, spot, roll, frame)
    if roll.character_id:
        close_earlier_rolls(roll, calls)
    offers_ended = [call for call in calls if _ends_offer(roll, call)]
    # Even a secret roll closes the call that it answers, which could otherwise be rolled again.
    close_prompts({*answered, *offers_ended}, PromptState.ANSWERED, roll.event)
    ended = [offer for offer in standing if offer.is_open and offer.offer["about"] == frame.mover]
    close_prompts(ended, PromptState.LAPSED, roll.event)
    finish(recorder)
    modifiers_used = [change.field for change in card.paid.changes if change.field.startswith("mod.")]
    if modifiers_used:
        changes = Change.objects.filter(character_id=roll.character_id or 0, field__in=modifiers_used)
        gained_in = [change.event_id for change in changes if change.before is None]
        close_rolls(spends.sources(gained_in), roll.event)
    return roll


def _ends_offer(roll: Roll, call: Prompt) -> bool:
    """Any move ends an offer that the character's earlier roll made them, if all who saw the offer see the move."""
    if not call.optional or call.roll is None or not audiences.covers(roll.event.audience, call.event.audience):
        return False
    return call.character_id == roll.character_id and call.roll.character_id == roll.character_id


def spend_hold(
    game: Game,
    world: World,
    spot: Spot,
    sheet: Sheet,
    name: str,
    number: int,
    names: list[str],
    label: str,
    weapon: str | None = None,
) -> Roll:
    """If it would halve or redirect an attack that has just landed, it does. Otherwise it waits for the next."""
    if attack := spends.attack_meant(game, world, sheet, name, number, names):
        roll, _ = spends.spend_on_attack(game, spot, attack, number, names, label)
    else:
        title = sheet.holds()[name].name
        actions.spend_hold(world, sheet, name, number, names, label, weapon)
        roll = spends.record_spend(game, world, spot, sheet, name, title=title, label=label)
    refresh_waiting_harm(game)
    return roll
