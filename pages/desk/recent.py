"""A campaign's latest posts in scenes, from which the desk tells who has spoken and who awaits a reply."""

from datetime import datetime
from typing import Any, NamedTuple

from django.db.models import QuerySet

from campaigns.access import visible_events
from campaigns.compiled import compiled
from campaigns.models import Event, EventKind, Member, Role
from threads.models import ThreadKind

# How many posts the desk looks back over.
LATELY = 60


class Recent(NamedTuple):
    post_id: int
    thread_id: int
    persona_id: int | None
    role: str
    at: datetime

    @property
    def by_a_gm(self) -> bool:
        return self.role == Role.GM


def recent_posts(member: Member) -> list[Recent]:
    """Newest first. One query, which walks back through the campaign's events and stops when it has enough."""
    return [Recent(*row) for row in _rows(member)]


@compiled
def _rows(member: Member) -> QuerySet[Event, Any]:
    events = visible_events(member).filter(
        kind=EventKind.POST, post__deleted=False, post__thread__kind=ThreadKind.SCENE
    )
    rows = events.order_by("-seq").values_list("post", "place_id", "post__persona_id", "post__author__role", "at")
    return rows[:LATELY]
