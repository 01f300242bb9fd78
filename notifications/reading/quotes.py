"""Telling what someone wrote from the mail that they were answering."""

import re

from notifications.reading import phrases
from notifications.reading.intros import Intro, find_intros, is_quoted, last_filled, next_filled

_LONGEST_LINE = 400
_INVISIBLE = re.compile("[\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069]")


def own_passages(text: str, year: int | None = None) -> list[list[str]]:
    """The runs of lines that the sender wrote, in order. `year` is when the message was sent."""
    written = text.split("\n")
    lines = [_INVISIBLE.sub("", line[:_LONGEST_LINE]).rstrip() for line in written]
    intros = find_intros(lines, year)
    if not intros and (bare := _first_bare_quote(lines)):
        intros = [bare]
    quotes_from = intros[0].start if intros else len(lines)
    ends = {intro.start: intro.end for intro in intros}
    passages: list[list[str]] = [[]]
    at = 0
    while at < len(lines):
        if at in ends:
            at = next_filled(lines, ends.pop(at))
            if not is_quoted(lines, at):
                break
        elif at >= quotes_from and (is_quoted(lines, at) or _is_spill(lines, at)):
            passages.append([])
            at += 1
        else:
            passages[-1].append(written[at])
            at += 1
    return [passage for passage in passages if any(line.strip() for line in passage)]


def _is_spill(lines: list[str], at: int) -> bool:
    """A word or two that a second wrapping pushed off the end of a long quoted line."""
    between = is_quoted(lines, at - 1) and is_quoted(lines, at + 1)
    return between and len(lines[at - 1]) > 65 and len(lines[at]) < 20 and lines[at][:1].islower()


def _first_bare_quote(lines: list[str]) -> Intro | None:
    """Where quoting begins in a message with no sure introduction."""
    starts = [at for at in range(len(lines)) if is_quoted(lines, at) and not is_quoted(lines, at - 1)]
    for at in starts:
        above = last_filled(lines, at - 1)
        if above >= 0 and phrases.BARE_ATTRIBUTION.fullmatch(lines[above].strip()):
            return Intro(above, at)
        if above >= 0 and lines[above].endswith((":", "：")):
            continue
        end = next((index for index in range(at, len(lines)) if not is_quoted(lines, index)), len(lines))
        closing = [line for line in lines[end : end + 12] if line]
        if above < 0 or len(starts) > 1 or not closing or closing[0] == "--":
            return Intro(at, at)
    return None
