"""From the text that a writer saves to the page's new parts, with the secrets that they could not see put back."""

import re
from collections import defaultdict
from dataclasses import replace

from django.http import Http404

from campaigns import audiences
from campaigns.models import Member
from threads.markup import holes, markers, slips, to_text
from threads.markup.commands import lift_commands
from threads.markup.links import HTML_PICTURES
from threads.markup.people import People, Person
from threads.markup.pieces import LANGUAGE, NOTE, PRIVATE, SECRET_ROLL, Piece
from threads.markup.secrets import cut_secrets
from threads.markup.typed_text import clean_markup, code_spans, excerpt, refuse
from threads.markup.whispers import cut_whispers
from threads.mention_index import times_written
from threads.models import Picture
from threads.pictures import access_picture, visible_pictures
from threads.post_store import MOST_PARTS
from threads.prepared_posts import (
    Prepared,
    PreparedPart,
    parts_of,
    people_known_to,
    picture_tokens,
    place_pictures,
    render_parts,
)
from threads.search_words import index_words
from threads.world.document import Document, Passage
from threads.world.gap_places import follow_gaps
from threads.world.own_text import Gap, OwnText

MOST_PICTURES = 100
# What a label has before its readers or its language.
_LABEL_START = re.compile("^(?:Private to|Note to|In) ")


def rewrite(*, member: Member, name: str, document: Document, seen: OwnText, text: str) -> Prepared:
    """`seen` is the member's own text of the document. Whatever is refused is refused for their own words alone."""
    text = clean_markup(text)
    _check_code(seen, text)
    people = people_known_to(member)
    pieces = _cut(text, people)
    _settle_readers(member, pieces, seen)
    # A secret may be written for someone who can't see the page yet.
    parts = parts_of(pieces, audiences.EVERYONE, member, audiences.EVERYONE, people)
    written = times_written(passage.frame for passage in document.values() if member.hears(passage.audience))
    render_parts(member, parts, pieces, people, name, written)
    pictures = _pictures(member, picture_tokens(parts))
    unseen: list[PreparedPart] = []
    if seen.gaps:
        as_typed = _as_shown(parts)
        for apart in (False, True):
            mended = _Mended(document, parts)
            mended.put_back(follow_gaps(seen, text, apart=apart))
            render_parts(member, mended.parts, mended.pieces, people, name, written)
            # New formatting round a hole can leave a seam, which a paragraph of its own does not.
            if _as_shown(mended.parts) == as_typed:
                break
        parts = mended.parts
        unseen = mended.unseen
        _link_pictures(member, unseen)
    place_pictures(parts, pictures)
    for part in parts:
        # A page is no news, so it calls nobody.
        part.mentions = set()
    return Prepared([*parts, *unseen], slots=[], cap=audiences.EVERYONE, source=text, html="")


def _check_code(seen: OwnText, text: str) -> None:
    """Others' edits can leave a secret inside code in this writer's text. Saved like that, it would be public."""
    for start, end in code_spans(text):
        for secret in seen.secrets:
            if secret.opener + secret.passage.source.partition(f"<{markers.SIGN}")[0] in text[start:end]:
                raise refuse(f"“{excerpt(secret.opener)}” is inside code, where it would hide nothing. Move it out.")


def _cut(text: str, people: People) -> list[Piece]:
    pieces = cut_secrets(text, people)
    cut_whispers(pieces, people)
    lift_commands(pieces, None)
    for piece in pieces:
        if piece.kind != SECRET_ROLL:
            slips.check_whispers(piece.source, people)
    # A /gmroll rolls nothing here, and its line is still secret. One that is a secret already needs no second.
    for piece in pieces[1:]:
        if markers.HOLES.fullmatch(piece.source) and pieces[piece.holes[0]].kind == SECRET_ROLL:
            piece.source = pieces[piece.holes[0]].source
    return pieces


def _settle_readers(member: Member, pieces: list[Piece], seen: OwnText) -> None:
    """A secret whose tag is left alone keeps its readers. A player's new one says that they read it too."""
    by_tag: dict[str, list[Passage]] = defaultdict(list)
    for secret in seen.secrets:
        by_tag[secret.opener].append(secret.passage)
    for piece in pieces[1:]:
        tagged_so = by_tag[piece.opener]
        unchanged = [old for old in tagged_so if _own_words(old.source) == _own_words(piece.source)]
        if earlier := unchanged or tagged_so:
            piece.settled_audience = earlier[0].audience
            for old in earlier:
                piece.settled_audience = audiences.intersection(piece.settled_audience, old.audience)
            if piece.kind == earlier[0].kind and _LABEL_START.match(earlier[0].label):
                _label_as(piece, earlier[0].label)
        elif piece.kind == PRIVATE and not member.is_gm and not _names(piece, member):
            piece.readers = [*piece.readers, Person(member.name, (member.seat,))]


