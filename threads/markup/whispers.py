"""`/w Name words`, which is private to the end of its paragraph, since mail programs wrap long lines."""

import re

from threads.markup import slips
from threads.markup.people import People, Person
from threads.markup.pieces import PRIVATE, Piece, add_piece
from threads.markup.typed_text import LINE_PREFIX, excerpt, refuse, shadow

_WHISPER = re.compile(
    rf"^(?P<prefix>{LINE_PREFIX})(?P<word>[/!](?:whisper|w))(?=[ :@\"]|$):? *+(?:to +)?",
    re.IGNORECASE | re.MULTILINE,
)
_END = r"\n[ >]*+(?:$|/|!(?:r|roll|w|whisper)\b)"
_PARAGRAPH_END = re.compile(_END, re.IGNORECASE | re.MULTILINE)
_ITEM_END = re.compile(_END + r"|\n[ >]*+(?:[-*+•]|\d+[.)]) ", re.IGNORECASE | re.MULTILINE)
_NESTED_SLASH = re.compile(rf"^(?! *+/){LINE_PREFIX}(/(?!(?:w|whisper)\b).{{0,20}})", re.IGNORECASE | re.MULTILINE)
_LIST = re.compile(r"([^\n:]{1,200}):")
_AFTER_NAMES = re.compile(r"[:,]? *")


def cut_whispers(pieces: list[Piece], people: People) -> None:
    for piece in list(pieces):
        piece.source = _cut(piece.source, pieces, people)


def _cut(source: str, pieces: list[Piece], people: People) -> str:
    plain = shadow(source)
    for line in _NESTED_SLASH.finditer(plain):
        slips.check_line(line[1])
    kept, at = [], 0
    while found := _WHISPER.search(plain, at):
        readers, start = _readers(plain, found.end(), people)
        ending = (_ITEM_END if found["prefix"].strip("> ") else _PARAGRAPH_END).search(plain, start)
        end = ending.start() if ending else len(source)
        whisper = Piece(PRIVATE, source[start:end], opener=source[found.start("word") : start], readers=readers)
        if not whisper.source.strip():
            raise refuse(f"“{excerpt(whisper.opener)}” has no words. Put them on the same line, after the name.")
        kept += [source[at : found.start("word")], add_piece(pieces, whisper)]
        at = end
    return "".join(kept) + source[at:]


def _readers(plain: str, at: int, people: People) -> tuple[list[Person], int]:
    """In "/w Rook, Vega lied" Vega is not a reader. A list ends with a colon or has no spaces."""
    listed = _LIST.match(plain, at)
    if listed and all(people.called(name) for name in re.split(r",| and ", listed[1])):
        return people.find_all(listed[1]), _skip(plain, listed.end() - 1)
    readers = []
    while True:
        name, at = people.name_at(plain, at + plain.startswith("@", at))
        if not name:
            raise refuse("That whisper names nobody. Write /w Name and then the words.")
        readers.append(people.find(name))
        if not re.match(r",\S", plain[at : at + 2]):
            return list(dict.fromkeys(readers)), _skip(plain, at)
        at += 1


def _skip(plain: str, at: int) -> int:
    gap = _AFTER_NAMES.match(plain, at)
    return gap.end() if gap else at
