"""A page's text as it is stored: a body, and the secrets that sit in its holes."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from html import escape
from itertools import groupby
from typing import Any

from campaigns import audiences
from threads.markup import markers
from threads.models import Part, PartKind, Post, WorldPage
from threads.prepared_posts import PreparedPart

# By post and slot, the numbers that dice gave in the sentences of a reference page.
Totals = Mapping[tuple[int, int], str]


@dataclass(frozen=True)
class Passage:
    """A part of the page. It is what an earlier version keeps of one, too."""

    number: int
    inside: int | None
    kind: str = PartKind.BODY.value
    label: str = ""
    frame: str = ""
    audience: str = audiences.EVERYONE
    source: str = ""
    opener: str = ""
    closer: str = ""

    @property
    def holes(self) -> list[int]:
        return [int(number) for number in markers.HOLES.findall(self.source)]

    def renumbered(self, numbers: Mapping[int, int]) -> "Passage":
        """With these numbers in its holes."""

        def in_source(hole: re.Match[str]) -> str:
            return markers.marker(markers.HOLE, numbers[int(hole[1])])

        def in_frame(hole: re.Match[str]) -> str:
            if int(hole[1]) not in numbers:
                return ""
            return f'<span data-hole="{numbers[int(hole[1])]}">{hole[2]}</span>'

        source = markers.HOLES.sub(in_source, self.source)
        return replace(self, source=source, frame=markers.HTML_HOLES.sub(in_frame, self.frame))


# By number. The body is 0.
Document = dict[int, Passage]


def from_revision(stored: list[dict[str, Any]]) -> Document:
    document = {part["number"]: Passage(**part) for part in stored}
    return {0: Passage(0, None)} | document


def from_prepared(parts: list[PreparedPart]) -> Document:
    document = {}
    for part in parts:
        piece = part.piece
        shown = (piece.kind, part.label, part.frame, part.audience)
        document[part.number] = Passage(part.number, part.inside, *shown, piece.source, piece.opener, piece.closer)
    return document


def read_document(page: WorldPage, totals: Totals) -> Document:
    """All of it, whoever asks. The note and the posts of what was a reference page are joined into one text."""
    if page.thread is None:
        return {0: Passage(0, None)}
    document: Document = {}
    bodies = []
    if page.thread.note:
        bodies.append(Passage(0, None, frame=page.thread.note_html, source=page.thread.note))
    parts = Part.objects.filter(post__thread=page.thread).select_related("event", "post__persona")
    for post, of_post in groupby(parts.order_by("post__position", "number"), lambda part: part.post):
        bodies += _add_post(document, post, list(of_post), totals)
    source = "\n\n".join(body.source for body in bodies if body.source)
    return document | {0: Passage(0, None, frame="".join(body.frame for body in bodies), source=source)}


def _add_post(document: Document, post: Post, parts: list[Part], totals: Totals) -> list[Passage]:
    """Add a post's secrets to the document. Returns what the post puts in its body."""
    numbers = {part.number: number for number, part in enumerate(parts, max(document, default=0) + 1)}
    public_bodies = {part.number for part in parts if part.inside is None and not post.cap}
    bodies = []
    for part in parts:
        number = numbers[part.number]
        passage = _passage(part, post, totals).renumbered(numbers)
        if part.number in public_bodies:
            bodies.append(passage)
        elif part.inside is None:
            document[number] = replace(passage, number=number, inside=0, kind=PartKind.PRIVATE.value)
            frame = f'<p dir="auto">{markers.html_marker(markers.HOLE, number)}</p>'
            bodies.append(Passage(0, None, frame=frame, source=markers.marker(markers.HOLE, number)))
        else:
            inside = 0 if part.inside in public_bodies else numbers[part.inside]
            document[number] = replace(passage, number=number, inside=inside)
    return bodies


def _passage(part: Part, post: Post, totals: Totals) -> Passage:
    """Dice leave their number in the sentence. Other commands leave nothing, as their cards stay with the page."""

    def total(slot: re.Match[str]) -> str:
        in_a_sentence = slot[1] in (markers.DICE, "span")
        return totals.get((post.pk, int(slot[2])), "") if in_a_sentence else ""

    source = markers.SLOTS.sub(total, part.source)
    frame = markers.HTML_SLOTS.sub(total, part.frame or part.html)
    if part.inside is None:
        source = source.strip()
        if part.html and post.persona and not post.persona.hidden:
            source = f"{post.persona.name}:\n\n{source}"
            frame = f'<p dir="auto">{escape(post.persona.name)}:</p>{frame}'
    audience = post.audience_of(part)
    return Passage(part.number, part.inside, part.kind, part.label, frame, audience, source, part.opener, part.closer)
