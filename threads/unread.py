"""Read marks, and lists of threads with what is new in each. Only what the reader may see counts."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from django.db import OperationalError, connection
from django.db.models import (
    BigIntegerField,
    Case,
    ExpressionWrapper,
    IntegerField,
    Min,
    OuterRef,
    Q,
    QuerySet,
    Subquery,
    Value,
    When,
)
from django.db.models.functions import Coalesce
from django.db.models.lookups import Exact, IsNull

from campaigns import audiences
from campaigns.access import doors, heard_by, visible_events
from campaigns.compiled import compiled, first, prepared
from campaigns.models import Event, Member
from campaigns.models.events import IMPORTED_KINDS
from threads.access import thread_door
from threads.models import Post, ReadMark, Thread, ThreadKind
from threads.news import news_to, post_event_id
from threads.pagination import Page

# Counting stops here, so that a long thread costs no more than a short one.
MOST_COUNTED = 100
# In place of a read mark that the caller has not fetched.
UNKNOWN = -1


@dataclass(frozen=True)
class Listed:
    thread: Thread
    unread: int
    last_post_at: datetime | None


class _CountOfPosts(Subquery):
    """A post with several pieces of news counts once."""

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
    if not page.posts:
        return
    seq = page.posts[-1].post.position
    if not page.later:
        seq = max(seq, member.campaign.last_seq)
    mark_read_to(member, thread.pk, seq, known)


def mark_read_to(member: Member, thread_id: int, seq: int, known: int | None = UNKNOWN) -> None:
    if member.is_reader:
        return
    mark = known
    if mark == UNKNOWN:
        # Reading first spares SQLite's one write lock on most visits.
        mark = first(_mark(member.pk, thread_id))
    try:
        if mark is None:
            ReadMark.objects.bulk_create([ReadMark(member=member, thread_id=thread_id, seq=seq)], ignore_conflicts=True)
        elif mark < seq:
            ReadMark.objects.filter(member=member, thread_id=thread_id, seq__lt=seq).update(seq=seq)
    except OperationalError:
        # On a full disk the story can still be read. A caller's transaction, though, is lost.
        if connection.in_atomic_block:
            raise


def pass_over_history(newcomer: Member) -> None:
    """Imported posts are never unread, but with no mark past them every count of what is unread reads them all."""
    is_old = Q(kind__in=IMPORTED_KINDS)
    by_thread = Event.objects.filter(campaign_id=newcomer.campaign_id).exclude(place=None).order_by().values("place")
    firsts = by_thread.annotate(old=Min("seq", filter=is_old), played=Min("seq", filter=~is_old)).exclude(old=None)
    marks = []
    for thread_id, played in firsts.values_list("place", "played"):
        seq = played - 1 if played else newcomer.campaign.last_seq
        marks.append(ReadMark(member=newcomer, thread_id=thread_id, seq=seq))
    ReadMark.objects.bulk_create(marks, ignore_conflicts=True)


def has_unread_before(member: Member, post: Post, mark: int | None) -> bool:
    """Whether there is news between the member's read mark and the post, which moving the mark would pass over."""
    mark = mark or 0
    if member.is_reader or post.position <= mark:
        return False
    news = visible_events(member).filter(news_to(member), place_id=post.thread_id)
    return news.filter(seq__gt=mark, seq__lt=post.position).exists()


def first_unread(member: Member, thread: Thread) -> int | None:
    """The id of the first post that is new to the member, or that has new text for them."""
    if member.is_reader:
        return None
    mark = ReadMark.objects.filter(member=member, thread=thread).values("seq")
    unread = visible_events(member).filter(news_to(member), place_id=thread.pk, seq__gt=Coalesce(Subquery(mark), 0))
    oldest = unread.order_by("seq").values_list("post", "about__post").first()
    if oldest is None:
        return None
    new_post_id, older_post_id = oldest
    return new_post_id or older_post_id


def list_threads(member: Member) -> list[Listed]:
    """Pinned threads first, then by their latest post. One query."""
    return _listed(_all_threads(member))


