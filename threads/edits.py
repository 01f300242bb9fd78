"""Editing and deleting posts. Neither rolls a die, runs a command or takes a roll away."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from typing import Any

from django.db.models import Q

from campaigns import audiences
from campaigns.models import Event, EventKind, Member
from rulebook import names
from threads.history import whole_source
from threads.markup import markers, to_text
from threads.markup.links import HTML_PICTURES
from threads.markup.typed_text import excerpt, refuse
from threads.models import Part, Post, Revision
from threads.post_store import check_not_empty, record_about, store_parts, widen
from threads.prepared_posts import Prepared, prepare
from threads.search_words import words_of


def _form(typed: str) -> str:
    """Two ways of typing one command have the same form."""
    return re.sub(r"^[/!]r(?:oll)?(?![a-ce-z])|^!(?=gm)", "/", names.plain(typed).casefold().replace(" ", ""))


def prepare_edit(*, member: Member, post: Post, text: str, read_command: Callable[[str], bool]) -> Prepared:
    """The post's own commands are not read again: the rules or the cast may have changed since they ran."""
    ran = {_form(typed) for commands in post.parts.values_list("commands", flat=True) for typed in commands.values()}
    return prepare(
        member=member,
        author=post.author,
        thread=post.thread,
        text=text,
        persona=post.persona,
        audience=post.cap,
        read_command=lambda line: _form(line) in ran or read_command(line),
    )


def edit_post(*, member: Member, post: Post, prepared: Prepared) -> None:
    check_not_empty(prepared)
    old = _stored_parts(post)
    slots = _kept_slots(old, prepared)
    changed = _changed_for(post, old, prepared)
    if changed is None and whole_source(old) == prepared.source:
        return
    event = record_about(
        member, post, EventKind.EDIT, audiences.of_seats([post.author.seat]) if changed is None else changed
    )
    _keep_revision(post, old, event)
    _withdraw_from_history(post, old, prepared)
    post.parts.all().delete()
    # The post's audience never narrows: those who saw it keep its rolls.
    widen(post.event, prepared.audience)
    store_parts(member, post, prepared, post.event, slots=slots, kind=EventKind.EDIT)
    post.save(update_fields=["edits"])


def delete_post(*, member: Member, post: Post) -> None:
    _keep_revision(post, _stored_parts(post), record_about(member, post, EventKind.EDIT, post.event.audience))
    post.parts.all().delete()
    post.deleted = True
    post.save(update_fields=["edits", "deleted"])


def _stored_parts(post: Post) -> list[Part]:
    return list(post.parts.select_related("event").order_by("number"))


def _kept_slots(old: list[Part], prepared: Prepared) -> list[int]:
    """The number that each command had when it ran."""
    ran: dict[str, list[int]] = defaultdict(list)
    for number, typed in sorted((int(number), typed) for part in old for number, typed in part.commands.items()):
        ran[_form(typed)].append(number)
    kept = []
    for _, typed in sorted(item for part in prepared.parts for item in part.piece.commands.items()):
        if not ran[_form(typed)]:
            raise refuse(
                f"An edit never rolls or runs a command, and “{excerpt(typed)}” is new or changed. "
                "Put it back as it was or take it out, and use it in a new post."
            )
        kept.append(ran[_form(typed)].pop(0))
    return kept


def _changed_for(post: Post, old: list[Part], prepared: Prepared) -> str | None:
    """Those whom the edit shows something different, so that no one else learns of it."""

    def by_audience(parts: Iterable[tuple[str, str]]) -> dict[str, str]:
        found: dict[str, str] = defaultdict(str)
        for audience, html in parts:
            found[audience] += markers.HTML_SLOTS.sub("<slot>", html)
        return found

    was = by_audience((post.cap if part.inside is None else part.event.audience, part.html) for part in old)
    now = by_audience((part.audience, part.html) for part in sorted(prepared.parts, key=lambda part: part.number))
    changed = [audience for audience in {*was, *now} if was[audience] != now[audience]]
    return audiences.union(changed) if changed else None


def _keep_revision(post: Post, old: list[Part], event: Event) -> None:
    of_post = Q(about_id=post.event_id) | Q(cause_id=post.event_id)
    rolls = list(Event.objects.filter(of_post, kind=EventKind.ROLL).values_list("seq", "audience"))
    since = post.revisions.order_by("-event__seq").values_list("event__seq", flat=True).first() or 0
    fresh = [audience for seq, audience in rolls if seq > since]
    parts = [
        {
            "number": part.number,
            "inside": part.inside,
            "kind": part.kind,
            "label": part.label,
            "frame": part.frame or part.html,
            "audience": part.event.audience,
        }
        for part in old
    ]
    Revision.objects.create(event=event, post=post, parts=parts, rolled_for=audiences.union(fresh) if fresh else None)
    rolled_for = audiences.union(audience for _, audience in rolls) if rolls else None
    post.edits = [*post.edits, {"at": event.at.isoformat(), "audience": event.audience, "rolled_for": rolled_for}]


def _contents(html: str) -> Counter[str]:
    return Counter(words_of(to_text(markers.HTML_HOLES.sub(" ", html))) + HTML_PICTURES.findall(html))


def _withdraw_from_history(post: Post, old: list[Part], prepared: Prepared) -> None:
    """Narrow each earlier part that had words which its readers have lost and a secret now holds."""
    if len(prepared.parts) == 1:
        return
    now = [(part.audience, _contents(part.frame)) for part in prepared.parts]
    held: dict[str, Counter[str]] = defaultdict(Counter)
    for stored in old:
        held[post.cap if stored.inside is None else stored.event.audience] += _contents(stored.frame or stored.html)

    def narrowed(part: dict[str, Any]) -> str:
        audience: str = part["audience"]
        lost = _contents(part["frame"])
        for heard, words in now:
            if audiences.covers(heard, audience):
                lost -= words
        for heard, words in now:
            # A secret that was there already may share a word or two with a correction by chance.
            if lost & (words - held[heard]) or 2 * (lost & words).total() > lost.total():
                audience = audiences.intersection(audience, heard)
        return audience

    for revision in post.revisions.all():
        parts = [part | {"audience": narrowed(part)} for part in revision.parts]
        if parts != revision.parts:
            revision.parts = parts
            revision.save(update_fields=["parts"])
