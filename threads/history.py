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
from threads.post_views import PostView, Shown, assemble, dress

_GAP = "\ufdd1"
_WRAPPED_GAP = re.compile(
    rf"(\*{{1,3}}|_{{1,3}}|~~|\|\|){_GAP}\1|\(\({_GAP}\)\)|\[(\w+)[^\]\n]{{0,80}}\]\s*{_GAP}\s*\[/\2\]", re.IGNORECASE
)
_GAP_LINE = re.compile(rf"^(?>(?:[-*+>#| ]|\d+[.)]|\[\*\]|/me|/ooc)*){_GAP}[ |{_GAP}]*(?:\n|\Z)", re.MULTILINE)


@dataclass(frozen=True)
class Version:
    """An earlier text, without its commands."""

    html: SafeString
    replaced_at: datetime
    # Whether dice that the reader may see fell while this text stood.
    rolled: bool


def whole_source(parts: Iterable[Part]) -> str:
    by_number = {part.number: part for part in parts}

    def typed(part: Part) -> str:
        def swap(found: re.Match[str]) -> str:
            return typed(by_number[int(found[2])]) if found[1] == markers.HOLE else str(part.commands[found[2]])

        return part.opener + markers.ANY.sub(swap, part.source) + part.closer

    return "\n\n".join(typed(part) for _, part in sorted(by_number.items()) if part.inside is None)


def source_for_editing(member: Member, post: Post) -> str:
    if not can_edit(member, post):
        raise Http404
    return whole_source(post.parts.all())


def quote(member: Member, post: Post) -> str:
    """Markup that quotes what everyone in the thread may read of a post. It is "" if that is nothing."""
    public = {part.number: part for part in visible_parts(member).filter(post=post, event__audience=audiences.EVERYONE)}

    def typed(part: Part) -> str:
        def swap(found: re.Match[str]) -> str:
            return typed(public[int(found[2])]) if found[1] == markers.HOLE and int(found[2]) in public else _GAP

        return markers.ANY.sub(swap, part.source)

    text = _close_gaps("\n\n".join(typed(part) for _, part in sorted(public.items()) if part.inside is None))
    if not text:
        return ""
    # Quoting must not name a hidden speaker, even when a GM does it.
    speaker = PostView(post, Member(campaign_id=member.campaign_id, seat=0), []).speaker
    name = re.sub(r"[\\`*_\[\]<>|~&@(/]", r"\\\g<0>", speaker)
    text = re.sub(r"(?im)^ */ooc\b:? *(.+)", r"((\1))", re.sub(r"(?im)^ */me\b:?", lambda _: name, text))
    return "".join(f"> {line}".rstrip() + "\n" for line in [f"**{name}:**", "", *text.split("\n")]) + "\n"


def _close_gaps(text: str) -> str:
    before = None
    while text != before:
        before, text = text, _WRAPPED_GAP.sub(_GAP, re.sub(f"{_GAP}(?: *{_GAP})+", _GAP, text))
    text = re.sub(f"(?m) {_GAP}(?=[ .,;:!?]|$)|^{_GAP} |{_GAP}", "", _GAP_LINE.sub("", text))
    return re.sub(r"\n{3,}", "\n\n", text).strip()


def history(member: Member, post: Post) -> list[Version]:
    """Oldest first, for a post that the member may see. Of a deleted one, others get only what dice fell on."""
    return _histories(member, [post])[post.pk]


def as_rolled(member: Member, views: Iterable[PostView]) -> dict[int, list[Version]]:
    """What each post that has changed since a roll said when the dice fell. One query, if there is such a post."""
    found = _histories(member, [view.post for view in views if view.edited_after_roll])
    return {post_id: [version for version in versions if version.rolled] for post_id, versions in found.items()}


def _histories(member: Member, posts: list[Post]) -> dict[int, list[Version]]:
    by_id = {post.pk: post for post in posts}
    found: dict[int, list[Version]] = {post_id: [] for post_id in by_id}
    rolled: set[int] = set()
    for revision in Revision.objects.filter(post_id__in=list(by_id)).select_related("event").order_by("event__seq"):
        post = by_id[revision.post_id]
        if revision.rolled_for is not None and member.hears(revision.rolled_for):
            rolled.add(post.pk)
        # An edit that this reader can't see left their text as it was, so its rolls pass to the next.
        if not member.hears(revision.event.audience):
            continue
        html = fill(assemble([Shown(**part) for part in revision.parts if member.hears(part["audience"])]), {})
        if html and (post.pk in rolled or not post.deleted or member.is_gm or post.author_id == member.pk):
            found[post.pk].append(Version(dress(html, member.campaign_id, None), revision.event.at, post.pk in rolled))
        rolled.discard(post.pk)
    return found
