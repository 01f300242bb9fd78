"""Showing a secret to more people, or to everyone."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from django.http import Http404

from campaigns import audiences
from campaigns.access import visible_personas
from campaigns.models import EventKind, Member, Persona
from rulebook import names
from rulebook.errors import Refusal
from threads.models import Part, PartKind, Post
from threads.post_store import record_about, widen


@dataclass(frozen=True)
class Revealed:
    slots: list[int]
    before: str
    after: str


def reveal(*, member: Member, post: Post, number: int, to: Sequence[Persona]) -> Revealed:
    """With nobody in `to`, it is revealed to all who can see the thread."""
    parts = {part.number: part for part in post.parts.select_related("event")}
    part = parts.get(number)
    if part is None or not part.label:
        raise Http404
    added = audiences.of_seats(one.owner.seat for one in to if one.owner) if to else audiences.EVERYONE
    before = post.cap if part.inside is None else part.event.audience
    after = audiences.union([before, added])
    if after == before:
        raise Refusal("They can already read that.")
    if part.inside is None:
        widened = _lift_cap(post, [one for one in parts.values() if one.inside is None], after)
    else:
        _widen_secret(member, post, parts, part, after)
        widened = [part]
    if any(one.html for one in widened):
        widen(post.event, after)
    record_about(member, post, EventKind.REVEAL, after)
    return Revealed([int(slot) for one in widened for slot in one.commands], before, after)


def _lift_cap(post: Post, bodies: list[Part], audience: str) -> list[Part]:
    post.cap = audience
    post.save(update_fields=["cap"])
    for body in bodies:
        if body.html:
            widen(body.event, audience)
    if audience == audiences.EVERYONE:
        post.parts.filter(inside=None).update(label="")
    return bodies


def _widen_secret(member: Member, post: Post, parts: dict[int, Part], part: Part, audience: str) -> None:
    outer = parts[part.inside or 0]
    if not audiences.covers(post.cap if outer.inside is None else outer.event.audience, audience):
        raise Refusal("That sits inside other private text. Reveal the text around it first.")
    if not part.html:
        raise Refusal("That holds nothing but other secrets. Edit the post to take them out of it.")
    widen(part.event, audience)
    widen(outer.event, audience)
    # The tags change too, or the next edit would hide it again.
    if audience == audiences.EVERYONE:
        part.kind, part.label, part.opener, part.closer = PartKind.REVEALED, "Revealed", "", ""
    else:
        readers = _readers(member, audiences.seats_in(audience) - {post.author.seat})
        part.kind = PartKind.NOTE if part.kind == PartKind.NOTE else PartKind.PRIVATE
        part.label = f"{part.kind.capitalize()} to {names.join(readers)}"
        listed = ", ".join(re.sub(r"[\[\],;`\\]", " ", name) for name in readers)
        part.opener, part.closer = f"[{part.kind}={listed}]", f"[/{part.kind}]"
    part.save(update_fields=["kind", "label", "opener", "closer"])


def _readers(member: Member, seats: set[int]) -> list[str]:
    """A name for each seat: that of its first character, if it has one."""
    seated = Member.objects.filter(campaign_id=member.campaign_id, seat__in=seats, left_at=None).order_by("seat")
    played = visible_personas(member).filter(owner__in=seated, hidden=False).order_by("-pk")
    characters = dict(played.values_list("owner_id", "name"))
    return [characters.get(one.pk, one.name) for one in seated] or ["GM"]
