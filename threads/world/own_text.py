"""A page's text as one reader could have typed it, with no trace of the secrets that they can't read."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from campaigns import audiences
from campaigns.models import Member
from rulebook.errors import Refusal
from threads.markup import markers
from threads.markup.gaps import GAP, GAPS_IN_A_ROW, WRAPPED_GAP
from threads.markup.page_links import without_unseen_names
from threads.markup.pieces import LANGUAGE, NOTE, PRIVATE, opening_tag
from threads.markup.secrets import cut_secrets
from threads.prepared_posts import people_known_to
from threads.readers import people_in
from threads.world.document import Document, Passage

# What goes with a gap, in the order that it is taken. In the examples, _ is a gap.
_SURROUNDINGS = (
    GAPS_IN_A_ROW,
    WRAPPED_GAP,
    # A line with nothing else but its bullet or the like: "- _" or "| _ | _ |"
    re.compile(rf"^(?>(?:[-*+>#| ]|\d+[.)]|\[\*\]|/me|/ooc)*){GAP}[ |{GAP}]*$", re.MULTILINE),
    # Such lines, one after another
    re.compile(rf"^{GAP}(?:\s*\n{GAP}$)+", re.MULTILINE),
)
# Of the line breaks round a gap's own line the longer run stays, and at either end of the text neither does.
_BREAKS = re.compile(
    rf"\A{GAP}\n+|\n+{GAP}\Z|(?<=\n\n){GAP}\n(?!\n)|(?<!\n)\n{{1,20}}{GAP}(?=\n\n)|(?<!\n)\n{GAP}(?=\n)"
    # The space that would be left over: "words _.", "two _ spaces" or "_ words"
    rf"| {GAP}(?=[ .,;:!?]|$)|^{GAP} ",
    re.MULTILINE,
)


class Gap(NamedTuple):
    """Secrets that were left out at an offset. `taken` has their holes, with the spaces and marks that went too."""

    at: int
    taken: str


class Tagged(NamedTuple):
    """A secret that is in the text."""

    opener: str
    closer: str
    passage: Passage


@dataclass(frozen=True)
class OwnText:
    text: str
    gaps: list[Gap]
    secrets: list[Tagged]


class Tagger:
    """Gives each secret tags that name its readers as they are called today, so that saving them changes nothing."""

    def __init__(self, member: Member) -> None:
        self.member = member
        self.people = people_known_to(member)
        self._known: dict[tuple[str, str, str], tuple[str, str]] = {}

    def __call__(self, secret: Passage) -> tuple[str, str]:
        key = (secret.opener, secret.closer, secret.audience)
        if key not in self._known:
            self._known[key] = (secret.opener, secret.closer) if self._are_true(secret) else self._afresh(secret)
        return self._known[key]

    def _are_true(self, secret: Passage) -> bool:
        # A /w or a short form would take in, or be ended by, whatever is written beside it.
        if len(secret.closer) < 2:
            return False
        try:
            piece = cut_secrets(f"{secret.opener}x{secret.closer}", self.people)[-1]
        except Refusal:
            return False
        if piece.kind == LANGUAGE:
            return True
        named = {seat for reader in piece.readers for seat in reader.seats}
        seated = {seat for person in self.people.everyone for seat in person.seats}
        players = seated - set(self.people.find("GM").seats)
        return named & players == audiences.seats_in(secret.audience) & players

    def _afresh(self, secret: Passage) -> tuple[str, str]:
        kind = NOTE if secret.kind == NOTE else PRIVATE
        readers = people_in(self.member, secret.audience, besides=Member(seat=0))
        return opening_tag(kind, ["GM", *(reader.name for reader in readers)]), f"[/{kind}]"


def own_text(document: Document, reader: Member, tags_of: Callable[[Passage], tuple[str, str]]) -> OwnText:
    if not reader.hears(document[0].audience):
        return OwnText("", [], [])
    taken = []
    secrets = []

    def has_words(passage: Passage) -> bool:
        if not reader.hears(passage.audience):
            return False
        own_words = markers.HOLES.sub("", passage.source).strip()
        return bool(own_words) or any(has_words(document[number]) for number in passage.holes)

    def typed(hole: re.Match[str]) -> str:
        secret = document[int(hole[1])]
        if not has_words(secret):
            taken.append(hole[0])
            return GAP
        inside = markers.HOLES.sub(typed, secret.source)
        # It has been revealed.
        if secret.audience == audiences.EVERYONE:
            return inside
        opener, closer = tags_of(secret)
        secrets.append(Tagged(opener, closer, secret))
        return opener + inside + closer

    text = markers.HOLES.sub(typed, document[0].source)
    before = None
    while taken and text != before:
        before = text
        for pattern in _SURROUNDINGS:
            text, taken = _widen_gaps(text, taken, pattern)
    text, taken = _widen_gaps(text, taken, _BREAKS)
    gaps = [Gap(gap.start() - count, taken[count]) for count, gap in enumerate(re.finditer(GAP, text))]
    return OwnText(text.replace(GAP, ""), gaps, secrets)


def _widen_gaps(text: str, taken: list[str], pattern: re.Pattern[str]) -> tuple[str, list[str]]:
    """Each match of the pattern becomes one gap, which takes in all that it matched."""
    earlier = iter(taken)
    widened = []

    def take(match: re.Match[str]) -> str:
        widened.append(re.sub(GAP, lambda _: next(earlier), match[0]))
        return GAP

    return re.sub(f"{pattern.pattern}|{GAP}", take, text, flags=pattern.flags), widened


def gist(document: Document, reader: Member) -> str:
    """It differs between two versions only if the reader could tell them apart."""
    text = own_text(document, reader, lambda secret: (f"[{secret.audience}", "]")).text
    if not reader.is_gm:
        text = without_unseen_names(text)
    lines = [" ".join(line.split()) for line in text.split("\n")]
    return re.sub(r"\n{3,}", "\n\n", "\n".join(lines)).strip()
