"""Posts as one reader may see them."""

import hashlib
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from functools import cached_property
from typing import Any, NamedTuple

from django.db.models import QuerySet
from django.urls import reverse
from django.utils.safestring import SafeString, mark_safe

from campaigns import audiences
from campaigns.compiled import prepared
from campaigns.models import EventKind, Member, Persona
from campaigns.models.events import IMPORTED_KINDS
from threads.access import visible_parts
from threads.markup import holes, markers, page_links, to_text
from threads.markup.current_html import with_picture_addresses, with_speech_colour
from threads.models import Part, PartKind, Post
from threads.post_foot import UNKNOWN_SPEAKER, Foot, foot_columns, read_foot
from threads.world.links import Offer, PageLinks


class VisiblePart(NamedTuple):
    """A part that the reader may see."""

    number: int
    inside: int | None
    kind: str
    label: str
    frame: str
    audience: str = audiences.EVERYONE
    mentions: str = ""


def assemble(parts: Sequence[VisiblePart]) -> str:
    """A post's HTML for someone who may see these parts. The holes of all other secrets are closed."""
    # Most posts are one public part, which is stored as it is shown.
    if len(parts) == 1 and not parts[0].label and "<span data-hole" not in parts[0].frame:
        return parts[0].frame if parts[0].inside is None else ""
    parts_inside: dict[int | None, list[VisiblePart]] = defaultdict(list)
    for part in parts:
        parts_inside[part.inside].append(part)

    def with_secrets(part: VisiblePart) -> str:
        secrets = {}
        for secret in parts_inside[part.number]:
            secrets[secret.number] = (secret.kind, secret.label, with_secrets(secret))
        return holes.close_holes(part.frame, secrets)

    bodies = []
    for body in parts_inside[None]:
        html = with_secrets(body)
        if body.label and html:
            html = holes.secret_html(PartKind.PRIVATE, body.label, html, inline=False)
        bodies.append(html)
    return "".join(bodies)


def dress(html: str, campaign_id: int, persona: Persona | None) -> SafeString:
    """Add what can't be stored: the addresses of pictures, and the speaker's colour as it is today."""
    # A link that has not been resolved for the reader must not show them its name.
    html = page_links.as_words(html)
    html = with_picture_addresses(html, lambda token: reverse("picture", args=[campaign_id, token]))
    if persona:
        html = with_speech_colour(html, persona.colour)
    return mark_safe(html)


