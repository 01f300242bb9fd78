"""Which of a reader's threads are alive, and the chapters and sessions that all of them are grouped in.

Everything here starts from the threads that the reader may enter, so no group or count betrays another.
"""

from dataclasses import dataclass, field
from typing import Any, NamedTuple
from urllib.parse import urlencode

from django.db.models import Exists, OuterRef, QuerySet, Subquery, Value
from django.db.models.functions import Coalesce

from campaigns.access import heard_by
from campaigns.compiled import prepared
from campaigns.models import Event, Member, Session
from campaigns.models.events import IMPORTED_KINDS
from threads.access import thread_door, visible_threads
from threads.models import ReadMark, Thread, ThreadKind
from threads.news import NEW_TEXT, news_to

# How many of each kind are listed as alive, besides those that are pinned.
MOST_ALIVE: dict[str, int] = {ThreadKind.SCENE.value: 8, ThreadKind.TALK.value: 4, ThreadKind.ARCHIVE.value: 3}
_SIGNS_OF_LIFE = (*NEW_TEXT, *IMPORTED_KINDS)


class Brief(NamedTuple):
    """Just enough of a thread to sort it, since a campaign may have hundreds."""

    id: int
    kind: str
    pinned: bool
    closed: bool
    archived: bool
    chapter: str
    # The last to have begun when it was opened.
    session: int | None
    # The number of the event of its last post that the reader can see, or else that of its opening.
    latest: int
    has_news: bool


@dataclass
class Group:
    # With no chapter it is a session's, and with neither it is that of the threads from before the first session.
    chapter: str
    session: int | None
    # Newest first.
    threads: list[Brief] = field(default_factory=list)

    @property
    def title(self) -> str:
        if self.chapter:
            return self.chapter
        if self.session is None:
            return "Before the first session"
        return f"Session {self.session}"

    @property
    def query(self) -> str:
        """What names it in an address."""
        if self.chapter:
            return urlencode({"chapter": self.chapter})
        return f"session={'none' if self.session is None else self.session}"

    @property
    def has_news(self) -> bool:
        return any(thread.has_news for thread in self.threads)


def briefs_for(member: Member) -> list[Brief]:
    """Newest first, in one query."""
    return sorted(map(Brief._make, _briefs(member)), reverse=True)


def alive_among(threads: list[Brief]) -> set[int]:
    """The ids of those that are pinned, and of the latest that are open or have something unread."""
    room = dict(MOST_ALIVE)
    alive = set()
    for thread in sorted(threads, key=lambda thread: thread.latest, reverse=True):
        if thread.archived:
            continue
        if thread.pinned:
            alive.add(thread.id)
        elif room[thread.kind] and (thread.has_news or not thread.closed):
            room[thread.kind] -= 1
            alive.add(thread.id)
    return alive


def grouped(threads: list[Brief]) -> list[Group]:
    """The group of the newest thread comes first."""
    groups: dict[str | int | None, Group] = {}
    for thread in threads:
        key = thread.chapter or thread.session
        if key not in groups:
            groups[key] = Group(thread.chapter, None if thread.chapter else thread.session)
        groups[key].threads.append(thread)
    return list(groups.values())


def chapters_known_to(member: Member, besides: int = 0) -> list[str]:
    """Newest first. `besides` is the id of a thread to pass over."""
    named = visible_threads(member).exclude(chapter="").exclude(pk=besides).order_by("-pk")
    return list(dict.fromkeys(named.values_list("chapter", flat=True)))


def current_chapter(member: Member) -> str:
    """That of the newest scene that is for everyone. The name of a limited scene's chapter may be a secret."""
    scenes = visible_threads(member).filter(kind=ThreadKind.SCENE, place__audience="")
    return scenes.order_by("-pk").values_list("chapter", flat=True).first() or ""


@prepared
def _briefs(member: Member) -> QuerySet[Any]:
    begun = Session.objects.filter(campaign_id=member.campaign_id, started_at__lte=OuterRef("created_at"))
    # The thread has passed the door already, which leaves each event's own audience to test.
    events = Event.objects.filter(heard_by(member, "audience"), place_id=OuterRef("pk"))
    latest = events.filter(kind__in=_SIGNS_OF_LIFE).order_by("-seq").values("seq")
    threads = Thread.objects.filter(thread_door(member), kind__in=tuple(MOST_ALIVE)).annotate(
        session=Subquery(begun.order_by("-started_at", "-number").values("number")[:1]),
        latest=Coalesce(Subquery(latest[:1]), Subquery(events.order_by("seq").values("seq")[:1]), 0),
    )
    if member.is_reader:
        with_news: QuerySet[Any] = threads.annotate(has_news=Value(False))
    else:
        mark = ReadMark.objects.filter(member_id=member.pk, thread=OuterRef("pk")).values("seq")
        unread = events.filter(news_to(member), seq__gt=OuterRef("mark"))
        with_news = threads.alias(mark=Coalesce(Subquery(mark), 0)).annotate(has_news=Exists(unread))
    return with_news.values_list("pk", *Brief._fields[1:])
