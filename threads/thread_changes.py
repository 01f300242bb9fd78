"""Opening threads and changing them, under the campaign's lock."""

from collections.abc import Iterable, Sequence

from django.db.models import QuerySet
from django.http import Http404

from campaigns import audiences, form_text
from campaigns.access import visible_personas
from campaigns.events import record_event
from campaigns.models import EventKind, Member, Persona, Place
from rulebook.errors import Refusal
from rulebook.names import fold
from threads.groups import chapters_known_to
from threads.markup import render
from threads.markup.page_links import check_names_are_shown
from threads.markup.secrets import cut_secrets
from threads.markup.typed_text import clean_markup
from threads.markup.whispers import cut_whispers
from threads.models import Thread, ThreadKind
from threads.prepared_posts import people_known_to
from threads.world.entries import enter_thread

MOST_IN_TITLE = 160
MOST_IN_CHAPTER = 80
MOST_IN_NOTE = 4000
MOST_IN_CAST = 500


def kinds_open_to(member: Member) -> list[ThreadKind]:
    if member.is_gm:
        return list(ThreadKind)
    if member.plays:
        return [ThreadKind.SCENE, ThreadKind.TALK]
    return []


def find_personas(member: Member, ids: Iterable[int], *, field: str) -> list[Persona]:
    wanted = set(ids)
    # An id from a form may be too large for the database to take.
    possible = [persona_id for persona_id in wanted if 0 < persona_id < 2**63]
    personas = list(visible_personas(member).filter(pk__in=possible[:MOST_IN_CAST]).select_related("owner"))
    if len(personas) != len(wanted):
        raise Refusal("One of those characters is not in this campaign. Choose again.", field=field)
    return personas


def open_thread(*, member: Member, title: str, kind: str, cast: Sequence[Persona], limited: bool) -> Thread:
    if not member.plays:
        raise Http404
    if kind not in kinds_open_to(member):
        raise Refusal("Choose a scene or table talk. Only a GM can start a page.", field="kind")
    title = form_text.name(title, field="title", most=MOST_IN_TITLE)
    place = Place.objects.create(campaign=member.campaign, audience=_audience(member, cast, limited))
    thread = Thread.objects.create(place=place, campaign=member.campaign, kind=kind, title=title, opened_by=member)
    thread.cast.add(*cast)
    if kind == ThreadKind.REFERENCE:
        enter_thread(thread)
    record_change(member, thread)
    return thread


def _audience(opener: Member | None, cast: Sequence[Persona], limited: bool) -> str:
    if not limited:
        return audiences.EVERYONE
    seats = _seats_of(cast)
    # A GM reads it as a GM, and no longer than that.
    if opener and not opener.is_gm:
        seats.add(opener.seat)
    return audiences.of_seats(seats)


def _seats_of(cast: Iterable[Persona]) -> set[int]:
    return {persona.owner.seat for persona in cast if persona.owner}


def set_cast(thread: Thread, cast: Sequence[Persona] | None, limited: bool | None) -> None:
    """A limited thread is for those who play its cast. None leaves the cast, or the limit, as it is."""
    if thread.pair:
        raise Refusal("A conversation stays between its two members. Start a thread for more.")
    old_cast = list(thread.cast.select_related("owner"))
    if cast is None:
        cast = old_cast
    else:
        thread.cast.set(cast)
    if limited is None:
        limited = thread.is_limited
    thread.place.audience = _audience(_opener_outside(thread, old_cast), cast, limited)
    thread.place.save(update_fields=["audience"])


def _opener_outside(thread: Thread, cast: Sequence[Persona]) -> Member | None:
    """Whoever opened a limited thread, if they are in it for that reason alone."""
    opener = thread.opened_by
    if opener and opener.seat in audiences.seats_in(thread.place.audience) - _seats_of(cast):
        return opener
    return None


def follow_owner(persona: Persona) -> None:
    """Let a character's new player into the limited threads that the character is in."""
    if persona.owner is None:
        return
    for place in Place.objects.filter(thread__cast=persona).exclude(audience=audiences.EVERYONE):
        place.audience = audiences.union([place.audience, audiences.of_seats([persona.owner.seat])])
        place.save(update_fields=["audience"])


def shut_out(member: Member, threads: QuerySet[Thread]) -> None:
    """Take the member out of those of these threads that are limited, unless they play someone in the cast."""
    limited = Place.objects.filter(thread__in=threads, thread__pair="").exclude(audience=audiences.EVERYONE)
    for place in limited.exclude(thread__cast__owner=member):
        place.audience = audiences.of_seats(audiences.seats_in(place.audience) - {member.seat})
        place.save(update_fields=["audience"])


def set_chapter(member: Member, thread: Thread, chapter: str) -> None:
    """One that the member knows of keeps its spelling, so that a slip of case makes no second group."""
    chapter = form_text.line(chapter, field="chapter", most=MOST_IN_CHAPTER)
    others = chapters_known_to(member, besides=thread.pk)
    thread.chapter = next((known for known in others if fold(known) == fold(chapter)), chapter)


def set_note(member: Member, thread: Thread, note: str) -> None:
    thread.note = checked_note(member, note)
    thread.note_html = note_html_of(thread)


def note_html_of(thread: Thread) -> str:
    """Its links are for the template filter `links_for`. A page's note has none, as it becomes part of the text."""
    return render(thread.note, page_links=thread.kind != ThreadKind.REFERENCE)


def checked_note(member: Member, note: str) -> str:
    note = form_text.paragraphs(note, field="note", most=MOST_IN_NOTE)
    check_open_text(member, note, field="note", readers="Everyone in the thread reads this note.")
    return note


def check_open_text(member: Member, text: str, *, field: str, readers: str) -> None:
    """For markup outside a post, which can hold no secret. `readers` is the sentence that says who reads it."""
    try:
        people = people_known_to(member)
        pieces = cut_secrets(clean_markup(text), people)
        cut_whispers(pieces, people)
        render(text)
    except Refusal as refusal:
        raise Refusal(refusal.message, field=field) from None
    if len(pieces) > 1:
        raise Refusal(f"{readers} Put secrets in a post.", field=field)
    check_names_are_shown(text, field=field)


def record_change(member: Member, thread: Thread) -> None:
    record_event(member.campaign, EventKind.THREAD, actor=member, place_id=thread.pk)
