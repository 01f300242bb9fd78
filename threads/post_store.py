"""Storing posts. Callers prepare the text first, then write it under the campaign's lock."""

import hashlib
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from django.db.models import QuerySet

from campaigns import audiences
from campaigns.compiled import first, prepared
from campaigns.events import record_event
from campaigns.models import Event, EventKind, Member, Persona
from rulebook.errors import Refusal
from threads.access import access_post, access_thread, check_can_post
from threads.markup import markers
from threads.markup.typed_text import MOST_CHARACTERS, refuse
from threads.mention_index import index_mentions
from threads.models import Draft, Part, Post, Submission, Thread
from threads.prepared_posts import Prepared, PreparedPart, Slot, prepare

__all__ = [
    "Prepared",
    "Slot",
    "Written",
    "access_post",
    "access_thread",
    "add_to_post",
    "check_can_post",
    "find_submission",
    "prepare",
    "write_post",
]

# The search index on SQLite keeps ten bits for a part's number.
MOST_PARTS = 1000
_NUMBERED_TAG = re.compile(r'(<(?:span|div) data-(hole|slot)=")([0-9]+)')


@dataclass(frozen=True)
class Written:
    post: Post
    slots: list[Slot]
    # The post's event or, for text that carries a post on, its own.
    event: Event


def _digest(key: str) -> str:
    return hashlib.sha256(key.encode(errors="replace")).hexdigest()


def find_submission(member: Member, key: str) -> Post | None:
    """The post that a form or a mail with this key has already made."""
    if not key or member.is_reader:
        return None
    submission = first(_submissions(member.pk, _digest(key)))
    return submission.post if submission else None


@prepared
def _submissions(member_id: int, digest: str) -> QuerySet[Submission]:
    return Submission.objects.filter(member_id=member_id, key=digest).select_related("post__event")


def check_not_empty(prepared: Prepared) -> None:
    if not any(part.html for part in prepared.parts):
        raise refuse("There is nothing to post. Write something first.")


def write_post(*, member: Member, thread: Thread, persona: Persona | None, prepared: Prepared, key: str) -> Written:
    check_not_empty(prepared)
    event = record_event(member.campaign, EventKind.POST, actor=member, place_id=thread.pk, audience=prepared.audience)
    post = Post.objects.create(
        event=event,
        thread=thread,
        position=event.seq,
        author=member,
        persona=persona,
        cap=prepared.cap,
        slot_count=len(prepared.slots),
    )
    store_parts(member, post, prepared, event, slots=range(len(prepared.slots)))
    remember_submission(member, key, post)
    # A form, a button or a mail may have nothing to do with what waits in the composer. A form discards its own draft.
    if prepared.has_prose and not key and not prepared.cap:
        Draft.objects.filter(member=member, thread=thread).delete()
    if persona and _joins_cast(thread, persona, prepared):
        joining = Thread.cast.through(thread_id=thread.pk, persona_id=persona.pk)
        Thread.cast.through.objects.bulk_create([joining], ignore_conflicts=True)
    return Written(post, prepared.slots, event)


def _joins_cast(thread: Thread, persona: Persona, prepared: Prepared) -> bool:
    """Not if that would betray a private post, or let into a limited scene a player whom a GM only spoke for."""
    if not thread.is_scene or prepared.audience != audiences.EVERYONE:
        return False
    return not thread.is_limited or persona.owner is None or persona.owner.hears(thread.place.audience)


