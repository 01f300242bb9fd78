"""What someone has written and not sent, across their seats."""

from collections.abc import Sequence
from datetime import datetime
from typing import Any, NamedTuple

from django.db.models import QuerySet
from django.db.models.functions import Left
from django.urls import reverse

from campaigns.compiled import Fixed, compiled, prepared
from campaigns.models import Member
from notifications.inbox import drafts_in_reach, refused_later_posts
from pages.inbox.news import excerpt
from threads.models import Draft, LaterPost

_FETCHED_CHARACTERS = 200


class Unsent(NamedTuple):
    seat: Member
    url: str
    excerpt: str
    # Why it was not posted at the time that its writer set, if it had one.
    refusal: str
    # These three are a draft's.
    thread_id: int | None = None
    thread_title: str = ""
    at: datetime | None = None


def unsent_of(seats: Sequence[Member], most: int, *, any_refused: bool) -> list[Unsent]:
    """What was refused comes first, and then the latest."""
    seat_by_id = {seat.pk: seat for seat in seats}
    unsent = []
    for member_id, key, text, refusal in _refused(Fixed(most), list(seat_by_id)) if any_refused else ():
        seat = seat_by_id[member_id]
        unsent.append(Unsent(seat, reverse("later_post", args=[seat.campaign_id, key]), excerpt(text), refusal))
    for member_id, thread_id, title, text, refusal, saved_at in _drafts(Fixed(most), *seats):
        seat = seat_by_id[member_id]
        url = reverse("thread", args=[seat.campaign_id, thread_id])
        # A thread that is closed or paused has no composer, and shows the draft at its end.
        unsent.append(Unsent(seat, f"{url}?last#end", excerpt(text), refusal, thread_id, title, saved_at))
    return unsent


@compiled
def _refused(most: Fixed, member_ids: list[int]) -> QuerySet[LaterPost, Any]:
    rows = refused_later_posts(member_ids).order_by("-pk")
    return rows.values_list("member_id", "key", Left("text", _FETCHED_CHARACTERS), "refusal")[:most]


@prepared
def _drafts(most: Fixed, *seats: Member) -> QuerySet[Draft, Any]:
    drafts = drafts_in_reach(seats).exclude(text="", refusal="").order_by("-refusal", "-saved_at")
    start = Left("text", _FETCHED_CHARACTERS)
    return drafts.values_list("member_id", "thread_id", "thread__title", start, "refusal", "saved_at")[:most]
