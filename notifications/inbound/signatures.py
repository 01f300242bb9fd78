"""Cutting what a mail program adds under a reply. A writer's own "Thanks, Ada" stays."""

import re
from itertools import pairwise

from notifications.inbound import phrases
from notifications.inbound.intros import ADDRESS

_CONTACT = re.compile(r"https?://|www\.|\+?\d[\d ()./-]{7,}\d")
_LINK = re.compile(r"\s*[<(\[]\s*https?://[^\s>)\]]*\s*[>)\]]|\s*https?://\S+")
_REACHABLE = re.compile(r"(?:\+\d|\(\d{3}\)|^(?i:tel|ph|mob|cell|fax|[tmp]\b)\D{0,12}\d)[\d ()./-]{7,}\d|^www\.")
_FIRM = re.compile(r"\b[A-Z][A-Za-z]{0,3}\.$")
_ASIDE = re.compile(r"\W*(?:ooc\b|p\.?s[.:])|\(\(", re.IGNORECASE)
_RULE = re.compile(r"\s*[-_—–=*]+\s*")
_COMMAND = re.compile(r"/[a-z][\w-]*(\s|$)", re.IGNORECASE)
_QUOTE_MARKS = tuple("\"“«„'")
_PROSE_END = tuple(".!?…\"”»*'。")


def has_command(lines: list[str]) -> bool:
    return any(_COMMAND.match(line.strip()) for line in lines)


def without_signature(lines: list[str]) -> list[str]:
    # Bare dashes that come more than once are the writer's way of breaking a scene.
    repeated = lines.count("--") > 1
    for at, line in enumerate(lines):
        if line.rstrip() == "--" and _is_signature(lines[at + 1 : at + 60], standard=line != "--", repeated=repeated):
            lines = lines[:at]
            break
    lines = _trimmed(lines)
    for _ in range(4):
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


def _is_signature(below: list[str], *, standard: bool, repeated: bool) -> bool:
    """Two dashes and a space are the standard mark. Without the space they may as well be a scene break."""
    filled = [line.strip()[:400] for line in below if line.strip()]
    if not filled:
        return True
    if has_command(filled) or _ASIDE.match(filled[0]) or (repeated and not standard and "--" in filled):
        return False
    if _is_mobile(filled[0]):
        return True
    opens_with_a_name = len(filled[0].split()) <= 6 and not filled[0].endswith(_PROSE_END)
    has_contact = any(_CONTACT.search(line) or ADDRESS.search(line) for line in filled)
    if standard:
        # A phone's keyboard adds the space by itself. No program puts a gap and then sentences under it.
        return bool(below[0].strip()) or opens_with_a_name or has_contact or filled[0].startswith(_QUOTE_MARKS)
    is_card = bool(below[0].strip()) and len(filled) <= 4 and not repeated
    is_card = is_card and all(len(line) < 60 and not line.endswith(_PROSE_END) for line in filled)
    return opens_with_a_name and (is_card or (has_contact and len(filled) <= 10))


def _footer_start(lines: list[str]) -> int | None:
    start = len(lines)
    while start > 0 and lines[start - 1].strip() and not _RULE.fullmatch(lines[start - 1]):
        start -= 1
    if phrases.NOTICE.match(" ".join(lines[start : start + 12])[:1000]):
        return start
    for at in range(len(lines) - 1, max(start, len(lines) - 3) - 1, -1):
        wrapped = all(len(line) > 55 or _LINK.match(rest[:600]) for line, rest in pairwise(lines[at:]))
        if wrapped and _is_mobile(" ".join(lines[at:])):
            return at
    last, above = lines[start:], _trimmed(lines[:start])
    if above and len(last) == 1 and phrases.PRODUCT_LINE.fullmatch(_LINK.sub("", last[0][:600]).strip()):
        return start
    if not _is_business_card(last, above):
        return None
    signs_off = len(above) > 1 and above[-1].rstrip().endswith(",") and len(above[-1].split()) <= 4
    return len(above) - 1 if signs_off else start


def _is_business_card(card: list[str], above: list[str]) -> bool:
    """A name over a few short lines, one of them a real address or number, that the story has not led up to."""
    if not above or not 2 <= len(card) <= 10 or has_command(card):
        return False
    card = [_LINK.sub("", line[:400]).strip() for line in card]
    led_up_to = any(line.rstrip().endswith((":", "：")) for line in (above[-1], card[0]))
    is_prose = any(len(line) > 80 or (line.endswith(_PROSE_END) and not _FIRM.search(line)) for line in card)
    has_name = len(card[0].split()) <= 5 and not card[0].endswith((".", "!", "?")) and card[0][:1] not in "-[>|("
    reachable = any(ADDRESS.search(line) or _REACHABLE.search(line) for line in card[1:])
    return has_name and reachable and not (led_up_to or is_prose)


def _is_mobile(line: str) -> bool:
    words = " ".join(_LINK.sub("", line[:600]).split())
    return len(words) < 140 and not words.startswith(_QUOTE_MARKS) and bool(phrases.MOBILE_SIGNATURE.fullmatch(words))


def _trimmed(lines: list[str]) -> list[str]:
    filled = [at for at, line in enumerate(lines) if line.strip()]
    return lines[filled[0] : filled[-1] + 1] if filled else []
