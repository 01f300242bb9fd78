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

_TOKEN = re.compile(
    # A line such as "/roll 2d6" or "!r 2d6". A /gmroll also counts after a ">".
    r"(?:^|(?<=>)(?= *+/gm[-_ ]?roll)) *+(?P<line>(?:/|!(?:roll|r|gmroll)(?![^\W\d]))[^\n]*+)"
    # The ">" of a quoted line, but not of >!a spoiler!<
    r"|^ *+(?P<quoted>>)(?!![^\n]*!<)"
    # [quote], [quote=Rook] or [/quote]
    r"|\[(?P<slash>/?)quote(?:[= ][^\]\n]{0,200})?\]"
    # The hole that a secret has left
    rf"|<{markers.SIGN}h(?P<hole>[0-9]+)>"
    # [[2d6+1]] or [[b[2d8]+1]]
    rf"|\[\[(?P<dice>(?: *[bw]\[[0-9d ]{{1,20}}\])?[^\[\]\n{markers.SIGN}]{{0,500}})\]\]"
    # A line's end, which also ends a ">" quote
    r"|\n",
    re.IGNORECASE | re.MULTILINE,
)
# "/me waves" and "/ooc back soon" are formatting, which `bbcode` reads.
_FORMATTING = re.compile(r"/(?:me|ooc)\b", re.IGNORECASE)
# The start of "/r2d6" or "/roll 2d6"
_ROLL_WORD = re.compile(r"^/r(?:oll)? *", re.IGNORECASE)
# "/gmroll 2d6" or "/GM-roll: 2d6". The "/gr" and "/gmr" of other sites need dice, as they may be short for a move.
_SECRET_ROLL = re.compile(rf"/\W*(?:gm[\W_]*roll|gm?r(?=[: ]*{slips.START_OF_DICE}))[: ]*(.*)", re.IGNORECASE)
_STARTS_AS_DICE = re.compile(slips.START_OF_DICE, re.IGNORECASE)
# The d of "2d6", "d%" or "4dF", but not of "Ward 6"
_LOOKS_LIKE_DICE = re.compile(r"(?<![^\W\d])d *[0-9%]|(?<![^\W\d])df\b", re.IGNORECASE)


def is_dice(inside: str) -> bool:
    """With a bar, as in [[Sector D4|the ruins]], it is a link to a page unless it starts as dice do.

    A name that is given twice, as in [[D4|D4]], is always a link.
    """
    before_bar, bar, after_bar = inside.replace("\\|", "|").partition("|")
    is_given_twice = before_bar.split() == after_bar.split()
    if bar and (is_given_twice or not _STARTS_AS_DICE.match(before_bar.strip())):
        return False
    return bool(_LOOKS_LIKE_DICE.search(before_bar))


@dataclass(frozen=True)
class Command:
    text: str
    inline: bool
    piece: int


@dataclass
class _Lifter:
    pieces: list[Piece]
    read_command: Callable[[str], bool] | None
    commands: list[Command] = field(default_factory=list)
    slash_lines: int = 0

    def lift(self, number: int) -> None:
        """Lift from one piece and from the secrets inside it. A quoted command stays as text."""
        piece = self.pieces[number]
        source = piece.source
        plain = shadow(source)
        last_quote_end = plain.lower().rfind("[/quote]")
        kept = []
        copied = at = open_quotes = 0
        in_quoted_line = False
        while token := _TOKEN.search(plain, at):
            at = token.end()
            marker = None
            quoted = piece.quoted or in_quoted_line or open_quotes > 0
            if token["line"]:
                start = token.start("line")
                if not quoted:
                    marker = self._line(source[start:at], number)
                if not marker:
                    # The line stays as text, so it may still hold dice, holes or quote tags.
                    at = start + 1
            elif token["dice"] is not None:
                start = token.start()
                if self.read_command and not quoted and is_dice(token["dice"]):
                    typed = source[start:at]
                    marker = self._slot(markers.DICE, typed[2:-2].strip(), typed, number)
            elif token["hole"]:
                inner = int(token["hole"])
                self.pieces[inner].quoted = quoted
                self.lift(inner)
            elif token["slash"] == "/":
                open_quotes = max(0, open_quotes - 1)
            elif token["slash"] == "":
                # A [quote] with no [/quote] after it quotes nothing.
                if at <= last_quote_end:
                    open_quotes += 1
            else:
                in_quoted_line = bool(token["quoted"])
            if marker:
                kept += [source[copied:start], marker]
                copied = at
        piece.source = "".join(kept) + source[copied:]

    def _line(self, typed: str, number: int) -> str | None:
        """The marker that takes this line's place, or None if it stays as text."""
        if typed[0] == "!":
            line = _ROLL_WORD.sub("/roll ", "/" + typed[1:].strip()).rstrip()
        else:
            line = "/" + typed[1:].rstrip()
        if _FORMATTING.match(line):
            return None
        if secret_roll := _SECRET_ROLL.match(names.plain(line)):
            line = f"/gmroll {secret_roll[1]}".rstrip()
        self.slash_lines += 1
        if self.slash_lines > MOST_SLASH_LINES:
            raise refuse(f"More than {MOST_SLASH_LINES} lines start with a slash. Put them in a code block.")
        slips.check_secret_roll(line)
        is_command = bool(self.read_command and self.read_command(markers.HOLES.sub("", line)))
        if markers.SIGN in line and (is_command or secret_roll):
            raise refuse(f"“{excerpt(line)}” has a secret inside it. Put the whole command in the secret, or none.")
        if secret_roll:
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
        if len(self.commands) >= MOST_SLOTS:
            raise refuse(f"A post can hold {MOST_SLOTS} commands and rolls. Split it in two.")
        self.pieces[number].commands[len(self.commands)] = typed
        self.commands.append(Command(text, inline=kind == markers.DICE, piece=number))
        return markers.marker(kind, len(self.commands) - 1)


def lift_commands(pieces: list[Piece], read_command: Callable[[str], bool] | None) -> list[Command]:
    """The commands in the order written. With no reader, they all stay as text."""
    lifter = _Lifter(pieces, read_command)
    lifter.lift(0)
    return lifter.commands
