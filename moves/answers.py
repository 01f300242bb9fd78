"""Answering a prompt: the rules carry on from it, on the card where it was asked."""

from django.db.models import Q

from campaigns import audiences
from campaigns.models import Event, EventKind, Member
from moves import spends
from moves.access import owes
from moves.closure import close_prompts, close_rolls, touch
from moves.game import Game, Spot
from moves.models import Prompt, PromptKind, PromptState, Roll
from moves.recorder import Recorder
from moves.roll_totals import finish
from moves.stored_results import stamped
from rulebook.engine import answers, choices, harm
from rulebook.engine.card_text import compose
from rulebook.engine.contests import STANDOFF
from rulebook.engine.data import Offer, Reply, Result, Rolled
from rulebook.engine.defenders import ATTACK_LANDED
from rulebook.engine.tracks import IMPROVEMENT
from rulebook.engine.wounds import SCAR
from rulebook.errors import Refusal
from threads.markup.whispers import has_secret
from threads.prepared_posts import people_known_to

_WHY_CLOSED = {
    PromptState.ANSWERED: "That has already been answered.",
    PromptState.PASSED: "That has already been passed.",
    PromptState.DISMISSED: "The GM has dismissed that.",
    PromptState.LAPSED: "Play has moved on, and that no longer stands.",
    PromptState.CANCELLED: "That no longer stands: its roll has changed or been undone. Look at it again.",
}


def check_open(prompt: Prompt, revision: int | None) -> None:
    if not prompt.is_open:
        raise Refusal(_WHY_CLOSED[PromptState(prompt.state)])
    if revision not in (None, prompt.revision):
        raise Refusal("That has changed since you saw it. Look at it again.")


def check_no_secret(member: Member, answer: str) -> None:
    """An answer is shown on its card as it was typed, tags and all."""
    if has_secret(answer, people_known_to(member)):
        raise Refusal("Everyone who sees the roll would read all of this answer. Put the secret in a post.")


def answer(game: Game, prompt: Prompt, reply: Reply) -> tuple[Event, Result]:
    """For an open prompt from `moves.access`, other than a called move."""
    check_no_secret(game.member, reply.text)
    roll = Roll.objects.filter(pk=prompt.roll_id or 0).first()
    spot = Spot.of(prompt.event, roll)
    offer = Offer.model_validate(prompt.offer)
    if offer.handler == ATTACK_LANDED and reply.picks:
        return _spend_on_attack(game, spot, prompt, offer, reply)
    world = game.world(spot, prompt.pack_version_id)
    rolled = Rolled.model_validate(roll.rolled) if roll and roll.rolled else None
    if rolled:
        world.memory, world.drawn = rolled.memory, rolled.drawn
    if offer.handler == STANDOFF:
        reply.other_side = _other_sides_pick(prompt)
    if offer.handler == SCAR:
        reply.earlier = _earlier_harm_of_its_post(prompt)
    if not owes(game.member, prompt) and prompt.character:
        world.say(compose(world.pack.worded("The GM answered for {who}."), who=prompt.character.name))
    result = answers.answer(world, offer, reply)
    # An improvement stands on the card that earned it, which may be a hand edit's.
    note = roll.title if roll and offer.topic != IMPROVEMENT else offer.topic.capitalize()
    event = game.event(_kind_of(prompt, result), spot, cause_id=prompt.event_id, note=note)
    close_prompts([prompt], PromptState.ANSWERED, event)
    Prompt.objects.filter(pk=prompt.pk).update(picks=reply.picks)
    if roll:
        if rolled:
            rolled.memory, rolled.drawn = world.memory, world.drawn
            roll.rolled = rolled.dump()
        roll.lines = [*roll.lines, *stamped(result.lines, event.seq)]
        roll.save(update_fields=["lines", "rolled"])
        if _builds_on(prompt, roll, reply):
            close_rolls(Q(pk=roll.pk), event)
            roll.is_open = False
    recorder = Recorder(game, world, spot, prompt.pack_version_id)
    recorder.result(result, event, roll)
    finish(recorder)
    if result.changes or result.landings:
        refresh_waiting_harm(game)
    return event, result


def _spend_on_attack(game: Game, spot: Spot, prompt: Prompt, offer: Offer, reply: Reply) -> tuple[Event, Result]:
    choices.check_picks(offer, reply.picks, offer.least)
    (number,) = reply.picks
    if reason := offer.options[number - 1].blocked:
        raise Refusal(f"Option {number} can’t be taken. {reason}")
    spend, result = spends.spend_on_attack(game, spot, prompt, number, reply.names)
    # Its card follows the attack's, in the same slot.
    Roll.objects.filter(pk=spend.pk).update(parent_id=prompt.roll_id)
    refresh_waiting_harm(game)
    return spend.event, result


