"""Cutting what a mail program adds under a reply. A writer's own "Thanks, Ada" stays."""

import re
from itertools import pairwise

from notifications.reading import phrases
from notifications.reading.intros import ADDRESS

_CONTACT = re.compile(r"https?://|www\.|\+?\d[\d ()./-]{7,}\d")
_LINK = re.compile(r"\s*[<(\[]\s*https?://[^\s>)\]]*\s*[>)\]]|\s*https?://\S+")
_COMMAND = re.compile(r"/[a-z][\w-]*(\s|$)", re.IGNORECASE)
_PROSE_END = tuple(".!?…\"”»*'。")


def without_signature(lines: list[str]) -> list[str]:
    for at, line in enumerate(lines):
        if line.rstrip() == "--" and _is_signature(lines[at + 1 : at + 60], standard=line != "--"):
            lines = lines[:at]
            break
    lines = _trimmed(lines)
    for _ in range(3):
        cut = _footer_start(lines)
        if cut is None:
            break
        lines = _trimmed(lines[:cut])
        if lines and re.fullmatch(r"\s*[-_—–]+\s*", lines[-1]):
            lines = _trimmed(lines[:-1])
    # A phone leaves its signature at the top when the writer goes below it.
    if len(lines) > 1 and _is_mobile(lines[0]):
        return _trimmed(lines[1:])
    return lines


def _is_signature(below: list[str], *, standard: bool) -> bool:
    """Two dashes and a space are the standard mark. Without the space they may as well be a scene break."""
    filled = [line.strip()[:400] for line in below if line.strip()]
    if not filled:
        return True
    if any(_COMMAND.match(line) for line in filled):
        return False
    if standard or _is_mobile(filled[0]):
        return True
    opens_with_a_name = len(filled[0].split()) <= 6 and not filled[0].endswith(_PROSE_END)
    has_contact = any(_CONTACT.search(line) or ADDRESS.search(line) for line in filled)
    is_card = bool(below[0].strip()) and len(filled) <= 4
    is_card = is_card and all(len(line) < 60 and not line.endswith(_PROSE_END) for line in filled)
    return opens_with_a_name and (is_card or (has_contact and len(filled) <= 10))


def _footer_start(lines: list[str]) -> int | None:
    start = len(lines)
    while start > 0 and lines[start - 1].strip():
        start -= 1
    if phrases.NOTICE.match(" ".join(lines[start : start + 12])[:1000]):
        return start
    for at in range(len(lines) - 1, max(start, len(lines) - 3) - 1, -1):
        wrapped = all(len(line) > 55 or _LINK.match(rest[:600]) for line, rest in pairwise(lines[at:]))
        if wrapped and _is_mobile(" ".join(lines[at:])):
            return at
    return None


def _is_mobile(line: str) -> bool:
    words = " ".join(_LINK.sub("", line[:600]).split())
    return (
        len(words) < 140 and not words.startswith(tuple("\"“«„'")) and bool(phrases.MOBILE_SIGNATURE.fullmatch(words))
    )


def _trimmed(lines: list[str]) -> list[str]:
    filled = [at for at, line in enumerate(lines) if line.strip()]
    return lines[filled[0] : filled[-1] + 1] if filled else []
