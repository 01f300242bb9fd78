"""All that is new to a member in a campaign's scenes and table talk, in the order that it was written."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from django.db.models import OuterRef, QuerySet, Subquery
from django.db.models.functions import Coalesce

from campaigns.access import visible_events
from campaigns.compiled import Fixed, compiled
from campaigns.models import Event, Member
from threads.models import ReadMark, Thread, ThreadKind
from threads.news import news_to
from threads.unread import Listed, unread_threads

PAGE_SIZE = 25
# A post with secrets is several events.
_MOST_EVENTS = 8 * PAGE_SIZE


class Stretch(NamedTuple):
    """The next posts to read. They hold all that is new up to and including the event `last_seq`."""

    post_ids: list[int]
    # Where the member left off: at their last reading, or before the first of these posts if that is earlier.
    since_seq: int
    last_seq: int
    has_more: bool


def to_catch_up_on(threads: Iterable[Listed]) -> list[Listed]:
    return [listed for listed in threads if listed.unread and _is_followed(listed.thread)]


def _is_followed(thread: Thread) -> bool:
    return thread.kind in (ThreadKind.SCENE, ThreadKind.TALK) and not thread.archived


def is_worth_offering(threads: Iterable[Listed]) -> bool:
    """For the threads of one campaign. With news in only one, that thread is the better place to read it."""
    return len(to_catch_up_on(threads)) > 1


def next_stretch(member: Member) -> Stretch | None:
    """Three queries."""
    thread_ids = [listed.thread.pk for listed in to_catch_up_on(unread_threads([member]))]
    bounds = _bounds(member, thread_ids)
    if not bounds:
        return None
    first_seq = min(first_unread or 0 for first_unread, _ in bounds)
    _, highest_mark = bounds[0]
    events = _unread_events(member, thread_ids, first_seq - 1, Fixed(_MOST_EVENTS))
    if not events:
        return None
    post_ids: list[int] = []
    last_seq = events[0][0]
    since_seq = min(last_seq - 1, last_seq if highest_mark is None else highest_mark)
    for seq, new_post_id, older_post_id in events:
        post_id = new_post_id or older_post_id
        if post_id not in post_ids:
            if len(post_ids) == PAGE_SIZE:
                return Stretch(post_ids, since_seq, last_seq, has_more=True)
            post_ids.append(post_id)
        last_seq = seq
    return Stretch(post_ids, since_seq, last_seq, has_more=len(events) == _MOST_EVENTS)


@compiled
def _bounds(member: Member, thread_ids: list[int]) -> QuerySet[Thread, Any]:
    """For each thread, the number of its first news, and the member's highest mark in any thread.

    A new thread has no mark to start from, and would have the whole campaign's events looked through.
    """
    marks = ReadMark.objects.filter(member_id=member.pk).values("seq")
    news = visible_events(member).filter(news_to(member), place_id=OuterRef("pk"), seq__gt=OuterRef("mark"))
    threads = Thread.objects.filter(pk__in=thread_ids)
    marked = threads.alias(mark=Coalesce(Subquery(marks.filter(thread=OuterRef("pk"))), 0))
    return marked.values_list(Subquery(news.order_by("seq").values("seq")[:1]), Subquery(marks.order_by("-seq")[:1]))


@compiled
def _unread_events(member: Member, thread_ids: list[int], after_seq: int, most: Fixed) -> QuerySet[Event, Any]:
    mark = ReadMark.objects.filter(member_id=member.pk, thread_id=OuterRef("place_id")).values("seq")
    events = visible_events(member).filter(news_to(member), place_id__in=thread_ids, seq__gt=after_seq)
    unread = events.filter(seq__gt=Coalesce(Subquery(mark), 0))
    return unread.order_by("seq").values_list("seq", "post", "about__post")[:most]


def mark_stretch_read(member: Member, thread_ids: Sequence[int], seq: int) -> None:
    """A mark only moves forward."""
    marks = [ReadMark(member=member, thread_id=thread_id, seq=seq) for thread_id in thread_ids]
    ReadMark.objects.bulk_create(marks, ignore_conflicts=True)
    ReadMark.objects.filter(member=member, thread_id__in=thread_ids, seq__lt=seq).update(seq=seq)
