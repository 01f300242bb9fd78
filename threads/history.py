"""A post's text as it was typed and as it once stood: for editing, quoting and history."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from operator import itemgetter
from typing import Any

from django.http import Http404
from django.utils.safestring import SafeString

from campaigns import audiences
from campaigns.models import Event, EventKind, Member
from threads.access import can_edit, visible_parts, visible_posts
from threads.drafts import version_of
from threads.markup import fill, markers
from threads.markup.gaps import GAP, GAPS_IN_A_ROW, WRAPPED_GAP
from threads.markup.links import HTML_PICTURES
from threads.markup.page_links import without_unseen_names
from threads.models import Part, Post, Revision
from threads.post_views import PostView, VisiblePart, assemble, dress

# A line with nothing left but its bullet, number or the like.
_GAP_LINE = re.compile(rf"^(?>(?:[-*+>#| ]|\d+[.)]|\[\*\]|/me|/ooc)*){GAP}[ |{GAP}]*(?:\n|\Z)", re.MULTILINE)
# A gap, with the space beside it if that would be left over.
_GAP_AND_SPACE = re.compile(f"(?m) {GAP}(?=[ .,;:!?]|$)|^{GAP} |{GAP}")
_MARKUP_CHARACTER = re.compile(r"[\\`*_\[\]<>|~&@(/]")
_ME_LINE = re.compile(r"(?im)^ */me\b:?")
_OOC_LINE = re.compile(r"(?im)^ */ooc\b:? *(.+)")
_SHOWN_OF_A_PART = itemgetter("number", "inside", "kind", "label", "frame", "audience")


@dataclass(frozen=True)
class Version:
    """An earlier text, without its commands."""

    html: SafeString
    replaced_at: datetime
    # Whether dice that the reader may see fell while this text stood.
    rolled: bool
    # `html` with its slot markers, so that dice can be put back in their sentences.
    with_slots: str = ""
    # The tokens of its pictures.
    pictures: tuple[str, ...] = ()


def whole_source(parts: Iterable[Part]) -> str:
    """The post as it was typed, with each secret and command back in its place."""
    return "\n\n".join(_typed_bodies(parts))


def _typed_bodies(parts: Iterable[Part]) -> list[str]:
    """The post's first text, and each that was carried on."""
    by_number = {part.number: part for part in parts}

    def typed(part: Part) -> str:
        def put_back(marker: re.Match[str]) -> str:
            kind, number = marker.groups()
            if kind == markers.HOLE:
                return typed(by_number[int(number)])
            return str(part.commands[number])

        return part.opener + markers.ANY.sub(put_back, part.source) + part.closer

    return [typed(body) for body in _bodies(by_number)]


def carried_on_since(parts: Iterable[Part], base: Sequence[str]) -> str | None:
    """What was added to the end of a post since it had a version in `base`. None if it has changed in another way."""
    bodies = _typed_bodies(parts)
    for count in range(len(bodies), 0, -1):
        if version_of("\n\n".join(bodies[:count])) in base:
            return "\n\n".join(bodies[count:])
    return None


def _bodies(by_number: dict[int, Part]) -> list[Part]:
    return [part for _, part in sorted(by_number.items()) if part.inside is None]


def source_for_editing(member: Member, post: Post) -> str:
    if not can_edit(member, post):
        raise Http404
    return whole_source(post.parts.all())


def quote(member: Member, post: Post) -> str:
    """Markup that quotes what everyone in the thread may read of a post. It is "" if that is nothing."""
    text = without_unseen_names(_close_gaps(_public_source(member, post)))
    if not text:
        return ""
    # Quoting must not name a hidden speaker, even when a GM does it.
    anyone = Member(campaign_id=member.campaign_id, seat=0)
    name = _MARKUP_CHARACTER.sub(r"\\\g<0>", PostView(post, anyone, []).speaker)
    # Inside a quotation, a line that starts with a slash is just text.
    text = _ME_LINE.sub(lambda _: name, text)
    text = _OOC_LINE.sub(r"((\1))", text)
    lines = [f"**{name}:**", "", *text.split("\n")]
    quoted = [f"> {line}".rstrip() for line in lines]
    return "\n".join(quoted) + "\n\n"