def add_to_post(*, member: Member, post: Post, prepared: Prepared, key: str) -> Written:
    """Carry a post on. What was there stays as it was, so this is not an edit."""
    post.refresh_from_db(fields=["deleted", "cap", "slot_count"])
    if post.author_id != member.pk:
        raise Refusal("Only its writer can carry a post on.")
    if post.deleted:
        raise Refusal("That post has been deleted. Write a new one.")
    check_not_empty(prepared)
    prepared = _capped(prepared, post.cap)
    sources = dict(post.parts.values_list("number", "source"))
    next_number = max(sources) + 1
    old_length = sum(map(len, sources.values()))
    added_length = sum(len(part.piece.source) for part in prepared.parts)
    if next_number + len(prepared.parts) > MOST_PARTS or old_length + added_length > MOST_CHARACTERS:
        raise refuse("That post can't grow any longer. Write a new one.")
    event = record_about(member, post, EventKind.PART, prepared.audience)
    numbers = range(post.slot_count, post.slot_count + len(prepared.slots))
    store_parts(member, post, prepared, event, slots=numbers, first=next_number)
    widen(post.event, prepared.audience)
    if prepared.slots:
        post.slot_count = numbers.stop
        post.save(update_fields=["slot_count"])
    remember_submission(member, key, post)
    slots = [replace(slot, number=numbers[slot.number]) for slot in prepared.slots]
    return Written(post, slots, event)


def _capped(prepared: Prepared, cap: str) -> Prepared:
    parts = [replace(part, audience=audiences.intersection(part.audience, cap)) for part in prepared.parts]
    if cap:
        parts[0].label = "Private"
    slots = [replace(slot, audience=audiences.intersection(slot.audience, cap)) for slot in prepared.slots]
    return replace(prepared, parts=parts, slots=slots)


def remember_submission(member: Member, key: str, post: Post) -> None:
    if key:
        Submission.objects.create(member=member, key=_digest(key), post=post)


def record_about(member: Member, post: Post, kind: EventKind, audience: str, note: str = "") -> Event:
    return record_event(
        member.campaign,
        kind,
        actor=member,
        place_id=post.thread_id,
        audience=audience,
        about_id=post.event_id,
        note=note,
    )


def widen(event: Event, audience: str) -> None:
    """Let `audience` see the event too."""
    if not audiences.covers(event.audience, audience):
        event.refresh_from_db(fields=["audience"])
        event.audience = audiences.union([event.audience, audience])
        event.save(update_fields=["audience"])


def store_parts(
    member: Member,
    post: Post,
    prepared: Prepared,
    body_event: Event,
    *,
    slots: Sequence[int],
    first: int = 0,
    kind: EventKind = EventKind.PART,
) -> None:
    """Parts are numbered from `first`, and the prepared slots take the numbers in `slots`."""
    rows = []
    for part in prepared.parts:
        event = body_event
        if part.inside is not None:
            # A secret gets an event of its own, because the event is what holds the audience.
            event = record_about(member, post, kind, part.audience)
        rows.append(_row(post, part, event, first, slots))
    Part.objects.bulk_create(rows)
    index_mentions(member.campaign_id, rows)
    links = []
    for row, part in zip(rows, prepared.parts, strict=True):
        for picture in part.pictures:
            links.append(Part.pictures.through(part_id=row.pk, picture_id=picture.pk))
    Part.pictures.through.objects.bulk_create(links)


def _row(post: Post, part: PreparedPart, event: Event, first: int, slots: Sequence[int]) -> Part:
    """Prepared text numbers its parts and slots from 0. They are numbered again here, to follow the post's own."""

    def renumbered(kind: str, old: str) -> int:
        if kind in (markers.HOLE, "hole"):
            return first + int(old)
        return slots[int(old)]

    def in_text(text: str) -> str:
        return markers.ANY.sub(lambda marker: markers.marker(marker[1], renumbered(marker[1], marker[2])), text)

    def in_html(html: str) -> str:
        return _NUMBERED_TAG.sub(lambda tag: f"{tag[1]}{renumbered(tag[2], tag[3])}", html)

    return Part(
        event=event,
        post=post,
        number=first + part.number,
        inside=None if part.inside is None else first + part.inside,
        kind=part.piece.kind,
        label=part.label,
        source=in_text(part.piece.source),
        opener=part.piece.opener,
        closer=part.piece.closer,
        commands={str(slots[old]): typed for old, typed in part.piece.commands.items()},
        html=in_html(part.html),
        frame=in_html(part.frame) if part.piece.holes else "",
        text=in_text(part.text),
        words=part.words,
        mentions=audiences.of_seats(part.mentions) if part.mentions else "",
    )
