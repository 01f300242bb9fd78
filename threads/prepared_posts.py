"""From typed text to parts that are ready to store: all that can be refused, before anything is written."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from campaigns import audiences
from campaigns.access import visible_personas
from campaigns.models import Member, Persona
from rulebook import names
from threads.markup import holes, markers, slips
from threads.markup.commands import lift_commands
from threads.markup.links import HTML_PICTURES
from threads.markup.people import People, Person
from threads.markup.pieces import BODY, LANGUAGE, NOTE, PRIVATE, SECRET_ROLL, Piece
from threads.markup.plain_text import to_text
from threads.markup.renderer import render_source
from threads.markup.secrets import cut_secrets
from threads.markup.typed_text import clean_markup, refuse
from threads.markup.whispers import cut_whispers
from threads.models import Picture, Thread
from threads.pictures import visible_pictures
from threads.post_views import UNKNOWN_SPEAKER, Shown, assemble, dress

MOST_PICTURES = 20


@dataclass(frozen=True)
class Slot:
    """A command line, or the inside of `[[…]]`."""

    number: int
    text: str
    inline: bool
    audience: str


@dataclass
class PreparedPart:
    number: int
    inside: int | None
    piece: Piece
    audience: str
    label: str
    frame: str = ""
    html: str = ""
    text: str = ""
    mentions: set[int] = field(default_factory=set)
    pictures: list[Picture] = field(default_factory=list)


@dataclass(frozen=True)
class Prepared:
    """`parts` has the body first, and each secret after the part that it sits in."""

    parts: list[PreparedPart]
    slots: list[Slot]
    cap: str
    source: str
    # All of it as its writer will see it, with slot markers.
    html: str

    @property
    def audience(self) -> str:
        """Everyone who has something to read in it."""
        return audiences.union(part.audience for part in self.parts if part.html)

    @property
    def has_prose(self) -> bool:
        return any(markers.fill_text(part.text, {}) for part in self.parts)


def people_known_to(member: Member) -> People:
    def load() -> list[Person]:
        seated = list(Member.objects.filter(campaign_id=member.campaign_id, left_at=None))
        seats = {one.pk: (one.seat,) for one in seated}
        characters = [
            Person(one.name, seats.get(one.owner_id or 0, ()), True, one.hidden, tuple(one.languages))
            for one in visible_personas(member).order_by("name")
        ]
        gms = Person("GM", tuple(one.seat for one in seated if one.is_gm))
        return [gms, *characters, *(Person(one.name, (one.seat,)) for one in seated if one.name != "GM")]

    return People(load)


def prepare(
    *,
    member: Member,
    thread: Thread,
    text: str,
    persona: Persona | None,
    read_command: Callable[[str], bool],
    audience: str = audiences.EVERYONE,
    author: Member | None = None,
) -> Prepared:
    """`audience` caps the whole post. `author` is for a member who is editing another's."""
    author = author or member
    cap = audience and audiences.union([audience, audiences.of_seats([author.seat])])
    people = people_known_to(member)
    text = clean_markup(text)
    pieces = cut_secrets(text, people)
    cut_whispers(pieces, people)
    commands = lift_commands(pieces, read_command if thread.runs_commands else None)
    for piece in pieces:
        if piece.kind != SECRET_ROLL:
            slips.check_whispers(piece.source, people)
    parts = [PreparedPart(0, None, pieces[0], cap, "Private" if cap else "")]
    for outer in parts:
        for number in outer.piece.holes:
            heard = _audience(pieces[number], outer.audience, author, thread, people)
            parts.append(PreparedPart(number, outer.number, pieces[number], heard, label_of(pieces[number])))
    speaker = author.name if persona is None else UNKNOWN_SPEAKER if persona.hidden else persona.name
    notices = {number: _notice(piece) for number, piece in enumerate(pieces)}
    for part in parts:
        _render(part, people, speaker, notices)
    _attach_pictures(member, parts)
    heard_in = {part.number: part.audience for part in parts}
    slots = [Slot(number, one.text, one.inline, heard_in[one.piece]) for number, one in enumerate(commands)]
    html = assemble([Shown(part.number, part.inside, part.piece.kind, part.label, part.frame) for part in parts])
    return Prepared(parts, slots, cap, text, dress(html, member.campaign_id, persona))


def _audience(piece: Piece, outer: str, author: Member, thread: Thread, people: People) -> str:
    if piece.kind in (PRIVATE, NOTE):
        gms = people.find("GM").seats
        for reader in piece.readers:
            seats = audiences.of_seats(seat for seat in reader.seats if seat not in gms)
            if not audiences.covers(thread.place.audience, seats):
                raise refuse(f"{reader.name} is not in this scene, and so couldn't read that.")
            if not audiences.covers(outer, seats):
                raise refuse(f"{reader.name} can't read the text around that secret. Move it outside.")
    named = audiences.of_seats([author.seat, *(seat for reader in piece.readers for seat in reader.seats)])
    return audiences.intersection(outer, named)


def named(readers: Sequence[Person]) -> str:
    return names.join(dict.fromkeys("someone" if one.hidden else one.name for one in readers))


def label_of(piece: Piece) -> str:
    if piece.kind == LANGUAGE:
        return f"In {piece.language}"
    if piece.kind in (PRIVATE, NOTE):
        return f"{piece.kind.capitalize()} to {named(piece.readers)}"
    return "Secret roll"


def _notice(piece: Piece) -> str:
    if piece.kind == NOTE:
        return f"(A note is passed to {named(piece.readers)}.)"
    return f"(Something in {piece.language}.)" if piece.kind == LANGUAGE else ""


def _render(part: PreparedPart, people: People, speaker: str, notices: dict[int, str]) -> None:
    source = part.piece.source
    if part.piece.kind != BODY:
        source = re.sub(r"\n *>[> ]*", "\n", source) if part.piece.quoted else source
    rendered = render_source(source.strip(), people, speaker)
    part.frame = holes.with_notices(rendered.html, notices)
    part.html = holes.close_holes(part.frame, {})
    part.text = to_text(part.html)
    part.mentions = rendered.mentions


def _attach_pictures(member: Member, parts: list[PreparedPart]) -> None:
    tokens = {token for part in parts for token in HTML_PICTURES.findall(part.html)}
    if len(tokens) > MOST_PICTURES:
        raise refuse(f"A post can hold {MOST_PICTURES} pictures. Split it in two.")
    found = {picture.token: picture for picture in visible_pictures(member).filter(token__in=tokens)} if tokens else {}
    if missing := tokens - found.keys():
        raise refuse(f"There is no picture:{min(missing)} in this campaign. Upload it again.")

    def sized(tag: re.Match[str]) -> str:
        """With its room kept, a picture that loads late doesn't push the reader's place down the page."""
        return f'{tag[0]} width="{found[tag[1]].width}" height="{found[tag[1]].height}"'

    for part in parts:
        part.frame, part.html = HTML_PICTURES.sub(sized, part.frame), HTML_PICTURES.sub(sized, part.html)
        part.pictures = [found[token] for token in set(HTML_PICTURES.findall(part.html))]