def _public_source(member: Member, post: Post) -> str:
    """The post as it was typed, with a gap for each secret and command."""
    public = visible_parts(member).filter(post=post, event__audience=audiences.EVERYONE)
    by_number = {part.number: part for part in public}

    def put_back(marker: re.Match[str]) -> str:
        kind, number = marker.groups()
        if kind == markers.HOLE and int(number) in by_number:
            return typed(by_number[int(number)])
        return GAP

    def typed(part: Part) -> str:
        return markers.ANY.sub(put_back, part.source)

    return "\n\n".join(typed(body) for body in _bodies(by_number))


def _close_gaps(text: str) -> str:
    """Take the gaps out with whatever stood round them, so that nothing shows where a secret was."""
    before = None
    while text != before:
        before = text
        text = GAPS_IN_A_ROW.sub(GAP, text)
        text = WRAPPED_GAP.sub(GAP, text)
    text = _GAP_LINE.sub("", text)
    text = _GAP_AND_SPACE.sub("", text)
    return re.sub(r"\n{3,}", "\n\n", text).strip()


def history(member: Member, post: Post) -> list[Version]:
    """Oldest first, for a post that the member may see. Of a deleted one, others get only what dice fell on."""
    return _histories(member, [post])[post.pk]


def as_rolled(member: Member, views: Iterable[PostView]) -> dict[int, list[Version]]:
    """What each post that has changed since a roll said when the dice fell. Two queries, if there is such a post."""
    changed = [view.post for view in views if view.edited_after_roll]
    rolled_on = {}
    for post_id, versions in _histories(member, changed).items():
        rolled_on[post_id] = [version for version in versions if version.rolled]
    return rolled_on


def has_picture(member: Member, token: str) -> bool:
    """Whether the picture is in an earlier text that the member may read."""
    revisions = Revision.objects.filter(event__campaign_id=member.campaign_id, parts__icontains=token)
    posts = visible_posts(member).filter(pk__in=revisions.values("post_id"))
    for versions in _histories(member, list(posts)).values():
        if any(token in version.pictures for version in versions):
            return True
    return False


def _histories(member: Member, posts: list[Post]) -> dict[int, list[Version]]:
    revisions: dict[int, list[Revision]] = defaultdict(list)
    for revision in Revision.objects.filter(post__in=posts).select_related("event").order_by("event__seq"):
        revisions[revision.post_id].append(revision)
    events: dict[int | None, list[Event]] = defaultdict(list)
    post_events = [post.event_id for post in posts]
    for event in Event.objects.filter(about__in=post_events, kind__in=(EventKind.PART, EventKind.ROLL)).order_by("seq"):
        events[event.about_id].append(event)
    return {post.pk: _versions(member, post, revisions[post.pk], events[post.event_id]) for post in posts}


def _versions(member: Member, post: Post, revisions: list[Revision], events: list[Event]) -> list[Version]:
    withdrawn = post.deleted and not member.is_gm and post.author_id != member.pk
    versions = []
    rolled_on = []
    for revision in revisions:
        if revision.rolled_for is not None and member.hears(revision.rolled_for):
            rolled_on.append(_when_dice_fell(member, revision, events))
        # An edit that this reader can't see left their text as it was, so what was rolled on waits for the next.
        if not member.hears(revision.event.audience):
            continue
        whole = _version(member, revision.parts, revision.event.at, rolled=False)
        if rolled_on and rolled_on[-1].with_slots == whole.with_slots:
            versions.append(replace(whole, rolled=True))
        else:
            versions += rolled_on[-1:]
            if not withdrawn:
                versions.append(whole)
        rolled_on = []
    return [version for version in versions if version.html or "<span data-slot" in version.with_slots]


def _when_dice_fell(member: Member, revision: Revision, events: list[Event]) -> Version:
    """The text without what was carried on after the reader's last roll. Each part of that has one event."""
    added: list[Event] = []
    for event in events:
        if event.seq > revision.event.seq:
            break
        if event.kind == EventKind.PART:
            added.append(event)
        elif member.hears(event.audience):
            added = []
    parts = revision.parts[: len(revision.parts) - len(added)]
    heard = [event for event in added if member.hears(event.audience)]
    replaced_by = heard[0] if heard else revision.event
    return _version(member, parts, replaced_by.at, rolled=True)


def _version(member: Member, stored: list[dict[str, Any]], replaced_at: datetime, *, rolled: bool) -> Version:
    heard = [part for part in stored if member.hears(part["audience"])]
    html = assemble([VisiblePart(*_SHOWN_OF_A_PART(part)) for part in heard])
    with_slots = dress(html, member.campaign_id, None)
    return Version(fill(with_slots, {}), replaced_at, rolled, with_slots, tuple(HTML_PICTURES.findall(html)))