def list_these(member: Member, thread_ids: Iterable[int]) -> list[Listed]:
    """`list_threads`, for only some of them."""
    wanted = sorted(thread_ids)
    return _listed(_these_threads(member, wanted)) if wanted else []


@prepared
def _these_threads(member: Member, thread_ids: list[int]) -> QuerySet[Any]:
    return _counted([member], Thread.objects.filter(thread_door(member), pk__in=thread_ids))


def unread_threads(members: Iterable[Member]) -> list[Listed]:
    """The threads with something new, across one person's seats. One query."""
    # In order of role, so that people with the same mix of seats share their SQL.
    seats = sorted(members, key=lambda member: member.role)
    return [listed for listed in _listed(_live_threads(*seats)) if listed.unread]


@compiled
def _all_threads(member: Member) -> QuerySet[Any]:
    made_in_the_world = Q(kind=ThreadKind.REFERENCE, opened_by=None)
    return _counted([member], Thread.objects.filter(thread_door(member), ~made_in_the_world))


@prepared
def _live_threads(*seats: Member) -> QuerySet[Any]:
    may_enter = Q(pk__in=[])
    for member in seats:
        may_enter |= thread_door(member)
    # The world's many pages are news only when one is handed to someone.
    quiet = Q(kind=ThreadKind.REFERENCE, place__audience__in=(audiences.EVERYONE, audiences.GMS_ONLY))
    live = Thread.objects.filter(may_enter, ~quiet, archived=False).select_related("campaign")
    # Nearly all of a long campaign's threads have been read, and those are neither counted in nor fetched.
    # PostgreSQL would turn an EXISTS into a join, which reads each thread from its start and not from the mark.
    first_news = Subquery(_news_past_the_mark(seats).values("seq")[:1])
    return _counted(seats, live).filter(IsNull(first_news, False))


def _news_past_the_mark(members: Sequence[Member]) -> QuerySet[Event]:
    """Oldest first. For a query of threads that has the reader's `mark`."""
    # The thread has passed the door already, which leaves each event's own audience to test.
    heard = Q(audience=audiences.EVERYONE)
    for member in members:
        heard |= Q(campaign_id=member.campaign_id) & heard_by(member, "audience")
    news = Event.objects.filter(heard, news_to(*members))
    return news.filter(place_id=OuterRef("pk"), seq__gt=OuterRef("mark")).order_by("seq")


def _counted(members: Sequence[Member], threads: QuerySet[Thread]) -> QuerySet[Any]:
    """The threads, each with `unread` and `last_post_at`."""
    seated = [member for member in members if not member.is_reader]
    mark = ReadMark.objects.filter(member_id=_seat_there(seated), thread=OuterRef("pk")).values("seq")
    news = _news_past_the_mark(members).values(post_event=post_event_id())
    # A visitor has no read marks, so nothing is shown as unread.
    unread = _CountOfPosts(news[:MOST_COUNTED]) if seated else Value(0)
    latest = Post.objects.filter(doors(members), thread=OuterRef("pk")).order_by("-position").values("event__at")
    return (
        threads.select_related("place")
        .alias(mark=Coalesce(Subquery(mark), 0))
        .annotate(unread=unread, last_post_at=Subquery(latest[:1]))
    )


def _seat_there(seats: Sequence[Member]) -> Case:
    """The id of the seat in the outer query's campaign. Given a list, the database would try each for every thread."""
    campaign_id = ExpressionWrapper(OuterRef("campaign_id"), BigIntegerField())
    by_campaign = [When(Exact(campaign_id, seat.campaign_id), then=seat.pk) for seat in seats]
    return Case(*by_campaign, default=0, output_field=BigIntegerField())


def _listed(rows: list[Any]) -> list[Listed]:
    threads = [Listed(thread, thread.unread, thread.last_post_at) for thread in rows]
    return sorted(threads, key=_prominence, reverse=True)


def _prominence(listed: Listed) -> tuple[bool, datetime]:
    return listed.thread.pinned, listed.last_post_at or listed.thread.created_at
