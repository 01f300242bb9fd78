"""Cutting out secret tags. This runs before Markdown, so no quirk of formatting can expose one."""

import re
from dataclasses import dataclass, field

from rulebook import names
from threads.markup import slips
from threads.markup.people import People
from threads.markup.pieces import BODY, LANGUAGE, NOTE, PRIVATE, Piece, add_piece
from threads.markup.typed_text import excerpt, refuse, shadow

MOST_DEPTH = 5

_TOKEN = re.compile(
    # An opening tag, which goes on in one of two ways:
    r"\[ *+(?P<kind>private|note|language)"
    # [private=Rook]
    r"(?: *+=(?P<names>[^\[\]\n]{0,400})\]"
    # [private to Rook], [language Elvish] or the short form "[private to Rook:", but not [language barrier]
    r"|(?:(?<=language) ++(?!barrier)| ++to\b)(?P<spelt>[^\[\]\n:]{0,400})(?P<end>[:\]]))"
    # [/private]
    r"|\[ *+/ *+(?P<closes>private|note|language) *+\]"
    # Any other bracket, which may end a short form
    r"|[\[\]]",
    re.IGNORECASE,
)


@dataclass
class _Open:
    piece: Piece
    chunks: list[str] = field(default_factory=list)
    # For `[Private to A: …]`, which a bare bracket closes: how many brackets are open.
    brackets: int | None = None


def cut_secrets(text: str, people: People) -> list[Piece]:
    """The body first, then each secret."""
    slips.check_tildes(text)
    plain = shadow(text)
    pieces = [Piece(BODY)]
    stack = [_Open(pieces[0])]
    at = 0
    for token in _TOKEN.finditer(plain):
        top = stack[-1]
        is_bare_bracket = not token["kind"] and not token["closes"]
        if is_bare_bracket and not _ends_short_form(top, token[0]):
            continue
        top.chunks.append(text[at : token.start()])
        typed = text[token.start() : token.end()]
        at = token.end()
        if token["kind"]:
            if len(stack) > MOST_DEPTH:
                raise refuse(f"Secrets can sit {MOST_DEPTH} deep inside each other. Is a closing tag missing?")
            stack.append(_open(token, typed, people))
            continue
        _check_closer(top, (token["closes"] or "").lower(), typed)
        stack.pop()
        top.piece.source = "".join(top.chunks)
        top.piece.closer = typed
        if not top.piece.source.strip():
            raise refuse(f"There is nothing inside “{excerpt(top.piece.opener)}”. Put the secret before “{typed}”.")
        stack[-1].chunks.append(add_piece(pieces, top.piece))
    if len(stack) > 1:
        raise refuse(f"“{excerpt(stack[-1].piece.opener)}” is never closed. End the secret with {_closer(stack[-1])}")
    pieces[0].source = "".join(stack[0].chunks) + text[at:]
    for piece in pieces:
        slips.check_tags(piece.source, people)
    _check_short_forms(pieces)
    return pieces


def _ends_short_form(top: _Open, bracket: str) -> bool:
    """Count this bracket, and say whether it balances the one that opened the secret."""
    if top.brackets is None:
        return False
    top.brackets += 1 if bracket == "[" else -1
    return top.brackets == 0


def _open(token: re.Match[str], typed: str, people: People) -> _Open:
    # Matching without case also lets in the Turkish ı and İ.
    kind = token["kind"].casefold().replace("ı", "i").replace("i\u0307", "i")
    piece = Piece(kind, opener=typed)
    named = (token["names"] or token["spelt"] or "").strip()
    if names.fold(named) and piece.kind == LANGUAGE:
        piece.language, piece.readers = people.speakers(named.strip("\"'‘’ "))
    elif piece.kind in (PRIVATE, NOTE):
        piece.readers = people.find_all(named)
    if not piece.readers:
        example = "Elvish" if piece.kind == LANGUAGE else "GM"
        raise refuse(f"“{excerpt(typed)}” names nobody. Write it like [{piece.kind}={example}].")
    if token["end"] == ":":
        return _Open(piece, brackets=1)
    return _Open(piece)


def _closer(top: _Open) -> str:
    if top.brackets is None:
        return f"[/{top.piece.kind}]"
    return "]"


def _check_closer(top: _Open, kind: str, typed: str) -> None:
    if top.piece.kind == BODY:
        raise refuse(f"“{typed}” closes nothing. Check the tag that starts the secret: it should be like [{kind}=…].")
    if kind and (kind != top.piece.kind or top.brackets is not None):
        raise refuse(f"“{excerpt(top.piece.opener)}” must be closed with {_closer(top)} before “{typed}”.")


def _has_spare_bracket(piece: Piece) -> bool:
    plain = shadow(piece.source)
    return plain.count("]") > plain.count("[")


def _check_short_forms(pieces: list[Piece]) -> None:
    """A bracket left over suggests that one inside a short secret, such as a smiley's, ended it early."""
    short_forms = [piece for piece in pieces if len(piece.closer) == 1]
    if short_forms and any(_has_spare_bracket(piece) for piece in pieces):
        short = short_forms[0]
        raise refuse(
            f"It isn't clear which ] ends “{excerpt(short.opener)}”. Use [{short.kind}=…] and [/{short.kind}] instead."
        )
