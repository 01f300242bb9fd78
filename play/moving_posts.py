"""Moving posts to another thread, with all that hangs on them.

A limited thread's audience is tested at reading, and so stays behind. A post that leaves one therefore takes that
audience into its own, and whoever is let into either thread afterwards gains nothing.
"""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any

from django.db.models import Min, Q, QuerySet

from campaigns import audiences
from campaigns.access import reader_of, require_gm, visible_events
from campaigns.events import acting, record_events
from campaigns.models import Event, EventKind, Member
from campaigns.seats import seated
from characters.moved_scenes import follow_events
from moves.closure import follow_readers
from moves.models import Prompt, Roll
from rulebook import names
from rulebook.errors import Refusal
from threads import thread_changes
from threads.access import access_post, visible_posts, visible_threads
from threads.models import Part, Post, ReadMark, Revision, Thread, ThreadKind
from threads.news import news_to

MOST_POSTS = 200
MOVABLE_KINDS = (ThreadKind.SCENE, ThreadKind.TALK)
_TRACES = (EventKind.MOVED_OUT, EventKind.MOVED_IN)


class LosesSight(Refusal):
    """The GM should know this first. Sent again with `seats` as `accepted`, the same move goes through."""

    def __init__(self, readers: Sequence[Member], destination: Thread) -> None:
        who = names.join([reader.name or "visitors" for reader in readers])
        super().__init__(f"“{destination.title}” is limited, so {who} will lose sight of what you move there.")
        self.seats = [reader.seat for reader in readers]


def destinations(member: Member, source: Thread) -> QuerySet[Thread]:
    threads = visible_threads(member).filter(kind__in=MOVABLE_KINDS, pair="", closed=False, archived=False)
    return threads.exclude(pk=source.pk).order_by("kind", "-pk")


def move_posts(
    *,
    member: Member,
    first_id: int,
    last_id: int | None = None,
    to: int | None = None,
    title: str = "",
    accepted: Sequence[int] = (),
    source_id: int | None = None,
) -> Thread:
    """Move a post, or all from it to `last_id`, to the thread `to` or else to a new scene with this title.

    - `accepted`: the seats that the GM knows will lose sight of them. Any other raises `LosesSight`.
    - `source_id`: the thread that the GM saw them in, so that a form sent twice moves them once.
    """
    with acting(member):
        require_gm(member)
        first = access_post(member, first_id)
        source = first.thread
        if source_id not in (None, source.pk):
            raise Refusal(f"That post has been moved already, to “{source.title}”.")
        posts = _run_of_posts(member, first, last_id)
        destination = _destination(member, source, to, title)
        events = _events_of(posts, source)
        losers = _who_loses_sight(member, posts, source, destination)
        if any(reader.seat not in accepted for reader in losers):
            raise LosesSight(losers, destination)

        marks = _read_marks_after(member, events, source, destination)
        if source.is_limited:
            _narrow(posts, events, source.place.audience)
        _relocate(posts, events, destination)
        follow_events(events, source.place, destination.place)
        ReadMark.objects.bulk_create(
            marks, update_conflicts=True, unique_fields=["member", "thread"], update_fields=["seq"]
        )
        _add_speakers(posts, destination)
        _tell_open_pages(member, posts, source, destination)
        follow_readers(destination.place, audiences.EVERYONE)
        return destination


def _run_of_posts(member: Member, first: Post, last_id: int | None) -> list[Post]:
    if first.thread.kind not in MOVABLE_KINDS:
        raise Refusal("Only the posts of a scene or of table talk can be moved.")
    later_on = visible_posts(member).filter(thread=first.thread, position__gte=first.position).order_by("position")
    last = later_on.filter(pk=last_id or first.pk).first()
    if last is None:
        raise Refusal("The last post that you chose is no longer there. Choose again.")
    posts = list(later_on.filter(position__lte=last.position)[: MOST_POSTS + 1])
    if len(posts) > MOST_POSTS:
        raise Refusal(f"Up to {MOST_POSTS} posts can be moved at a time.")
    return posts


def _destination(member: Member, source: Thread, to: int | None, title: str) -> Thread:
    if to is None:
        return _split_off(member, source, title)
    destination = destinations(member, source).filter(pk=to).first()
    if destination is None:
        raise Refusal("Choose another scene that is open, or a new one.")
    return destination


def _split_off(member: Member, source: Thread, title: str) -> Thread:
    """A new scene, for the same readers. A limited one also has the same cast, which is who those readers are."""
    cast = list(source.cast.select_related("owner")) if source.is_limited else []
    scene = thread_changes.open_thread(
        member=member, title=title, kind=ThreadKind.SCENE, cast=cast, limited=source.is_limited
    )
    scene.place.audience = source.place.audience
    scene.place.save(update_fields=["audience"])
    scene.chapter = source.chapter
    scene.save(update_fields=["chapter"])
    return scene


