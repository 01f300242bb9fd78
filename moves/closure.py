"""Closing rolls that have been built on, and prompts that are done with."""

from collections.abc import Iterable
from typing import Any

from django.db.models import Q, QuerySet
from django.utils import timezone

from campaigns import audiences
from campaigns.compiled import prepared
from campaigns.events import record_event
from campaigns.models import Event, EventKind, Member, Persona
from moves.access import hears_of
from moves.models import Prompt, PromptKind, PromptState, Roll


def close_prompts(prompts: Iterable[Prompt], state: str, event: Event | None) -> None:
    """Live pages are told of each card that showed one of them, unless `event` is already about that card's post."""
    closing = list(prompts)
    if not closing:
        return
    now = timezone.now()
    rows = Prompt.objects.filter(pk__in=[prompt.pk for prompt in closing])
    rows.update(state=state, closed_by=event, closed_at=now)
    origin_ids = set()
    for prompt in closing:
        prompt.state = state
        prompt.closed_by = event
        prompt.closed_at = now
        if prompt.roll_id and (event is None or event.cause_id != prompt.event_id):
            origin_ids.add(prompt.event_id)
    for origin in _about_posts(list(origin_ids)):
        if event is None or origin.about_id != event.about_id:
            touch(origin, within=_who_sees_them_close(closing, event))


def _who_sees_them_close(prompts: list[Prompt], event: Event | None) -> str:
    """An offer is shown only to its owner and the GMs, so it can be taken in secret with no sign to the rest."""
    if event and all(prompt.optional for prompt in prompts):
        return event.audience
    return audiences.EVERYONE


@prepared
def _about_posts(event_ids: list[int]) -> QuerySet[Event]:
    return Event.objects.filter(pk__in=event_ids).exclude(about=None).select_related("campaign")


def touch(origin: Event, *, within: str = audiences.EVERYONE) -> None:
    """Tell live pages that the card of this event looks different."""
    record_event(
        origin.campaign,
        EventKind.CARD,
        actor=None,
        place_id=origin.place_id,
        audience=audiences.intersection(origin.audience, within),
        about_id=origin.about_id,
    )


def close_rolls(which: Q, event: Event) -> None:
    """Close the rolls that `event` builds on, and those that aided them.

    A roll stays open if anyone who saw it can't see `event`, since its closing would betray the secret.
    """
    if closed := _close(_open(which), event):
        _withdraw_offers(_offers_on(closed), event)


def close_earlier_rolls(roll: Roll, calls: Iterable[Prompt]) -> None:
    """Its character's other rolls in the thread. `calls` are the campaign's open ones."""
    closed = _close(_earlier(roll.thread_id or 0, roll.character_id or 0, roll.pk), roll.event)
    _withdraw_offers([call for call in calls if call.optional and call.roll_id in closed], roll.event)


def _open(which: Q) -> QuerySet[Roll, Any]:
    return Roll.objects.filter(which, is_open=True).values_list("pk", "event__audience")


@prepared
def _earlier(thread_id: int, character_id: int, roll_id: int) -> QuerySet[Roll, Any]:
    return _open(Q(thread_id=thread_id, character_id=character_id, pk__lt=roll_id))


@prepared
def _offers_on(roll_ids: list[int]) -> QuerySet[Prompt]:
    return Prompt.objects.filter(roll_id__in=roll_ids, state=PromptState.OPEN, kind=PromptKind.CALL, optional=True)


def _close(rolls: Iterable[tuple[int, str]], event: Event) -> list[int]:
    ids = [pk for pk, audience in rolls if audiences.covers(event.audience, audience)]
    if ids:
        Roll.objects.filter(Q(pk__in=ids) | Q(helped_id__in=ids)).update(is_open=False)
    return ids


def _withdraw_offers(offers: Iterable[Prompt], event: Event) -> None:
    """The mover's own offer of another move outlives the roll. Others' offers to interfere do not."""
    close_prompts([offer for offer in offers if not offer.offer["data"]["typed"]], PromptState.CANCELLED, event)


def release(member: Member) -> None:
    """Someone has left or stopped playing: what play waits for goes to the GM, and the rest is dropped."""
    _hand_to_gm(Prompt.objects.filter(member=member, state=PromptState.OPEN))


def follow_persona(persona: Persona) -> None:
    """Call after a character is handed on, claimed or retired."""
    prompts = Prompt.objects.filter(character__persona=persona, state=PromptState.OPEN).select_related("event__place")
    owner = None if persona.retired_at else persona.owner
    for_the_owner = []
    for_the_gm = []
    for prompt in prompts:
        if owner and hears_of(owner, prompt):
            for_the_owner.append(prompt.pk)
        else:
            for_the_gm.append(prompt)
    Prompt.objects.filter(pk__in=for_the_owner).update(member=owner)
    _hand_to_gm(for_the_gm)


def _hand_to_gm(prompts: Iterable[Prompt]) -> None:
    needed = []
    dropped = []
    for prompt in prompts:
        if prompt.thread_id and not prompt.optional and prompt.kind in (PromptKind.PICK, PromptKind.QUESTION):
            needed.append(prompt.pk)
        else:
            dropped.append(prompt)
    Prompt.objects.filter(pk__in=needed).update(member=None)
    close_prompts(dropped, PromptState.CANCELLED, None)
