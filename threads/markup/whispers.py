"""`/w Name words`, which is private to the end of its paragraph, since mail programs wrap long lines."""

import re

from rulebook.errors import Refusal
from threads.markup import markers, slips
from threads.markup.commands import lift_commands
from threads.markup.people import People, Person
from threads.markup.pieces import NOTE, PRIVATE, Piece, add_piece, opening_tag
from threads.markup.secrets import cut_secrets
from threads.markup.typed_text import LINE_PREFIX, clean_markup, excerpt, refuse, shadow

# Up to the name in "/w Rook", "!whisper to Rook" or "> - /w: Rook"
_WHISPER = re.compile(
    rf"^(?P<prefix>{LINE_PREFIX})(?P<word>[/!](?:whisper|w))(?=[ :@\"]|$):? *+(?:to +)?",
    re.IGNORECASE | re.MULTILINE,
)
# A blank line, or a line that starts a command: "/roll", "!r"
_END = r"\n[ >]*+(?:$|/|!(?:r|roll|w|whisper)\b)"
_PARAGRAPH_END = re.compile(_END, re.IGNORECASE | re.MULTILINE)
# In a list, the next item too: "- " or "2. "
_ITEM_END = re.compile(_END + r"|\n[ >]*+(?:[-*+•]|\d+[.)]) ", re.IGNORECASE | re.MULTILINE)
# "> /pm Rook" or "- /msg Rook": a slash in a quote or a list, other than a whisper's
_NESTED_SLASH = re.compile(rf"^(?! *+/){LINE_PREFIX}(/(?!(?:w|whisper)\b).{{0,20}})", re.IGNORECASE | re.MULTILINE)
# "Rook, Vega and Tom:"
_LIST = re.compile(r"([^\n:]{1,200}):")
# The ": " or ", " between the names and the words
_AFTER_NAMES = re.compile(r"[:,]? *")


def cut_whispers(pieces: list[Piece], people: People) -> None:
    for piece in list(pieces):
        piece.source = _cut(piece.source, pieces, people)


def has_secret(text: str, people: People) -> bool:
    """Whether any of the text is marked as a secret, well or badly."""
    try:
        pieces = cut_secrets(text, people)
        cut_whispers(pieces, people)
        slips.check_whispers(pieces[0].source, people)
    except Refusal:
        return True
    return len(pieces) > 1


def with_picture(text: str, picture: str) -> str:
    """The text and then a picture, which joins a whisper that the text ends in. static/js/editor.js does the same."""
    text = text.rstrip().replace("\r\n", "\n")
    plain = shadow(text)
    whispers = list(_WHISPER.finditer(plain))
    if whispers and not _PARAGRAPH_END.search(plain, whispers[-1].end()):
        return f"{text}\n{picture}"
    return f"{text}\n\n{picture}\n\n".lstrip()


def with_line_in_last_whisper(text: str, line: str, people: People) -> str:
    """The text with a command at the end of its last whisper, private part or note."""
    pieces = cut_secrets(clean_markup(text), people)
    cut_whispers(pieces, people)
    whispers = [pieces[number] for number in pieces[0].holes if pieces[number].kind in (PRIVATE, NOTE)]
    if not whispers:
        raise refuse("This post has no whisper for the move to go in. Write one, or change who the move is seen by.")
    whisper = whispers[-1]
    whisper.source = f"{whisper.source.rstrip()}\n\n{line}\n"
    if not whisper.closer.startswith("[/"):
        # A command's line would end a /w, so it is written with tags.
        whisper.opener = opening_tag(whisper.kind, [reader.name for reader in whisper.readers])
        whisper.closer = f"[/{whisper.kind}]"
    joined = _as_typed(pieces[0], pieces)
    # This finds out which pieces are quoted.
    lift_commands(pieces, None)
    if whisper.quoted:
        raise refuse("A move can't be made inside a quotation. Take the whisper out of it.")
    return joined


def _as_typed(piece: Piece, pieces: list[Piece]) -> str:
    source = markers.HOLES.sub(lambda hole: _as_typed(pieces[int(hole[1])], pieces), piece.source)
    return piece.opener + source + piece.closer


def _cut(source: str, pieces: list[Piece], people: People) -> str:
    plain = shadow(source)
    for line in _NESTED_SLASH.finditer(plain):
        slips.check_line(line[1])
    kept = []
    at = 0
    while command := _WHISPER.search(plain, at):
        start = command.start("word")
        readers, words_start = _readers(plain, command.end(), people)
        end = _whisper_end(plain, words_start, in_list=bool(command["prefix"].strip("> ")))
        whisper = Piece(PRIVATE, source[words_start:end], opener=source[start:words_start], readers=readers)
        if not whisper.source.strip():
            raise refuse(f"“{excerpt(whisper.opener)}” has no words. Put them on the same line, after the name.")
        kept += [source[at:start], add_piece(pieces, whisper)]
        at = end
    return "".join(kept) + source[at:]


def _whisper_end(plain: str, start: int, *, in_list: bool) -> int:
    pattern = _ITEM_END if in_list else _PARAGRAPH_END
    if ending := pattern.search(plain, start):
        return ending.start()
    return len(plain)


def _readers(plain: str, at: int, people: People) -> tuple[list[Person], int]:
    """The readers named at `at`, and where the words begin.

    In "/w Rook, Vega lied" Vega is not a reader. A list ends with a colon or has no spaces: "/w Rook,Vega run".
    """
    listed = _LIST.match(plain, at)
    if listed and all(people.called(name) for name in re.split(r"[,&]| and ", listed[1])):
        return people.find_all(listed[1]), _words_start(plain, listed.end() - 1)
    readers = []
    while True:
        if plain.startswith("@", at):
            at += 1
        name, at = people.name_at(plain, at)
        if not name:
            raise refuse("That whisper names nobody. Write /w Name and then the words.")
        readers.append(people.find(name))
        if not re.match(r",\S", plain[at : at + 2]):
            return list(dict.fromkeys(readers)), _words_start(plain, at)
        at += 1


def _words_start(plain: str, at: int) -> int:
    gap = _AFTER_NAMES.match(plain, at)
    return gap.end() if gap else at
