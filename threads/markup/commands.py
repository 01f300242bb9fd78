"""Lifting commands and `[[dice]]` out of the text, which keeps a numbered slot for each."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field

from rulebook import names
from threads.markup import markers, slips
from threads.markup.pieces import SECRET_ROLL, Piece, add_piece
from threads.markup.typed_text import excerpt, refuse, shadow

MOST_SLOTS = 100
MOST_SLASH_LINES = 500

_HOLE = f"<{markers.SIGN}h[0-9]+>"
_TOKEN = re.compile(
    rf"(?:^|(?<=>)(?= *+/gm[-_ ]?roll)) *+(?P<line>(?:/|!(?:roll|r|gmroll)(?![^\W\d]))[^\n]*+)"
    r"|^ *+(?P<quoted>>)"
    r"|\[(?P<slash>/?)quote(?:[= ][^\]\n]{0,200})?\]"
    rf"|(?P<hole>{_HOLE})"
    rf"|\[\[(?P<dice>[^\[\]\n{markers.SIGN}]{{1,500}})\]\]"
    r"|\n",
    re.IGNORECASE | re.MULTILINE,
)
_OURS = re.compile(r"/(?:me|ooc)\b", re.IGNORECASE)
_SECRET_ROLL = re.compile(r"/\W*gm[\W_]*roll[: ]*(.*)", re.IGNORECASE)
_LOOKS_LIKE_DICE = re.compile(r"(?<![^\W\d])d *[0-9%]|(?<![^\W\d])df\b", re.IGNORECASE)


@dataclass(frozen=True)
class Command:
    text: str
    inline: bool
    piece: int


@dataclass
class _Lifter:
    pieces: list[Piece]
    read_command: Callable[[str], bool] | None
    found: list[Command] = field(default_factory=list)
    slash_lines: int = 0

    def lift(self, number: int) -> None:
        piece = self.pieces[number]
        source, plain = piece.source, shadow(piece.source)
        last_quote_end = plain.lower().rfind("[/quote]")
        kept, copied, at, quotes, quoted_line = [], 0, 0, 0, False
        while token := _TOKEN.search(plain, at):
            at, swap = token.end(), None
            quoted = piece.quoted or quoted_line or quotes > 0
            if token["line"]:
                start = token.start("line")
                swap = None if quoted else self._line(source[start:at], number)
                at = at if swap else start + 1
            elif token["dice"]:
                start = token.start()
                if self.read_command and not quoted and _LOOKS_LIKE_DICE.search(token["dice"]):
                    swap = self._slot(markers.DICE, source[start + 2 : at - 2].strip(), source[start:at], number)
            elif token["hole"]:
                inner = int(token["hole"][3:-1])
                self.pieces[inner].quoted = quoted
                self.lift(inner)
            elif token["slash"] is not None:
                quotes = max(0, quotes - 1) if token["slash"] else quotes + (at <= last_quote_end)
            else:
                quoted_line = bool(token["quoted"])
            if swap:
                kept += [source[copied:start], swap]
                copied = at
        piece.source = "".join(kept) + source[copied:]

    def _line(self, typed: str, number: int) -> str | None:
        line = "/" + typed[1:].strip() if typed[0] == "!" else "/" + typed[1:].rstrip()
        if typed[0] == "!":
            line = re.sub(r"(?i)^/r(?:oll)? *", "/roll ", line).rstrip()
        if _OURS.match(line):
            return None
        if is_secret := _SECRET_ROLL.match(names.plain(line)):
            line = f"/gmroll {is_secret[1]}".rstrip()
        self.slash_lines += 1
        if self.slash_lines > MOST_SLASH_LINES:
            raise refuse(f"More than {MOST_SLASH_LINES} lines start with a slash. Put them in a code block.")
        is_command = bool(self.read_command and self.read_command(markers.HOLES.sub("", line)))
        if markers.SIGN in line and (is_command or is_secret):
            raise refuse(f"“{excerpt(line)}” has a secret inside it. Put the whole command in the secret, or none.")
        if is_secret:
            secret = Piece(SECRET_ROLL, typed)
            hole = add_piece(self.pieces, secret)
            if is_command:
                secret.source = self._slot(markers.LINE, line, typed, len(self.pieces) - 1)
            return hole
        if is_command:
            return self._slot(markers.LINE, line, typed, number)
        slips.check_line(line)
        return None

    def _slot(self, kind: str, text: str, typed: str, number: int) -> str:
        if len(self.found) >= MOST_SLOTS:
            raise refuse(f"A post can hold {MOST_SLOTS} commands and rolls. Split it in two.")
        self.pieces[number].commands[len(self.found)] = typed
        self.found.append(Command(text, kind == markers.DICE, number))
        return markers.marker(kind, len(self.found) - 1)


def lift_commands(pieces: list[Piece], read_command: Callable[[str], bool] | None) -> list[Command]:
    """The commands in the order written. With no reader, they all stay as text."""
    lifter = _Lifter(pieces, read_command)
    lifter.lift(0)
    return lifter.found
