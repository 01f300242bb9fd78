"""What someone has written and not sent, across their seats."""

from collections.abc import Sequence
from datetime import datetime
from typing import Any, NamedTuple

from django.db.models import Q, QuerySet
from django.db.models.functions import Left

from campaigns.access import heard_by
from campaigns.compiled import compiled
from campaigns.models import Member
from pages.inbox.news import excerpt
from threads.models import Draft

MOST_DRAFTS = 10
_FETCHED_CHARACTERS = 200


class Unsent(NamedTuple):
    seat: Member
    thread_id: int
    thread_title: str
    excerpt: str
    at: datetime


def drafts_of(seats: Sequence[Member]) -> list[Unsent]:
    """The latest first. One query."""
    seat_by_id = {seat.pk: seat for seat in seats}
    drafts = []
    for member_id, thread_id, title, text, saved_at in _drafts(*seats):
        drafts.append(Unsent(seat_by_id[member_id], thread_id, title, excerpt(text), saved_at))
    return drafts


@compiled
def _drafts(*seats: Member) -> QuerySet[Draft, Any]:
    in_reach = Q(pk__in=[])
    for seat in seats:
        in_reach |= Q(member_id=seat.pk) & heard_by(seat, "thread__place__audience")
    drafts = Draft.objects.filter(in_reach).exclude(text="").order_by("-saved_at")
    start = Left("text", _FETCHED_CHARACTERS)
    return drafts.values_list("member_id", "thread_id", "thread__title", start, "saved_at")[:MOST_DRAFTS]
