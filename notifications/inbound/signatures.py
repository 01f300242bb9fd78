"""Cutting what a mail program adds under a reply. A writer's own "Thanks, Ada" stays."""

import re
from itertools import pairwise

from notifications.inbound import phrases
from notifications.inbound.intros import ADDRESS

_MOST_SIGNATURE_LINES = 60
_MOST_CARD_LINES = 10
_MOST_FOOTERS = 4
# A line longer than this may have been wrapped.
_FULL_LINE = 55
# How much of a line the patterns are tried on, so that a huge one costs little.
_SEARCHED_LENGTH = 600

# "https://", "www." or "020 7946 0000"
_CONTACT = re.compile(r"https?://|www\.|\+?\d[\d ()./-]{7,}\d")
# " <https://example.com>" or " https://example.com"
_LINK = re.compile(r"\s*[<(\[]\s*https?://[^\s>)\]]*\s*[>)\]]|\s*https?://\S+")
# "+44 20 7946 0000", "(555) 010-0000", "Tel: 020 7946 0000" or "www.", but not a bare number
_REACHABLE = re.compile(r"(?:\+\d|\(\d{3}\)|^(?i:tel|ph|mob|cell|fax|[tmp]\b)\D{0,12}\d)[\d ()./-]{7,}\d|^www\.")
# The "Ltd." or "Inc." that ends a firm's name, and not a sentence
_FIRM = re.compile(r"\b[A-Z][A-Za-z]{0,3}\.$")
# "OOC", "P.S." or "(("
_ASIDE = re.compile(r"\W*(?:ooc\b|p\.?s[.:])|\(\(", re.IGNORECASE)
# "--" or "-- ", which a bold or italic signature puts between stars or underscores
_DASHES = re.compile(r"([*_]{0,2})--\s*+\1\s*")
# ----- or *****
_RULE = re.compile(r"\s*[-_—–=*]+\s*")
# "/roll 2d6", but not "/usr/bin"
_COMMAND = re.compile(r"/[a-z][\w-]*(\s|$)", re.IGNORECASE)
_QUOTE_MARKS = tuple("\"“«„'")
_PROSE_END = tuple(".!?…\"”»*'。")


def has_command(lines: list[str]) -> bool:
    return any(_COMMAND.match(line.strip()) for line in lines)


def without_signature(lines: list[str]) -> list[str]:
    lines = _trimmed(_above_the_dashes(lines))
    # Footers pile up, such as a firm's notice under a phone's signature.
    for _ in range(_MOST_FOOTERS):
        cut = _footer_start(lines)
        if cut is None:
            break
        lines = _trimmed(lines[:cut])
        if lines and _RULE.fullmatch(lines[-1]):
            lines = _trimmed(lines[:-1])
    # A phone leaves its signature at the top when the writer goes below it.
    if len(lines) > 1 and _is_mobile(lines[0]):
        return _trimmed(lines[1:])
    return lines


def _above_the_dashes(lines: list[str]) -> list[str]:
    # Bare dashes that come more than once are the writer's way of breaking a scene.
    repeated = lines.count("--") > 1
    for at, line in enumerate(lines):
        if not _DASHES.fullmatch(line):
            continue
        below = lines[at + 1 : at + _MOST_SIGNATURE_LINES]
        if _is_signature(below, standard=line != "--", repeated=repeated):
            return lines[:at]
    return lines


def _is_signature(below: list[str], *, standard: bool, repeated: bool) -> bool:
    """Two dashes and a space are the standard mark. Without the space they may as well be a scene break."""
    filled = [line.strip()[:400] for line in below if line.strip()]
    if not filled:
        return True
    first = filled[0]
    if has_command(filled) or _ASIDE.match(first):
        return False
    if repeated and not standard and "--" in filled:
        return False
    if _is_mobile(first):
        return True
    has_gap = not below[0].strip()
    opens_with_a_name = len(first.split()) <= 6 and not first.endswith(_PROSE_END)
    has_contact = any(_CONTACT.search(line) or ADDRESS.search(line) for line in filled)
    if standard:
        # A phone's keyboard adds the space by itself. No program puts a gap and then sentences under it.
        return not has_gap or opens_with_a_name or has_contact or first.startswith(_QUOTE_MARKS)
    if not opens_with_a_name:
        return False
    if has_contact and len(filled) <= _MOST_CARD_LINES:
        return True
    # With no address or number, only a few short lines right under the dashes will do.
    if has_gap or repeated or len(filled) > 4:
        return False
    return all(len(line) < 60 and not line.endswith(_PROSE_END) for line in filled)


def _footer_start(lines: list[str]) -> int | None:
    """Where the notice, phone's signature or business card that ends these lines begins, if there is one."""
    start = _last_paragraph_start(lines)
    paragraph = lines[start:]
    if phrases.NOTICE.match(" ".join(paragraph[:12])[:1000]):
        return start
    # A phone's signature may be wrapped over the last three lines.
    for at in reversed(range(max(start, len(lines) - 3), len(lines))):
        if _is_one_wrapped_line(lines[at:]) and _is_mobile(" ".join(lines[at:])):
            return at
    above = _trimmed(lines[:start])
    if not above:
        return None
    if len(paragraph) == 1 and _is_product_line(paragraph[0]):
        return start
    if not _is_business_card(paragraph, above[-1]):
        return None
    # "Kind regards," goes with the card under it.
    signs_off = above[-1].rstrip().endswith(",") and len(above[-1].split()) <= 4
    if signs_off and len(above) > 1:
        return len(above) - 1
    return start


def _last_paragraph_start(lines: list[str]) -> int:
    start = len(lines)
    while start > 0 and lines[start - 1].strip() and not _RULE.fullmatch(lines[start - 1]):
        start -= 1
    return start


def _is_one_wrapped_line(lines: list[str]) -> bool:
    return all(len(line) > _FULL_LINE or _LINK.match(below[:_SEARCHED_LENGTH]) for line, below in pairwise(lines))


def _is_product_line(line: str) -> bool:
    words = _LINK.sub("", line[:_SEARCHED_LENGTH]).strip()
    return bool(phrases.PRODUCT_LINE.fullmatch(words))


def _is_business_card(card: list[str], line_above: str) -> bool:
    """A name over a few short lines, one of them a real address or number, that the story has not led up to."""
    if not 2 <= len(card) <= _MOST_CARD_LINES or has_command(card):
        return False
    card = [_LINK.sub("", line[:400]).strip() for line in card]
    name, *details = card
    if line_above.rstrip().endswith((":", "：")) or name.endswith((":", "：")):
        return False
    if any(_is_prose(line) for line in card):
        return False
    if not name or name[0] in "-[>|(" or len(name.split()) > 5 or name.endswith((".", "!", "?")):
        return False
    return any(ADDRESS.search(line) or _REACHABLE.search(line) for line in details)


def _is_prose(line: str) -> bool:
    return len(line) > 80 or (line.endswith(_PROSE_END) and not _FIRM.search(line))


def _is_mobile(line: str) -> bool:
    words = " ".join(_LINK.sub("", line[:_SEARCHED_LENGTH]).split())
    return len(words) < 140 and not words.startswith(_QUOTE_MARKS) and bool(phrases.MOBILE_SIGNATURE.fullmatch(words))


def _trimmed(lines: list[str]) -> list[str]:
    filled = [at for at, line in enumerate(lines) if line.strip()]
    if not filled:
        return []
    return lines[filled[0] : filled[-1] + 1]
