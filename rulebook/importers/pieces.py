"""One move's text as a row of pieces: the words under each result, and the lists between them."""

import re
from dataclasses import dataclass, field, replace

from rulebook.importers.bands import ORNAMENTS, Marker, markers
from rulebook.importers.counts import picks_in
from rulebook.importers.drafts import STRONG, WEAK
from rulebook.importers.lines import Line
from rulebook.importers.stats import roll_clauses
from rulebook.names import fold


@dataclass
class Piece:
    """Words, and the list right below them. With no marker, the words are about the whole move."""

    text: str
    marker: Marker | None = None
    options: list[str] = field(default_factory=list)

    @property
    def tiers(self) -> tuple[str, ...]:
        return self.marker.tiers if self.marker else ()


def pieces_of(lines: list[Line], *, rolled: bool) -> list[Piece]:
    pieces: list[Piece] = []
    indent = 0
    carry: Marker | None = None
    for index, line in enumerate(lines):
        below = lines[index + 1] if index + 1 < len(lines) else None
        found = markers(line.text) if rolled else []
        listing = bool(pieces and pieces[-1].options)
        if listing and _inside_option(line, below, indent):
            last = pieces[-1].options[-1]
            pieces[-1].options[-1] = last + ("; " if line.bullet and not last.endswith(":") else " ") + line.text
        elif line.bullet and not _has_own_roll(line, found):
            if not pieces:
                pieces.append(Piece(""))
            if not listing:
                indent = line.indent
            if fold(line.text) not in map(fold, pieces[-1].options[:50]):
                pieces[-1].options.append(re.sub(r"[,;](?: or| and)?$", "", line.text) or line.text)
        else:
            if line.gap or not _result_goes_on(carry, lines[index:], listing):
                carry = None
            pieces += _split(line, found, carry)
            carry = found[-1] if found else carry
    return _middle_rung(pieces)


def _middle_rung(pieces: list[Piece]) -> list[Piece]:
    """In "10+, 7+, 6-", with no 7-9, the 7+ is the result between the others and not that of every hit."""
    order = [piece.tiers for piece in pieces]
    if (WEAK,) not in order and (STRONG,) in order:
        for piece in pieces[order.index((STRONG,)) :]:
            if piece.marker and piece.marker.band == "7+":
                piece.marker = replace(piece.marker, tiers=(WEAK,))
    return pieces


def _inside_option(line: Line, below: Line | None, indent: int) -> bool:
    if line.bullet:
        return line.indent > indent + 1
    between_bullets = below is not None and below.bullet and not below.gap and not line.gap
    leads = line.text.endswith(":") or picks_in(line.text) or markers(line.text)
    return between_bullets and not leads


def _has_own_roll(line: Line, found: list[Marker]) -> bool:
    return len(found) > 1 or any(clause.stats for clause in roll_clauses(line.text))


def _result_goes_on(marker: Marker | None, rest: list[Line], listing: bool) -> bool:
    """Whether a line with no marker is still about the result above, as when another result follows it."""
    line = rest[0]
    if marker is None or line.bullet or re.match(r"(?:\w+ ){0,12}spend\b", line.text.replace(",", ""), re.I):
        return False
    if not listing and picks_in(line.text):
        return True
    for later in rest[:30]:
        if later.gap:
            return False
        if markers(later.text):
            return True
    return False


def _split(line: Line, found: list[Marker], carry: Marker | None) -> list[Piece]:
    edges = [marker.start for marker in found] + [len(line.text)]
    head = _trim(line.text[: edges[0]])
    pieces = [Piece(f"• {head}" if line.bullet else head, carry)] if head else []
    return pieces + [Piece(_trim(line.text[m.end : end]), m) for m, end in zip(found, edges[1:], strict=True)]


def _trim(text: str) -> str:
    return re.sub(r"[,;] (?:and|but|while)$", "", text.strip(ORNAMENTS + " (/")).rstrip(",; ")
