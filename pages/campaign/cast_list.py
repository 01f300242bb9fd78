"""Whom the cast page shows: those who matter now, or a page of everyone."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any, NamedTuple

from django.db.models import Q, QuerySet

from campaigns.access import visible_events
from campaigns.compiled import compiled, prepared
from campaigns.models import Event, EventKind, Member
from characters.access import visible_characters
from characters.models import Character
from rulebook.names import fold

# How many characters who are not PCs are shown at first, besides those that PCs own.
MOST_EXTRAS = 9
# Of those places, this many always go to the newest, so that the GM sees whom they have just added.
PLACES_FOR_THE_NEWEST = 3
MOST_RETIRED = 8
# "Lately" is this many posts and rolls.
LATEST_EVENTS = 40


class Shortlist(NamedTuple):
    """Character ids, without PCs who are in play."""

    extras: list[int]
    retired: list[int]
    has_more: bool


def shortlist(member: Member) -> Shortlist:
    """Those whom the latest posts that the member can read are about, and then the newest."""
    id_by_key = dict(_keys_and_ids(member))
    extras = newest = list(id_by_key.values())
    if len(newest) > MOST_EXTRAS:
        in_order = [*newest[:PLACES_FOR_THE_NEWEST], *_lately_in_play(member, id_by_key), *newest]
        extras = list(dict.fromkeys(in_order))[:MOST_EXTRAS]
    retired = _latest_retired(member)
    has_more = len(newest) > MOST_EXTRAS or len(retired) > MOST_RETIRED
    return Shortlist(extras, retired[:MOST_RETIRED], has_more)


def ids_by_name(member: Member, sought: str) -> list[int]:
    """Everyone whose name has each of the words, in the order of the alphabet."""
    words = fold(sought).split()
    folded = sorted((fold(name), character_id) for name, character_id in _names(member))
    return [character_id for name, character_id in folded if all(word in name for word in words)]


def _extras(member: Member) -> QuerySet[Character]:
    return visible_characters(member).filter(persona__retired_at=None).exclude(kind="pc").order_by("-pk")


@prepared
def _keys_and_ids(member: Member) -> QuerySet[Character, tuple[str, int]]:
    return _extras(member).values_list("key", "pk")


@prepared
def _latest_retired(member: Member) -> QuerySet[Character, int]:
    retired = visible_characters(member).filter(persona__retired_at__isnull=False)
    return retired.order_by("-persona__retired_at", "-pk").values_list("pk", flat=True)[: MOST_RETIRED + 1]


def _lately_in_play(member: Member, id_by_key: dict[str, int]) -> Iterator[int]:
    """Latest first: the targets of moves, and the casts of the threads that were posted in."""
    events = _latest_posts_and_rolls(member)
    thread_ids = list({thread_id for thread_id, _ in events if thread_id})
    casts = defaultdict(list)
    for thread_id, character_id in _extras_in(member, thread_ids):
        casts[thread_id].append(character_id)
    for thread_id, targets in events:
        yield from (id_by_key[key] for key in targets or () if key in id_by_key)
        yield from casts.pop(thread_id, ())


@compiled
def _latest_posts_and_rolls(member: Member) -> QuerySet[Event, tuple[Any, Any]]:
    events = visible_events(member).filter(Q(kind=EventKind.POST) | Q(roll__isnull=False))
    return events.order_by("-seq").values_list("place_id", "roll__rolled__frame__targets")[:LATEST_EVENTS]


@prepared
def _extras_in(member: Member, thread_ids: list[int]) -> QuerySet[Character, tuple[int, int]]:
    return _extras(member).filter(persona__threads__in=thread_ids).values_list("persona__threads", "pk")


@prepared
def _names(member: Member) -> QuerySet[Character, tuple[str, int]]:
    return visible_characters(member).values_list("persona__name", "pk")
