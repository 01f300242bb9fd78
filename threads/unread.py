"""Read marks, and lists of threads with what is new in each. Only what the reader may see counts."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from django.db import OperationalError, connection
from django.db.models import Exists, IntegerField, OuterRef, Q, QuerySet, Subquery, Value
from django.db.models.functions import Coalesce

from campaigns.access import door, visible_events
from campaigns.compiled import compiled, first, prepared
from campaigns.models import Event, Member
from threads.access import thread_door
from threads.models import Post, ReadMark, Thread
from threads.pagination import Page

# Counting stops here, so that a long thread costs no more than a short one.
MOST_COUNTED = 100
UNKNOWN = -1
_NEW_TEXT = ("post", "part", "reveal")


@dataclass(frozen=True)
class Listed:
    thread: Thread
    unread: int
    last_post_at: datetime | None


class _Count(Subquery):
    template = "(SELECT COUNT(DISTINCT post_event) FROM (%(subquery)s) counted)"
    output_field = IntegerField()


def read_up_to(member: Member, thread_id: int) -> int:
    """The number of the last event that the member has read there."""
    return first(_mark(member.pk or 0, thread_id)) or 0


@prepared
def _mark(member_id: int, thread_id: int) -> QuerySet[ReadMark, int]:
    return ReadMark.objects.filter(member_id=member_id, thread_id=thread_id).values_list("seq", flat=True)


def mark_read(member: Member, thread: Thread, page: Page, known: int | None = UNKNOWN) -> None:
    """A mark only moves forward. The last page also clears what was added to earlier posts.

    A caller that has fetched the mark saves a query by passing it as `known`, or None if there is none.
    """
    if page.posts:
        seq = page.posts[-1].post.position
        mark_read_to(member, thread.pk, seq if page.later else max(seq, member.campaign.last_seq), known)


def mark_read_to(member: Member, thread_id: int, seq: int, known: int | None = UNKNOWN) -> None:
    if member.is_reader:
        return
    # Reading first spares SQLite's one write lock on most visits.
    mark = first(_mark(member.pk, thread_id)) if known == UNKNOWN else known
    try:
        if mark is None:
            ReadMark.objects.bulk_create([ReadMark(member=member, thread_id=thread_id, seq=seq)], ignore_conflicts=True)
        elif mark < seq:
            ReadMark.objects.filter(member=member, thread_id=thread_id, seq__lt=seq).update(seq=seq)
    except OperationalError:
        # On a full disk the story can still be read. A caller's transaction, though, is lost.
        if connection.in_atomic_block:
            raise


def _is_news(member_ids: Sequence[int]) -> Q:
    """Others' new text, and their answers on the cards of one's own posts."""
    return (Q(kind__in=_NEW_TEXT) | Q(kind="answer", about__actor_id__in=member_ids)) & ~Q(actor_id__in=member_ids)


def first_unread(member: Member, thread: Thread) -> int | None:
    """The id of the first post that is new to the member, or that has new text for them."""
    if member.is_reader:
        return None
    mark = ReadMark.objects.filter(member=member, thread=thread).values("seq")
    news = _is_news([member.pk]) & ~Q(post__deleted=True) & ~Q(about__post__deleted=True)
    events = visible_events(member).filter(news, place_id=thread.pk, seq__gt=Coalesce(Subquery(mark), 0))
    found = events.order_by("seq").values_list("post", "about__post").first()
    return found and (found[0] or found[1])


def list_threads(member: Member) -> list[Listed]:
    """Pinned threads first, then by their latest post. One query."""
    return _listed(_all_threads(member))


def unread_threads(members: Iterable[Member]) -> list[Listed]:
    """The threads with something new, across one person's seats. One query."""
    # In order of role, so that people with the same mix of seats share their SQL.
    seats = sorted(members, key=lambda member: member.role)
    return [one for one in _listed(_live_threads(*seats)) if one.unread]


@compiled
def _all_threads(member: Member) -> QuerySet[Any]:
    return _counted([member], Thread.objects.filter(thread_door(member)))


@compiled
def _live_threads(*seats: Member) -> QuerySet[Any]:
    doors = Q(pk__in=[])
    for member in seats:
        doors |= thread_door(member)
    return _counted(seats, Thread.objects.filter(doors, archived=False).select_related("campaign"))


def _counted(members: Sequence[Member], threads: QuerySet[Thread]) -> QuerySet[Any]:
    ids = [member.pk for member in members if not member.is_reader]
    events, posts = Q(pk__in=[]), Q(pk__in=[])
    for member in members:
        posts |= door(member)
        events |= door(member, "")
    mark = ReadMark.objects.filter(member_id__in=ids, thread=OuterRef("pk")).values("seq")
    deleted = Post.objects.filter(event_id=Coalesce(OuterRef("about_id"), OuterRef("pk")), deleted=True)
    news = (
        Event.objects.filter(events, ~Exists(deleted), _is_news(ids))
        .filter(place_id=OuterRef("pk"), seq__gt=OuterRef("mark"))
        .values(post_event=Coalesce("about_id", "pk", output_field=IntegerField()))
        .order_by("seq")
    )
    latest = Post.objects.filter(posts, thread=OuterRef("pk")).order_by("-position").values("event__at")
    return (
        threads.select_related("place")
        .alias(mark=Coalesce(Subquery(mark), 0))
        .annotate(unread=_Count(news[:MOST_COUNTED]) if ids else Value(0), last_post_at=Subquery(latest[:1]))
    )


def _listed(rows: list[Any]) -> list[Listed]:
    listed = [Listed(thread, thread.unread, thread.last_post_at) for thread in rows]
    return sorted(listed, key=lambda one: (one.thread.pinned, one.last_post_at or one.thread.created_at), reverse=True)
