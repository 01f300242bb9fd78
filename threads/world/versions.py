"""Storing a page's new text, and its history as each reader may know it.

A revision holds the text that an edit replaced. The edit's event is for those whose own text it changed, so to
anyone else it never happened.
"""

from collections.abc import Iterator
from dataclasses import asdict, dataclass, replace

from django.db.models import QuerySet

from campaigns import audiences
from campaigns.access import door
from campaigns.events import record_event
from campaigns.models import Event, EventKind, Member, Role
from threads.models import Part, Post, Revision, Thread, WorldPage
from threads.post_store import record_about, store_parts
from threads.prepared_posts import Prepared
from threads.world.document import Document, from_prepared, from_revision
from threads.world.entries import thread_of
from threads.world.own_text import Tagger, gist, own_text
from threads.world.veiled_links import veil
from threads.world.withdrawn import withdraw_from_history


@dataclass(frozen=True)
class PageVersion:
    # None for what was there before the page was first written on as a whole.
    event: Event | None
    text: str
    before: str

    @property
    def stamp(self) -> str:
        """What addresses name it by. A number in a count would betray the edits that the reader can't see."""
        return self.event.at.strftime("%Y%m%d%H%M%S%f") if self.event else "first"


def store_version(member: Member, page: WorldPage, old: Document, prepared: Prepared) -> Post:
    """The lock is held."""
    thread = thread_of(page)
    new = from_prepared(prepared.parts)
    post = _post_for(member, thread, prepared.audience)
    if (changed_for := _changed_for(member, old, new)) is not None:
        # Whoever is shown the page later is not shown what it said before that.
        kept = old | {0: replace(old[0], audience=thread.place.audience)}
        event = record_about(member, post, EventKind.EDIT, changed_for)
        Revision.objects.create(event=event, post=post, parts=[asdict(kept[number]) for number in sorted(kept)])
        withdraw_from_history(thread, old, new)
    Part.objects.filter(post__thread=thread).delete()
    store_parts(member, post, prepared, post.event, slots=(), kind=EventKind.PAGE)
    if thread.note:
        Thread.objects.filter(pk=thread.pk).update(note="", note_html="")
    return post


def _post_for(member: Member, thread: Thread, audience: str) -> Post:
    """The post that holds the page. New readers get a new one, as the old would tell when their secrets were begun."""
    post = thread.posts.filter(event__kind=EventKind.PAGE).select_related("event").order_by("position").last()
    if post and audiences.covers(post.event.audience, audience):
        return post
    event = record_event(member.campaign, EventKind.PAGE, actor=member, place_id=thread.pk, audience=audience)
    return Post.objects.create(event=event, thread=thread, position=event.seq, author=member)


def _changed_for(member: Member, old: Document, new: Document) -> str | None:
    """Those to whom the two texts differ, or None if there is nobody."""

    def differ_to(seat: int, role: str = Role.PLAYER) -> bool:
        reader = Member(campaign_id=member.campaign_id, seat=seat, role=role)
        return gist(old, reader) != gist(new, reader)

    if differ_to(0):
        return audiences.EVERYONE
    seats = audiences.seats_in("".join(passage.audience for passage in (*old.values(), *new.values())))
    changed = [seat for seat in seats if differ_to(seat)]
    if changed or differ_to(0, Role.GM):
        return audiences.of_seats(changed)
    return None


def _edits(member: Member, page: WorldPage) -> QuerySet[Revision]:
    """Newest first."""
    revisions = Revision.objects.filter(door(member), post__thread_id=page.thread_id or 0)
    return revisions.filter(post__event__kind=EventKind.PAGE).select_related("event__actor").order_by("-event__seq")


def last_edit(member: Member, page: WorldPage) -> Event | None:
    revision = _edits(member, page).defer("parts").first() if page.thread_id else None
    return revision.event if revision else None


def editors(member: Member, page: WorldPage) -> set[int | None]:
    """The ids of the members whose edits this one knows of."""
    return set(_edits(member, page).values_list("event__actor_id", flat=True))


def versions(member: Member, page: WorldPage, present: Document) -> Iterator[PageVersion]:
    """Newest first, and fetched only as far as they are asked for."""
    tagger = Tagger(member)
    newer: tuple[Event | None, str] | None = None
    for event, document in _states(member, page, present):
        text = veil(member, own_text(document, member, tagger).text).text
        if newer:
            yield PageVersion(*newer, before=text)
        newer = (event, text)
    if newer and newer[1]:
        yield PageVersion(*newer, before="")


def _states(member: Member, page: WorldPage, present: Document) -> Iterator[tuple[Event | None, Document]]:
    """Each text that the member may read, with the edit that made it."""
    document = present
    for revision in _edits(member, page).iterator(chunk_size=20):
        if member.hears(document[0].audience):
            yield revision.event, document
        document = from_revision(revision.parts)
    if member.hears(document[0].audience):
        yield None, document