def _names(piece: Piece, member: Member) -> bool:
    return any(member.seat in reader.seats for reader in piece.readers)


def _own_words(source: str) -> list[str]:
    return markers.HOLES.sub("", source).split()


def _label_as(piece: Piece, label: str) -> None:
    piece.language = _LABEL_START.sub("", label)
    piece.readers = [Person(piece.language)]


def _as_shown(parts: list[PreparedPart]) -> list[str]:
    return [markers.HTML_HOLES.sub("", holes.close_holes(holes.with_notices(part.frame, {}), {})) for part in parts]


def _pictures(member: Member, tokens: set[str]) -> dict[str, Picture]:
    if len(tokens) > MOST_PICTURES:
        raise refuse(f"A page can hold {MOST_PICTURES} pictures. Split it in two.")
    pictures = {picture.token: picture for picture in visible_pictures(member).filter(token__in=tokens)}
    for token in sorted(tokens - pictures.keys()):
        try:
            # It may be in an earlier version.
            pictures[token] = access_picture(member, token)
        except Http404:
            raise refuse(f"There is no picture:{token} in this campaign. Upload it again.") from None
    return pictures


def _link_pictures(member: Member, unseen: list[PreparedPart]) -> None:
    pictures = list(Picture.objects.filter(campaign_id=member.campaign_id, token__in=picture_tokens(unseen)))
    for part in unseen:
        tokens = HTML_PICTURES.findall(part.html)
        part.pictures = [picture for picture in pictures if picture.token in tokens]


class _Mended:
    """Copies of a writer's parts, in which holes are opened for the secrets that they could not see."""

    def __init__(self, document: Document, parts: list[PreparedPart]) -> None:
        self.document = document
        self.parts = [replace(part, piece=replace(part.piece)) for part in parts]
        self.by_number = {part.number: part for part in self.parts}
        self.pieces = [Piece(PRIVATE) for _ in range(max(self.by_number) + 1)]
        for part in self.parts:
            self.pieces[part.number] = part.piece
        self.unseen: list[PreparedPart] = []

    def put_back(self, gaps: list[Gap]) -> None:
        spots = []
        for gap in gaps:
            secrets = [self.document[int(number)] for number in markers.HOLES.findall(gap.taken)]
            readers = audiences.union(secret.audience for secret in secrets)
            part, at = self._spot(self.by_number[0], gap.at, readers)
            numbers = {secret.number: self._carry(secret, part) for secret in secrets}
            spots.append((at, part, Passage(0, None, source=gap.taken).renumbered(numbers).source))
        if len(self.pieces) > MOST_PARTS:
            raise refuse("This page can't grow any longer. Split it in two.")
        spots.sort(key=lambda spot: spot[0])
        # From the end, so that the offsets of the others hold.
        for at, part, taken in reversed(spots):
            part.piece.source = part.piece.source[:at] + taken + part.piece.source[at:]

    def _typed_length(self, part: PreparedPart) -> int:
        piece = part.piece
        own = len(piece.opener + markers.HOLES.sub("", piece.source) + piece.closer)
        return own + sum(self._typed_length(self.by_number[number]) for number in piece.holes)

    def _spot(self, part: PreparedPart, at: int, readers: str) -> tuple[PreparedPart, int]:
        """The part and the offset in its source for an offset in its typed text. No secret may cost them readers."""
        for hole in markers.HOLES.finditer(part.piece.source):
            if at <= hole.start():
                break
            inner = self.by_number[int(hole[1])]
            length = self._typed_length(inner)
            if at < hole.start() + length:
                inner_at = at - hole.start() - len(inner.piece.opener)
                in_its_words = 0 <= inner_at <= length - len(inner.piece.opener + inner.piece.closer)
                if in_its_words and audiences.covers(inner.audience, readers):
                    return self._spot(inner, inner_at, readers)
                return part, hole.end()
            at += len(hole[0]) - length
        return part, at

    def _carry(self, secret: Passage, outer: PreparedPart) -> int:
        """Add the secret as it is stored, with those inside it. Returns its new number."""
        piece = Piece(secret.kind, opener=secret.opener, closer=secret.closer)
        part = PreparedPart(len(self.pieces), outer.number, piece, secret.audience, secret.label)
        self.pieces.append(piece)
        self.unseen.append(part)
        _label_as(piece, secret.label)
        knew_of_it = self.document[secret.inside or 0].audience
        if secret.kind in (NOTE, LANGUAGE) and not audiences.covers(knew_of_it, outer.audience):
            # Its notice would be read by people who knew nothing of it. Without tags, it is given new ones.
            piece.kind, piece.opener, piece.closer = PRIVATE, "", ""
        secret = secret.renumbered({number: self._carry(self.document[number], part) for number in secret.holes})
        piece.source = secret.source
        part.frame = secret.frame
        part.html = holes.close_holes(part.frame, {})
        part.text = to_text(part.html)
        part.words = index_words(part.text)
        return part.number
