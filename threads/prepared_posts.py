"""From typed text to parts that are ready to store: all that can be refused, before anything is written."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime

from campaigns import audiences
from campaigns.access import visible_personas
from campaigns.models import Member, Persona
from campaigns.packs import pack_of
from rulebook import names
from threads.markup import holes, markers, page_links, slips
from threads.markup.commands import lift_commands
from threads.markup.links import HTML_PICTURES
from threads.markup.people import People, Person
from threads.markup.pieces import BODY, LANGUAGE, NOTE, PRIVATE, SECRET_ROLL, Piece, enclose
from threads.markup.plain_text import to_text
from threads.markup.renderer import render_source
from threads.markup.secrets import cut_secrets
from threads.markup.typed_text import clean_markup, refuse
from threads.markup.whispers import cut_whispers
from threads.models import Picture, Thread
from threads.models.world import name_key
from threads.pictures import visible_pictures
from threads.post_foot import UNKNOWN_SPEAKER
from threads.post_views import VisiblePart, assemble, dress
from threads.readers import people_in
from threads.search_words import index_words
from threads.world.links import Offer, PageLinks, times_for_new_links

MOST_PICTURES = 20
MOST_LINKS = 1000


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
    # Its HTML with a hole for each secret inside it. `html` has those holes closed.
    frame: str = ""
    html: str = ""
    text: str = ""
    mentions: set[int] = field(default_factory=set)
    pictures: list[Picture] = field(default_factory=list)
    # For the search index.
    words: str = ""


@dataclass(frozen=True)
class Prepared:
    """`parts` has the body first, and each secret after the part that it sits in."""

    parts: list[PreparedPart]
    slots: list[Slot]
    # See Post.cap.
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
    """Whom the member can name in a secret or a mention. They are fetched only if the text names someone."""

    def load() -> list[Person]:
        seated = list(Member.objects.filter(campaign_id=member.campaign_id, left_at=None))
        seats_by_owner: dict[int | None, tuple[int, ...]] = {other.pk: (other.seat,) for other in seated}
        gm_seats = tuple(other.seat for other in seated if other.is_gm)
        people = [Person("GM", gm_seats, title=pack_of(member.campaign).gm.name)]
        personas = visible_personas(member).order_by("name").values_list("name", "owner_id", "hidden", "languages")
        for name, owner_id, hidden, languages in personas:
            people.append(Person(name, seats_by_owner.get(owner_id, ()), True, hidden, tuple(languages)))
        for other in seated:
            if other.name != "GM":
                people.append(Person(other.name, (other.seat,)))
        return people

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
    private_to: str | None = None,
    settled: Mapping[str, str] | None = None,
    written: dict[str, datetime] | None = None,
) -> Prepared:
    """Nobody outside `audience` may read any of the post.

    - `author`: for a member who is editing another's.
    - `private_to`: an audience. The whole text becomes a secret of theirs.
    - `settled`: by opening tag, the audiences of secrets that were given their readers earlier.
    - `written`: by `name_key`, when the names in an edited text were first linked to.
    """
    author = author or member
    # Writers can always read their own posts.
    cap = audiences.union([audience, audiences.of_seats([author.seat])])
    people = people_known_to(member)
    text = clean_markup(text)

    pieces = cut_secrets(text, people)
    cut_whispers(pieces, people)
    for piece in pieces:
        piece.settled_audience = (settled or {}).get(piece.opener)
    if private_to is not None:
        readers = people_in(member, private_to, besides=author) or [people.find("GM")]
        enclose(pieces, readers).settled_audience = private_to
    commands = lift_commands(pieces, read_command if thread.runs_commands else None)
    for piece in pieces:
        if piece.kind != SECRET_ROLL:
            slips.check_whispers(piece.source, people)
    for command in commands:
        # A command's label is shown on its card, to all who see the roll.
        slips.check_whispers(command.text.removeprefix("/"), people)

    parts = parts_of(pieces, cap, author, thread.place.audience, people)
    render_parts(member, parts, pieces, people, _speaker(author, persona), written)
    _attach_pictures(member, parts)

    audience_of_part = {part.number: part.audience for part in parts}
    slots = []
    for number, command in enumerate(commands):
        slots.append(Slot(number, command.text, command.inline, audience_of_part[command.piece]))
    everything = [VisiblePart(part.number, part.inside, part.piece.kind, part.label, part.frame) for part in parts]
    whole = assemble(everything)
    linked = PageLinks(member, [whole]).resolved(whole, Offer.ALL if member.plays else Offer.NONE)
    html = dress(linked, member.campaign_id, persona)
    return Prepared(parts, slots, cap, text, html)


def parts_of(pieces: list[Piece], cap: str, author: Member, in_scene: str, people: People) -> list[PreparedPart]:
    body = PreparedPart(number=0, inside=None, piece=pieces[0], audience=cap, label="Private" if cap else "")
    parts = [body]
    # The list grows as it is walked, so each secret is reached after the part that it sits in.
    for outer in parts:
        for number in outer.piece.holes:
            secret = pieces[number]
            audience = _audience(secret, outer.audience, author, in_scene, people)
            parts.append(PreparedPart(number, outer.number, secret, audience, label_of(secret)))
    return parts


def _speaker(author: Member, persona: Persona | None) -> str:
    """The name that /me stands for. It is stored in the text, so it must not be a hidden character's."""
    if persona is None:
        return author.name
    if persona.hidden:
        return UNKNOWN_SPEAKER
    return persona.name


