"""A text cut up by who may read it."""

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

    @property
    def holes(self) -> list[int]:
        return [int(number) for number in markers.HOLES.findall(self.source)]


def add_piece(pieces: list[Piece], piece: Piece) -> str:
    """Add a secret to the list, and give the hole to leave in its place."""
    if len(pieces) > MOST_SECRETS:
        raise refuse(f"A post can hold {MOST_SECRETS} secrets. Split it in two.")
    pieces.append(piece)
    return markers.marker(markers.HOLE, len(pieces) - 1)
