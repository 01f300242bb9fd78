"""A post's text as it was typed and as it once stood: for editing, quoting and history."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime

from django.http import Http404
from django.utils.safestring import SafeString

from campaigns import audiences
from campaigns.models import Member
from threads.access import can_edit, visible_parts
from threads.markup import fill, markers
from threads.models import Part, Post, Revision
from threads.post_views import PostView, VisiblePart, assemble, dress

# While a quotation is made, this noncharacter stands where a secret or a command was left out.
_GAP = "\ufdd1"
_GAPS_IN_A_ROW = re.compile(f"{_GAP}(?: *{_GAP})+")
# Formatting with nothing left inside it, such as **GAP**, ((GAP)) or [b]GAP[/b].
_WRAPPED_GAP = re.compile(
    rf"(\*{{1,3}}|_{{1,3}}|~~|\|\|){_GAP}\1|\(\({_GAP}\)\)|\[(\w+)[^\]\n]{{0,80}}\]\s*{_GAP}\s*\[/\2\]", re.IGNORECASE
)
# A line with nothing left but its bullet, number or the like.
_GAP_LINE = re.compile(rf"^(?>(?:[-*+>#| ]|\d+[.)]|\[\*\]|/me|/ooc)*){_GAP}[ |{_GAP}]*(?:\n|\Z)", re.MULTILINE)
# A gap, with the space beside it if that would be left over.
_GAP_AND_SPACE = re.compile(f"(?m) {_GAP}(?=[ .,;:!?]|$)|^{_GAP} |{_GAP}")
_MARKUP_CHARACTER = re.compile(r"[\\`*_\[\]<>|~&@(/]")
_ME_LINE = re.compile(r"(?im)^ */me\b:?")
_OOC_LINE = re.compile(r"(?im)^ */ooc\b:? *(.+)")


@dataclass(frozen=True)
class Version:
    """An earlier text, without its commands."""

    html: SafeString
    replaced_at: datetime
    # Whether dice that the reader may see fell while this text stood.
    rolled: bool


def whole_source(parts: Iterable[Part]) -> str:
    """The post as it was typed, with each secret and command back in its place."""
    by_number = {part.number: part for part in parts}

    def typed(part: Part) -> str:
        def put_back(marker: re.Match[str]) -> str:
            kind, number = marker.groups()
            if kind == markers.HOLE:
                return typed(by_number[int(number)])
            return str(part.commands[number])

        return part.opener + markers.ANY.sub(put_back, part.source) + part.closer

    return "\n\n".join(typed(body) for body in _bodies(by_number))


def _bodies(by_number: dict[int, Part]) -> list[Part]:
    return [part for _, part in sorted(by_number.items()) if part.inside is None]


def source_for_editing(member: Member, post: Post) -> str:
    if not can_edit(member, post):
        raise Http404
    return whole_source(post.parts.all())


def quote(member: Member, post: Post) -> str:
    """Markup that quotes what everyone in the thread may read of a post. It is "" if that is nothing."""
    text = _close_gaps(_public_source(member, post))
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
        return _GAP

    def typed(part: Part) -> str:
        return markers.ANY.sub(put_back, part.source)

    return "\n\n".join(typed(body) for body in _bodies(by_number))


def _close_gaps(text: str) -> str:
    """Take the gaps out with whatever stood round them, so that nothing shows where a secret was."""
    before = None
    while text != before:
        before = text
        text = _GAPS_IN_A_ROW.sub(_GAP, text)
        text = _WRAPPED_GAP.sub(_GAP, text)
    text = _GAP_LINE.sub("", text)
    text = _GAP_AND_SPACE.sub("", text)
    return re.sub(r"\n{3,}", "\n\n", text).strip()


def history(member: Member, post: Post) -> list[Version]:
    """Oldest first, for a post that the member may see. Of a deleted one, others get only what dice fell on."""
    return _histories(member, [post])[post.pk]


def as_rolled(member: Member, views: Iterable[PostView]) -> dict[int, list[Version]]:
    """What each post that has changed since a roll said when the dice fell. One query, if there is such a post."""
    changed = [view.post for view in views if view.edited_after_roll]
    rolled_on = {}
    for post_id, versions in _histories(member, changed).items():
        rolled_on[post_id] = [version for version in versions if version.rolled]
    return rolled_on


def _histories(member: Member, posts: list[Post]) -> dict[int, list[Version]]:
    by_id = {post.pk: post for post in posts}
    histories: dict[int, list[Version]] = {post_id: [] for post_id in by_id}
    rolled_on: set[int] = set()
    for revision in Revision.objects.filter(post_id__in=list(by_id)).select_related("event").order_by("event__seq"):
        post = by_id[revision.post_id]
        if revision.rolled_for is not None and member.hears(revision.rolled_for):
            rolled_on.add(post.pk)
        # An edit that this reader can't see left their text as it was, so its rolls pass to the next.
        if not member.hears(revision.event.audience):
            continue
        rolled = post.pk in rolled_on
        rolled_on.discard(post.pk)
        withdrawn = post.deleted and not member.is_gm and post.author_id != member.pk
        if withdrawn and not rolled:
            continue
        parts = [VisiblePart(**part) for part in revision.parts if member.hears(part["audience"])]
        html = fill(assemble(parts), {})
        if html:
            histories[post.pk].append(Version(dress(html, member.campaign_id, None), revision.event.at, rolled))
    return histories