def _audience(piece: Piece, outer: str, author: Member, in_scene: str, people: People) -> str:
    """Who reads a secret: its writer and those whom it names, if they can read the text around it."""
    if piece.settled_audience is not None:
        return audiences.intersection(outer, piece.settled_audience)
    if piece.kind in (PRIVATE, NOTE):
        gms = people.find("GM").seats
        for reader in piece.readers:
            their_seats = audiences.of_seats(seat for seat in reader.seats if seat not in gms)
            if not audiences.covers(in_scene, their_seats):
                raise refuse(f"{reader.name} is not in this scene, and so couldn't read that.")
            if not audiences.covers(outer, their_seats):
                raise refuse(f"{reader.name} can't read the text around that secret. Move it outside.")
    seats = [author.seat]
    for reader in piece.readers:
        seats += reader.seats
    return audiences.intersection(outer, audiences.of_seats(seats))


def named(readers: Sequence[Person]) -> str:
    shown_names = []
    for reader in readers:
        name = "someone" if reader.hidden else reader.title or reader.name
        if name not in shown_names:
            shown_names.append(name)
    return names.join(shown_names)


def label_of(piece: Piece) -> str:
    if piece.kind == LANGUAGE:
        return f"In {piece.language}"
    if piece.kind in (PRIVATE, NOTE):
        return f"{piece.kind.capitalize()} to {named(piece.readers)}"
    return "Secret roll"


def _notice(piece: Piece) -> str:
    """What those who can't read a secret see in its place."""
    if piece.kind == NOTE:
        return f"(A note is passed to {named(piece.readers)}.)"
    if piece.kind == LANGUAGE:
        return f"(Something in {piece.language}.)"
    return ""


def render_parts(
    writer: Member,
    parts: list[PreparedPart],
    pieces: list[Piece],
    people: People,
    speaker: str,
    written: dict[str, datetime] | None = None,
) -> None:
    """`written` is as in `prepare`. New names are added to it, so that a second rendering is the same as the first."""
    notices = {number: _notice(piece) for number, piece in enumerate(pieces)}
    for part in parts:
        _render(part, people, speaker, notices)
    _date_links(writer, parts, {} if written is None else written)


def _render(part: PreparedPart, people: People, speaker: str, notices: dict[int, str]) -> None:
    source = part.piece.source
    if part.piece.kind != BODY and part.piece.quoted:
        # The `>` marks on its later lines belong to the quotation around the secret.
        source = re.sub(r"\n *>[> ]*", "\n", source)
    rendered = render_source(source.strip(), people, speaker, page_links=True)
    part.frame = holes.with_notices(rendered.html, notices)
    part.html = holes.close_holes(part.frame, {})
    part.text = to_text(part.html)
    part.words = index_words(part.text)
    part.mentions = rendered.mentions


def _date_links(writer: Member, parts: list[PreparedPart], written: dict[str, datetime]) -> None:
    if sum(part.html.count("<span data-link") for part in parts) > MOST_LINKS:
        raise refuse(f"That has more than {MOST_LINKS:,} links to pages. Split it in two.")
    keys = {name_key(name) for part in parts for name in page_links.undated_names(part.frame + part.html)}
    written |= times_for_new_links(writer, keys - written.keys())

    def time_of(name: str) -> datetime:
        return written[name_key(name)]

    for part in parts:
        part.frame = page_links.dated(part.frame, time_of)
        part.html = page_links.dated(part.html, time_of)


def picture_tokens(parts: list[PreparedPart]) -> set[str]:
    tokens: set[str] = set()
    for part in parts:
        tokens.update(HTML_PICTURES.findall(part.html))
    return tokens


def _attach_pictures(member: Member, parts: list[PreparedPart]) -> None:
    tokens = picture_tokens(parts)
    if not tokens:
        return
    if len(tokens) > MOST_PICTURES:
        raise refuse(f"A post can hold {MOST_PICTURES} pictures. Split it in two.")
    pictures = {picture.token: picture for picture in visible_pictures(member).filter(token__in=tokens)}
    if missing := tokens - pictures.keys():
        raise refuse(f"There is no picture:{min(missing)} in this campaign. Upload it again.")
    place_pictures(parts, pictures)


def place_pictures(parts: list[PreparedPart], pictures: Mapping[str, Picture]) -> None:
    def sized(tag: re.Match[str]) -> str:
        """With its room kept, a picture that loads late doesn't push the reader's place down the page."""
        picture = pictures[tag[1]]
        return f'{tag[0]} width="{picture.width}" height="{picture.height}"'

    for part in parts:
        part.frame = HTML_PICTURES.sub(sized, part.frame)
        part.html = HTML_PICTURES.sub(sized, part.html)
        part.pictures = [pictures[token] for token in set(HTML_PICTURES.findall(part.html))]