def _events_of(posts: list[Post], source: Thread) -> list[Event]:
    """Their own events, those about them, and what these caused there that belongs to no other post."""
    post_events = [post.event_id for post in posts]
    here = Event.objects.filter(place_id=source.pk).exclude(kind__in=_TRACES)
    generation = list(here.filter(Q(pk__in=post_events) | Q(about__in=post_events)))
    events = []
    while generation:
        events += generation
        generation = list(here.filter(cause__in=generation, about=None, post=None))
    return events


def _who_loses_sight(gm: Member, posts: list[Post], source: Thread, destination: Thread) -> list[Member]:
    readers = list(seated(gm.campaign))
    if gm.campaign.open_to_readers:
        readers.append(reader_of(gm.campaign))
    losers = []
    for reader in readers:
        reads_one = any(reader.hears(source.place.audience, post.event.audience) for post in posts)
        if reads_one and not reader.hears(destination.place.audience):
            losers.append(reader)
    return losers


def _read_marks_after(gm: Member, events: list[Event], source: Thread, destination: Thread) -> list[ReadMark]:
    """A thread has one mark for each reader. It is put as late as it can be with nothing unread before it."""
    rows = ReadMark.objects.filter(thread__in=[source, destination]).values_list("member_id", "thread_id", "seq")
    marks = {(member_id, thread_id): seq for member_id, thread_id, seq in rows}
    last_moved = max(event.seq for event in events)
    new_marks = []
    for reader in seated(gm.campaign):
        read_there = marks.get((reader.pk, destination.pk), 0)
        unread_moved = Q(pk__in=[event.pk for event in events], seq__gt=marks.get((reader.pk, source.pk), 0))
        unread_there = Q(place_id=destination.pk, seq__gt=read_there)
        unread = visible_events(reader).filter(news_to(reader), unread_moved | unread_there)
        first_unread = unread.aggregate(seq=Min("seq"))["seq"]
        seq = max(read_there, last_moved) if first_unread is None else first_unread - 1
        sees_some = any(reader.hears(event.audience, source.place.audience) for event in events)
        if sees_some and reader.hears(destination.place.audience):
            new_marks.append(ReadMark(member=reader, thread=destination, seq=seq))
    return new_marks


def _narrow(posts: list[Post], events: list[Event], readers: str) -> None:
    # By the id of a post's event. A GM is in no thread's list of seats, but is in the audience of their own posts.
    limits: dict[int | None, str] = {}
    for post in posts:
        own_seat = [post.author.seat] if post.author.is_gm else []
        limit = audiences.union([readers, audiences.of_seats(own_seat)])
        limits[post.event_id] = limit
        post.cap = audiences.intersection(post.cap, limit)
        post.event.audience = audiences.intersection(post.event.audience, limit)
        post.edits = [_within(edit, limit) for edit in post.edits]
    Post.objects.bulk_update(posts, ["cap", "edits"])
    # The label is what tells a reader that a post is not for everyone, and what lets it be revealed.
    Part.objects.filter(post__in=posts, inside=None, label="").update(label="Private")

    by_audience = defaultdict(list)
    for event in events:
        limit = limits.get(event.about_id or event.pk, readers)
        by_audience[audiences.intersection(event.audience, limit)].append(event.pk)
    for audience, event_ids in by_audience.items():
        Event.objects.filter(pk__in=event_ids).update(audience=audience)

    for revision in Revision.objects.filter(post__in=posts).select_related("event"):
        revision.parts = [_within(part, limits[revision.event.about_id]) for part in revision.parts]
        revision.save(update_fields=["parts"])


def _within(record: dict[str, Any], limit: str) -> dict[str, Any]:
    return record | {"audience": audiences.intersection(record["audience"], limit)}


def _relocate(posts: list[Post], events: list[Event], destination: Thread) -> None:
    """A post keeps its id and its position, so its link still works and it takes its place there by time."""
    Event.objects.filter(pk__in=[event.pk for event in events]).update(place_id=destination.pk)
    Post.objects.filter(pk__in=[post.pk for post in posts]).update(thread=destination)
    for model in (Roll, Prompt):
        model.objects.filter(event__in=events).exclude(thread=None).update(thread=destination)


def _add_speakers(posts: list[Post], destination: Thread) -> None:
    """As posting there would have. A limited thread's cast is who may enter, and so is left alone."""
    if destination.is_scene and not destination.is_limited:
        in_public = [post for post in posts if post.event.audience == audiences.EVERYONE]
        destination.cast.add(*{post.persona_id for post in in_public if post.persona_id})


def _tell_open_pages(gm: Member, posts: list[Post], source: Thread, destination: Thread) -> None:
    traces = []
    for post in posts:
        for kind, thread in zip(_TRACES, (source, destination), strict=True):
            audience = post.event.audience
            traces.append(Event(kind=kind, actor=gm, place_id=thread.pk, audience=audience, about_id=post.event_id))
    record_events(gm.campaign, traces)
