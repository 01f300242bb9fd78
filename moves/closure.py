"""Closing rolls that have been built on, and prompts that are done with."""

from collections.abc import Iterable
from typing import Any

from django.db.models import Q, QuerySet
from django.utils import timezone

from campaigns import audiences
from campaigns.compiled import prepared
from campaigns.events import record_event
from campaigns.models import Event, EventKind, Member, Persona
from moves.models import Prompt, PromptKind, PromptState, Roll


def close_prompts(prompts: Iterable[Prompt], state: str, event: Event | None) -> None:
    """A card that shows one of them is told to live pages, unless `event` already is about its post."""
    listed = list(prompts)
    if not listed:
        return
    now = timezone.now()
    rows = Prompt.objects.filter(pk__in=[prompt.pk for prompt in listed])
    rows.update(state=state, closed_by=event, closed_at=now)
    for prompt in listed:
        prompt.state, prompt.closed_by, prompt.closed_at = state, event, now
    elsewhere = {
        prompt.event_id for prompt in listed if prompt.roll_id and (event is None or event.cause_id != prompt.event_id)
    }
    for origin in _about_posts(list(elsewhere)):
        if event is None or origin.about_id != event.about_id:
            touch(origin)


@prepared
def _about_posts(event_ids: list[int]) -> QuerySet[Event]:
    return Event.objects.filter(pk__in=event_ids).exclude(about=None).select_related("campaign")


def touch(origin: Event) -> None:
    """Tell live pages that the card of this event looks different."""
    record_event(
        origin.campaign,
        EventKind.CARD,
        actor=None,
        place_id=origin.place_id,
        audience=origin.audience,
        about_id=origin.about_id,
    )


def close_rolls(which: Q, event: Event) -> None:
    """Close those that everyone who saw them could see being built on, with the aid that they had."""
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
    heard = [
        p for p in prompts if owner and owner.hears(p.event.audience, p.event.place.audience if p.event.place else "")
    ]
    Prompt.objects.filter(pk__in=[prompt.pk for prompt in heard]).update(member=owner)
    _hand_to_gm(prompt for prompt in prompts if prompt not in heard)


def _hand_to_gm(prompts: Iterable[Prompt]) -> None:
    listed = list(prompts)
    needed = [p for p in listed if p.thread_id and not p.optional and p.kind in (PromptKind.PICK, PromptKind.QUESTION)]
    Prompt.objects.filter(pk__in=[prompt.pk for prompt in needed]).update(member=None)
    close_prompts([prompt for prompt in listed if prompt not in needed], PromptState.CANCELLED, None)
