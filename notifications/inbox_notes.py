"""Noting which of a campaign's new events are meant for someone in particular, for their inbox.

A note holds no words. `notifications.inbox` reads it through the door, and passes over it once its post has been read.
"""

from collections import defaultdict
from collections.abc import Iterator
from datetime import timedelta

from django.db.models import Exists, OuterRef, Q
from django.utils import timezone

from campaigns import audiences
from campaigns.models import Event, EventKind, Member
from notifications.models import InboxNote, Reason
from notifications.notices import NewEvents
from threads.models import Part, PartKind, Post, ReadMark, ThreadKind
from threads.news import NEW_TEXT, is_news_to

# An inbox shows only the latest, so the start of a longer backlog is not worth holding the campaign's lock for.
_MOST_EVENTS = 500
KEEP = timedelta(days=180)
_WORTH_A_LOOK = (*NEW_TEXT, EventKind.EDIT, EventKind.ANSWER, EventKind.REPLY, EventKind.REACTION)
_FROM_THE_TEXT = (Reason.NAMED, Reason.WHISPERED)
# These have their readers for some other reason than that the writer turned to them.
_TO_NOBODY_IN_PARTICULAR = (PartKind.LANGUAGE, PartKind.SECRET_ROLL)


def take_notes(new: NewEvents) -> None:
    """Call under the campaign's lock."""
    in_conversation = Q(kind__in=_WORTH_A_LOOK, place__thread__kind__in=(ThreadKind.SCENE, ThreadKind.TALK))
    hands_over_a_page = Q(kind=EventKind.REVEAL, about__kind=EventKind.PAGE)
    meant = new.events.filter(in_conversation | hands_over_a_page, voided=False)
    with_posts = meant.select_related("place__thread", "post", "about__post", "cause__post")
    events = list(with_posts.order_by("-seq")[:_MOST_EVENTS])
    posts = {event: post for event in events if (post := _post_of(event))}
    if not posts:
        return
    parts = _parts_with_names(list(posts.values()))
    notes: list[InboxNote] = []
    for event, post in posts.items():
        if event.kind == EventKind.EDIT:
            _drop_outdated(event, post, parts[post.pk], new.members)
            continue
        for member in new.members:
            notes += _notes_for(member, event, post, parts[post.pk])
    InboxNote.objects.bulk_create(notes)


def _post_of(event: Event) -> Post | None:
    return getattr(event.about or event, "post", None)


def _parts_with_names(posts: list[Post]) -> dict[int, list[Part]]:
    """By post, the parts that mention someone or are private."""
    rows = Part.objects.filter(~Q(mentions="") | ~Q(label=""), post__in=posts).select_related("event")
    by_post = defaultdict(list)
    for part in rows.only("post", "kind", "label", "mentions", "event__audience"):
        by_post[part.post_id].append(part)
    return by_post


def _notes_for(member: Member, event: Event, post: Post, parts: list[Part]) -> Iterator[InboxNote]:
    assert event.place
    if event.actor_id == member.pk or not member.hears(event.audience, event.place.audience):
        return
    if event.place.thread.kind == ThreadKind.REFERENCE:
        if member.seat in audiences.seats_in(event.audience):
            yield InboxNote(member=member, reason=Reason.WHISPERED, event=event, post=post, seq=event.seq)
    elif event.kind == EventKind.REACTION:
        if post.author_id == member.pk:
            yield InboxNote(member=member, reason=Reason.REACTED, event=event, post=post, seq=event.seq)
    elif event.kind == EventKind.REPLY:
        reply = getattr(event.cause, "post", None)
        if reply and post.author_id == member.pk:
            yield InboxNote(member=member, reason=Reason.REPLIED, event=event, post=reply, seq=reply.position)
    elif is_news_to(member, kind=event.kind, actor_id=event.actor_id, poster_id=post.author_id):
        reason: Reason | None = Reason.ANSWERED
        if event.kind in NEW_TEXT:
            reason = _why_it_is_for(member, event, post, _brought_by(event, parts))
        if reason:
            yield InboxNote(member=member, reason=reason, event=event, post=post, seq=event.seq)


def _brought_by(event: Event, parts: list[Part]) -> list[Part]:
    if event.kind == EventKind.REVEAL:
        # A reveal has no text of its own. What it shows is among the post's secrets.
        return [part for part in parts if part.label]
    return [part for part in parts if part.event_id == event.pk]


def _why_it_is_for(member: Member, event: Event, post: Post, parts: list[Part]) -> Reason | None:
    assert event.place
    heard = [part for part in parts if member.hears(part.event.audience)]
    for part in heard:
        is_a_whisper = part.label and part.kind not in _TO_NOBODY_IN_PARTICULAR
        if is_a_whisper and _is_addressed(member, part.event.audience, post):
            return Reason.WHISPERED
    if any(member.seat in audiences.seats_in(part.mentions) for part in heard):
        return Reason.NAMED
    is_a_message = event.place.thread.kind == ThreadKind.TALK and event.kind in (EventKind.POST, EventKind.EDIT)
    if is_a_message and _is_addressed(member, event.place.audience, post):
        return Reason.WHISPERED
    return None


def _is_addressed(member: Member, audience: str, post: Post) -> bool:
    """A GM can read every secret, so one is theirs only if it is for no player but its writer."""
    if audience == audiences.EVERYONE:
        return False
    seats = audiences.seats_in(audience)
    if member.seat in seats:
        return True
    return member.is_gm and len(seats) <= 1


def _drop_outdated(edit: Event, post: Post, parts: list[Part], members: list[Member]) -> None:
    """An edit calls nobody back, but it can take a name or a whisper out."""
    still_for = [member for member in members if _why_it_is_for(member, edit, post, parts)]
    InboxNote.objects.filter(post=post, reason__in=_FROM_THE_TEXT).exclude(member__in=still_for).delete()


def follow_moved_posts(new: NewEvents) -> None:
    """A moved post comes under another read mark. Its notes stay read, or unread, as they were in the old thread."""
    has_notes = Exists(InboxNote.objects.filter(post=OuterRef("about__post")))
    departures = new.events.filter(has_notes, kind=EventKind.MOVED_OUT).order_by("seq")
    for source_id, post_id, seq in departures.values_list("place_id", "about__post", "seq"):
        notes = InboxNote.objects.filter(post_id=post_id, event__seq__lt=seq)
        marks = ReadMark.objects.filter(member=OuterRef("member"), thread_id=source_id)
        notes.filter(Exists(marks.filter(seq__gte=OuterRef("seq")))).delete()
        # The new mark stops short of unread posts, but a reaction is not news and so may lie behind it.
        notes.filter(reason=Reason.REACTED).update(seq=seq)


def has_been_read() -> Exists:
    """For a query of notes."""
    marks = ReadMark.objects.filter(member=OuterRef("member"), thread=OuterRef("post__thread"))
    return Exists(marks.filter(seq__gte=OuterRef("seq")))


def forget_spent_notes() -> None:
    long_ago = timezone.now() - KEEP
    spent = InboxNote.objects.filter(has_been_read() | Q(event__voided=True) | Q(event__at__lt=long_ago))
    if spent.exists():
        spent.delete()
