"""A text cut up by who may read it."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field

from threads.markup import markers
from threads.markup.people import Person
from threads.markup.typed_text import refuse

BODY = "body"
PRIVATE = "private"
NOTE = "note"
LANGUAGE = "language"
SECRET_ROLL = "gmroll"

MOST_SECRETS = 100


@dataclass
class Piece:
    """`source` has a hole for each piece inside it, numbered by that piece's place in the list."""

    kind: str
    source: str = ""
    opener: str = ""
    closer: str = ""
    readers: list[Person] = field(default_factory=list)
    language: str = ""
    quoted: bool = False
    commands: dict[int, str] = field(default_factory=dict)
    # Who reads it, if that does not follow from `readers` as they are today.
    settled_audience: str | None = None

    @property
    def holes(self) -> list[int]:
        return [int(number) for number in markers.HOLES.findall(self.source)]


def add_piece(pieces: list[Piece], piece: Piece) -> str:
    """Add a secret to the list, and give the hole to leave in its place."""
    if len(pieces) > MOST_SECRETS:
        raise refuse(f"A post can hold {MOST_SECRETS} secrets. Split it in two.")
    pieces.append(piece)
    return markers.marker(markers.HOLE, len(pieces) - 1)


def opening_tag(kind: str, reader_names: Iterable[str]) -> str:
    # These characters would end the tag or split a name.
    listed = ", ".join(re.sub(r"[\[\],;`\\]", " ", name) for name in reader_names)
    return f"[{kind}={listed}]"


def enclose(pieces: list[Piece], readers: list[Person]) -> Piece:
    """Put the whole body into a new secret, just as if it had been typed between tags."""
    body = pieces[0]
    opener = opening_tag(PRIVATE, [reader.name for reader in readers])
    secret = Piece(PRIVATE, f"\n{body.source}\n", opener=opener, closer=f"[/{PRIVATE}]", readers=readers)
    body.source = add_piece(pieces, secret)
    return secret