def _earlier_harm_of_its_post(scar: Prompt) -> list[Offer]:
    """The offers of a scar that this one replaced, one after another, for harm from the same post that still stands."""
    if scar.event.about_id is None:
        return []
    lapsed = Prompt.objects.filter(
        character_id=scar.character_id or 0, topic=SCAR, state=PromptState.LAPSED, event__about_id=scar.event.about_id
    )
    replaced_by = {prompt.closed_by_id: prompt for prompt in lapsed.select_related("event")}
    offers = []
    latest = scar
    while earlier := replaced_by.pop(latest.event_id, None):
        if not earlier.event.voided:
            offers.append(Offer.model_validate(earlier.offer))
        latest = earlier
    return offers


def _other_sides_pick(prompt: Prompt) -> int | None:
    """In a standoff both sides are asked by the same event."""
    answered = Prompt.objects.filter(event_id=prompt.event_id, state=PromptState.ANSWERED, kind=PromptKind.PICK)
    for other in answered:
        if other.offer.get("handler") == STANDOFF:
            return int(other.picks[0])
    return None


def _kind_of(prompt: Prompt, result: Result) -> EventKind:
    """An "answer" is news to whoever posted the card. Clearing a prompt away is not."""
    if result.changes or result.landings or (result.lines and prompt.kind != PromptKind.REMINDER):
        return EventKind.ANSWER
    return EventKind.CLEARED


def _builds_on(prompt: Prompt, roll: Roll, reply: Reply) -> bool:
    """Whether this answer closes the roll, as it does when someone other than the mover takes something up."""
    declined = prompt.optional and not (reply.picks or reply.text or reply.number is not None)
    by_the_mover = prompt.character_id is not None and prompt.character_id == roll.character_id
    return roll.is_open and not declined and not by_the_mover


def drop(game: Game, prompt: Prompt, state: str) -> None:
    """Close a prompt unanswered. What a list was holding up goes ahead, as if nothing had been picked."""
    roll = Roll.objects.filter(pk=prompt.roll_id or 0).first()
    spot = Spot.of(prompt.event, roll)
    offer = Offer.model_validate(prompt.offer)
    world = game.world(spot, prompt.pack_version_id)
    if state == PromptState.PASSED and prompt.kind == PromptKind.CALL and not prompt.optional and prompt.character:
        world.say(compose("{who} passed.", who=prompt.character.name))
    if state == PromptState.PASSED and prompt.is_table_question and roll and roll.lines:
        who = world.sheets.get(offer.about) or world.pack.worded("The GM")
        world.say(compose("{who} gives no answer.", who=who))
    go_on = answers.decline if state == PromptState.PASSED else answers.skip
    result = go_on(world, offer)
    event = game.event(_kind_of(prompt, result), spot, cause_id=prompt.event_id, note=roll.title if roll else "")
    close_prompts([prompt], state, event)
    if roll and result.lines:
        roll.lines = [*roll.lines, *stamped(result.lines, event.seq)]
        roll.save(update_fields=["lines"])
    recorder = Recorder(game, world, spot, prompt.pack_version_id)
    recorder.result(result, event, roll)
    finish(recorder)


def refresh_waiting_harm(game: Game) -> None:
    """Work out again the sums that wait for the GM, after something that may have changed a victim's side."""
    waiting = Prompt.objects.filter(campaign=game.member.campaign, state=PromptState.OPEN, kind=PromptKind.HARM)
    for prompt in waiting.select_related("event__place", "event__campaign"):
        old = Offer.model_validate(prompt.offer)
        world = game.world(Spot.of(prompt.event, None), prompt.pack_version_id)
        new = harm.confirmation(world, old.blows, old.topic)
        if new.sums != old.sums:
            prompt.offer = new.dump()
            if new.data != old.data:
                # The amounts differ, so an answer to the old ones must be refused.
                prompt.revision += 1
            prompt.save(update_fields=["offer", "revision"])
            if [text.open for text in new.sums] == [text.open for text in old.sums]:
                # Only a number that players see as “?” has changed, and a redrawn card would tell them so.
                touch(prompt.event, within=audiences.GMS_ONLY)
            else:
                touch(prompt.event)