@dataclass
class PostView:
    """A post as one reader sees it. Take `persona` and `speaker` from here, as the post's own may be hidden."""

    post: Post
    reader: Member
    parts: list[VisiblePart]
    # Shared by the posts that are shown together, so that their links cost one query.
    links: PageLinks | None = field(default=None, compare=False, repr=False)
    foot: Foot = field(default_factory=Foot)

    @property
    def id(self) -> int:
        return self.post.pk

    @property
    def at(self) -> datetime:
        return self.post.event.at

    @property
    def imported(self) -> bool:
        return self.post.event.kind in IMPORTED_KINDS

    @property
    def holds_a_page(self) -> bool:
        """Then its author, time and id are not to be shown. The page may have been begun in secret."""
        return self.post.event.kind == EventKind.PAGE

    @property
    def undated(self) -> bool:
        """Whether `at` serves only to put it in order, and is not to be shown."""
        return self.post.event.kind == EventKind.UNDATED_POST

    @property
    def deleted(self) -> bool:
        return self.post.deleted

    @cached_property
    def persona(self) -> Persona | None:
        persona = self.post.persona
        if persona and persona.hidden and not self.reader.is_gm and self.post.author_id != self.reader.pk:
            return None
        return persona

    @property
    def speaker(self) -> str:
        if self.persona:
            return self.persona.name
        if self.post.persona_id:
            return UNKNOWN_SPEAKER
        # A seat is renamed when it is claimed, and its old posts keep the name that they were signed with.
        if self.imported and self.post.event.note:
            return self.post.event.note
        return self.post.author.name

    @property
    def names_its_author(self) -> bool:
        """Whether the member's name belongs beside the speaker's."""
        return bool(self.post.persona_id) or self.speaker != self.post.author.name

    @cached_property
    def _assembled(self) -> str:
        return assemble(self.parts)

    def _with_links(self, *, offering: bool) -> str:
        if not page_links.has_links(self._assembled):
            return self._assembled
        links = self.links or PageLinks(self.reader, [self._assembled])
        return links.resolved(self._assembled, self._offer if offering else Offer.NONE)

    @property
    def _offer(self) -> Offer:
        if self.reader.is_gm:
            return Offer.ALL
        if not self.reader.plays:
            return Offer.NONE
        # A page has no one writer.
        if self.holds_a_page:
            return Offer.SHOWN_NAMES
        return Offer.ALL if self.post.author_id == self.reader.pk else Offer.NONE

    @cached_property
    def _on_the_site(self) -> str:
        return self._with_links(offering=True)

    @cached_property
    def stored_html(self) -> str:
        """With pictures as `src="picture:TOKEN"`, for a reader who is away from the site."""
        return self._with_links(offering=False)

    @cached_property
    def html(self) -> SafeString:
        """With slot markers, for `threads.markup.fill`."""
        return dress(self._on_the_site, self.reader.campaign_id, self.persona)

    @cached_property
    def text(self) -> str:
        """With slot markers, for `threads.markup.fill_text`."""
        return to_text(self._assembled)

    @cached_property
    def slots(self) -> list[int]:
        return markers.slots_in(self._assembled)

    @property
    def audience(self) -> str:
        """Those who may read all that this reader is shown."""
        audience = self.post.event.audience
        for part in self.parts:
            audience = audiences.intersection(audience, part.audience)
        return audience

    @property
    def private(self) -> bool:
        return self.audience != audiences.EVERYONE

    @property
    def secrets(self) -> list[VisiblePart]:
        """The parts that could be revealed."""
        return [part for part in self.parts if part.label and part.audience != audiences.EVERYONE]

    @property
    def mentions_reader(self) -> bool:
        return any(f",{self.reader.seat}," in part.mentions for part in self.parts)

    @property
    def edited_at(self) -> datetime | None:
        for edit in reversed(self.post.edits):
            if self.reader.hears(edit["audience"]):
                return datetime.fromisoformat(edit["at"])
        return None

    @property
    def edited_after_roll(self) -> bool:
        """Whether the reader could see both an edit and a roll that came before it."""
        for edit in self.post.edits:
            if edit["rolled_for"] is not None and self.reader.hears(edit["audience"], edit["rolled_for"]):
                return True
        return False

    @cached_property
    def version(self) -> str:
        """Changes whenever the text, speaker or edit marks that this reader is shown do."""
        face = (self.persona.portrait.name, self.persona.colour) if self.persona else None
        marks = (self.edited_at, self.edited_after_roll, self.deleted, self.private)
        seen = (self.id, self.speaker, self.post.author.name, face, marks)
        return hashlib.blake2b(f"{seen!r}{self._on_the_site}".encode(), digest_size=12).hexdigest()


@prepared
def _parts(member: Member, post_ids: list[int]) -> QuerySet[Part, Any]:
    parts = visible_parts(member).filter(post_id__in=post_ids).order_by("post_id", "number")
    return parts.values_list(
        "post_id",
        "number",
        "inside",
        "kind",
        "label",
        "frame",
        "html",
        "event__audience",
        "mentions",
        *foot_columns(member),
    )


def show_posts(member: Member, posts: Iterable[Post]) -> list[PostView]:
    """One query, for posts that came from `visible_posts(member)`."""
    views = {post.pk: PostView(post, member, []) for post in posts}
    for post_id, number, inside, kind, label, frame, html, audience, mentions, *foot in _parts(member, list(views)):
        if any(foot):
            views[post_id].foot = read_foot(member, *foot)
        views[post_id].parts.append(VisiblePart(number, inside, kind, label, frame or html, audience, mentions))
    return sharing_links(member, list(views.values()))


def sharing_links(reader: Member, views: list[PostView]) -> list[PostView]:
    links = PageLinks(reader, (part.frame for view in views for part in view.parts))
    for view in views:
        view.links = links
    return views
