"""Lapsing the prompts whose cause has gone. Undoing the event that took the cause away brings them back."""

from collections.abc import Iterable

from django.db.models import Q, QuerySet, TextField
from django.db.models.fields.json import KT
from django.db.models.functions import Cast

from campaigns.models import Event
from campaigns.packs import pack_by_digest
from moves.closure import close_prompts, touch
from moves.game import Game, Spot
from moves.models import Prompt, PromptKind, PromptState, RollKind
from rulebook.engine import causes, tie_questions
from rulebook.engine.data import Change, Offer
from rulebook.engine.unearned import ADDED_BY_HAND
from rulebook.engine.world import World
from rulebook.format.pack import SessionStep
from rulebook.sections import TICKED
from threads.models import Post

# Fields that open or use up options in the improvements that are still to take.
_SET_BY_IMPROVEMENTS = ("taken.", "stats.", "move.", "playbook", f"{TICKED}.")


def _open_in(campaign_id: int) -> QuerySet[Prompt]:
    return Prompt.objects.filter(campaign_id=campaign_id, state=PromptState.OPEN)


def lapse_overtaken(game: Game, world: World, changes: Iterable[tuple[Event, Change]]) -> None:
    """After changes to sheets, whatever made them: a move, a hand edit or an undo."""
    telling = [(event, change) for event, change in changes if _bears_on_prompts(world, change)]
    if not telling:
        return
    first_event, _ = telling[0]
    keys = {change.key for _, change in telling}
    prompts = _open_in(first_event.campaign_id).alias(about=Cast(KT("offer__about"), TextField()))
    for prompt in prompts.filter(Q(about__in=keys) | Q(character__key__in=keys)):
        offer = Offer.model_validate(prompt.offer)
        for event, change in telling:
            if causes.may_overtake(world, change) and causes.overtakes(world, change, offer):
                close_prompts([prompt], PromptState.LAPSED, event)
                break
        _show_open_options(game, prompt, offer)


def _bears_on_prompts(world: World, change: Change) -> bool:
    return change.field.startswith(_SET_BY_IMPROVEMENTS) or causes.may_overtake(world, change)


def _show_open_options(game: Game, prompt: Prompt, offer: Offer) -> None:
    """Options keep their numbers as they come and go, so that brings no new revision or mail."""
    if not (prompt.is_open and causes.follows_the_sheet(offer)):
        return
    # The change may have been made under older rules than the prompt's, by an answer that was long owed.
    renewed = causes.as_it_stands(game.world(Spot(), prompt.pack_version_id), offer)
    if renewed is None or renewed == offer:
        return
    if offer.choose != renewed.choose:
        # These are a new playbook's improvements, so a number from the old list must be refused.
        prompt.revision += 1
        touch(prompt.event)
    prompt.offer = renewed.dump()
    prompt.save(update_fields=["offer", "revision"])


def lapse_session_reminders(steps: Iterable[SessionStep], event: Event) -> None:
    """Before a session's steps are run again. They remind the GM afresh of whatever still holds."""
    moves = [step.move for step in steps]
    stale = _open_in(event.campaign_id).filter(kind=PromptKind.REMINDER, thread=None, roll__move_id__in=moves)
    close_prompts(stale, PromptState.LAPSED, event)


def lapse_asked_in(post_event: Event) -> None:
    """After a post is deleted. What the rules ask because of a roll in it stays, as the roll does."""
    asked = _open_in(post_event.campaign_id).filter(Q(event=post_event) | Q(event__about=post_event))
    close_prompts(filter(_is_asked_by_its_post, asked.select_related("roll")), PromptState.LAPSED, None)


def _is_asked_by_its_post(prompt: Prompt) -> bool:
    """Whether it comes from Up next, /call or /custom."""
    if prompt.roll is None:
        return prompt.kind == PromptKind.TURN
    return prompt.kind == PromptKind.CALL and prompt.roll.kind == RollKind.NOTE


def ends_with_its_scene(prompt: Prompt) -> bool:
    # These are answered by a post, which a closed scene does not take.
    if prompt.kind in (PromptKind.TURN, PromptKind.CALL) or prompt.is_table_question:
        return True
    if prompt.topic == ADDED_BY_HAND or prompt.offer.get("data", {}).get("until") == "dismissed":
        return False
    return prompt.optional and not causes.is_earned(Offer.model_validate(prompt.offer))


def follow_new_rules(world: World, event: Event) -> None:
    """After a switch of packs. What can no longer be done lapses, and improvements and ties follow the new rules."""
    for prompt in _open_in(event.campaign_id).select_related("pack_version").defer("pack_version__data"):
        _follow_rules(world, prompt, event)


def _follow_rules(world: World, prompt: Prompt, event: Event) -> None:
    offer = Offer.model_validate(prompt.offer)
    if causes.follow_new_ids(pack_by_digest(prompt.pack_version.digest), world.pack, offer):
        prompt.offer = offer.dump()
        prompt.topic = offer.topic
        prompt.pack_version_id = event.campaign.pack_version_id
        prompt.save(update_fields=["offer", "topic", "pack_version"])
    if causes.is_outside_the_rules(world.pack, offer):
        close_prompts([prompt], PromptState.LAPSED, event)
    elif renewed := causes.under_new_rules(world, offer):
        if renewed.options != offer.options and offer.handler != tie_questions.ASKED:
            # A pick from the old list must be refused.
            prompt.revision += 1
            touch(prompt.event)
        prompt.offer = renewed.dump()
        prompt.pack_version_id = event.campaign.pack_version_id
        prompt.save(update_fields=["offer", "pack_version", "revision"])


def catch_up(game: Game, world: World, reopened: QuerySet[Prompt], undo: Event) -> None:
    """Do to the prompts that an undo has brought back what would have been done had they been open all along."""
    for prompt in reopened.filter(state=PromptState.OPEN).select_related("thread"):
        if _has_lost_its_point(world, prompt):
            close_prompts([prompt], PromptState.LAPSED, undo)
        elif prompt.pack_version_id != undo.campaign.pack_version_id:
            _follow_rules(world, prompt, undo)
        else:
            _show_open_options(game, prompt, Offer.model_validate(prompt.offer))


def _has_lost_its_point(world: World, prompt: Prompt) -> bool:
    thread = prompt.thread
    if thread and thread.is_scene and (thread.closed or thread.archived) and ends_with_its_scene(prompt):
        return True
    if _is_asked_by_its_post(prompt) and _post_is_deleted(prompt.event):
        return True
    offer = Offer.model_validate(prompt.offer)
    sheet = world.sheets.get(offer.about)
    if sheet and offer.handler == tie_questions.ASKED and not sheet.in_play:
        return True
    return sheet is not None and sheet.is_pc and sheet.has("dead") and causes.needs_them_in_play(offer)


def _post_is_deleted(event: Event) -> bool:
    return Post.objects.filter(event_id=event.about_id or event.pk, deleted=True).exists()
