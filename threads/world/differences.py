"""Comparing two texts, and merging two edits of one. Nothing here touches the database."""

import re
from collections.abc import Callable, Sequence
from difflib import SequenceMatcher
from itertools import accumulate
from typing import NamedTuple

YOURS = "=== Your version ==="
THEIRS = "=== Their version ==="
END = "=== End of both ==="
_CLASH_MARK = re.compile(f"^(?:{YOURS}|{THEIRS}|{END})$", re.MULTILINE)
_LINE = re.compile(r"[^\n]*\n|[^\n]+")
# A tag or a [[link]] whole, a word, or any other one character.
_WORD = re.compile(r"\[\[?[^\[\]\n]{0,200}\]\]?|\w+|.", re.DOTALL)
# The time to compare can grow with the square of the length, so longer stretches count as changed throughout.
_MOST_COMPARED = 3000
# Characters that are shown on each side of a change.
_CONTEXT = 120


class Change(NamedTuple):
    """The old text from `start` to `end` became `new`."""

    start: int
    end: int
    new: str


class Merged(NamedTuple):
    text: str
    # Whether it holds both versions of some lines, between marks.
    clashed: bool


def _changes(old: Sequence[str], new: Sequence[str]) -> list[Change]:
    """For texts that are cut into lines or words."""
    offsets = [0, *accumulate(map(len, old))]
    shorter = min(len(old), len(new))
    head = 0
    while head < shorter and old[head] == new[head]:
        head += 1
    tail = 0
    while tail < shorter - head and old[-1 - tail] == new[-1 - tail]:
        tail += 1
    old = old[head : len(old) - tail]
    new = new[head : len(new) - tail]
    if min(len(old), len(new)) > _MOST_COMPARED:
        return [Change(offsets[head], offsets[head + len(old)], "".join(new))]
    changes = []
    for kind, start, end, new_start, new_end in SequenceMatcher(str.isspace, old, new).get_opcodes():
        if kind != "equal":
            changes.append(Change(offsets[head + start], offsets[head + end], "".join(new[new_start:new_end])))
    return changes


def _line_changes(old: str, new: str) -> list[Change]:
    return _changes(_LINE.findall(old), _LINE.findall(new))


def word_changes(old: str, new: str) -> list[Change]:
    """In the order of the text."""
    changes = []
    for lines in _line_changes(old, new):
        for words in _changes(_WORD.findall(old[lines.start : lines.end]), _WORD.findall(lines.new)):
            changes.append(Change(lines.start + words.start, lines.start + words.end, words.new))
    return changes


def has_clash_marks(text: str) -> bool:
    return bool(_CLASH_MARK.search(text))


def merge(base: str, mine: str, theirs: str) -> Merged:
    """Both edits of `base` in one text. Where they change the same words, both versions of those lines are given."""
    clashes = []

    def by_words(old: str, my_lines: str, their_lines: str) -> str:
        # Both have written where there was a blank line, or nothing at all.
        if old.isspace():
            return f"{their_lines}\n{my_lines}"
        word_clashes: list[str] = []

        def note_clash(words: str, *_: str) -> str:
            word_clashes.append(words)
            return words

        merged = _merge(old, my_lines, their_lines, word_changes, note_clash)
        if not word_clashes:
            return merged
        # Neighbouring lines are changed as one stretch, though only some of them may clash.
        lines = [_LINE.findall(version) for version in (old, my_lines, their_lines)]
        if len(lines[0]) == len(lines[1]) == len(lines[2]) > 1:
            return "".join(
                _merge(was, my, their, _line_changes, by_words) for was, my, their in zip(*lines, strict=True)
            )
        clashes.append(old)
        return f"{YOURS}\n{my_lines}{THEIRS}\n{their_lines}{END}\n"

    # With a line end on the last line, adding a line after it does not count as changing it.
    text = _merge(f"{base}\n", f"{mine}\n", f"{theirs}\n", _line_changes, by_words)
    return Merged(text.strip(), clashed=bool(clashes))


def _merge(
    base: str,
    mine: str,
    theirs: str,
    compare: Callable[[str, str], list[Change]],
    settle: Callable[[str, str, str], str],
) -> str:
    """`settle` is given the three versions of each stretch that both have changed."""
    merged = []
    at = 0
    for start, end, my_changes, their_changes in _overlaps(compare(base, mine), compare(base, theirs)):
        old = base[start:end]
        my_text = _applied(base, start, end, my_changes)
        their_text = _applied(base, start, end, their_changes)
        merged.append(base[at:start])
        if my_text in (old, their_text):
            merged.append(their_text)
        elif their_text == old:
            merged.append(my_text)
        elif old:
            merged.append(settle(old, my_text, their_text))
        else:
            # Both have added something at one spot.
            merged += [their_text, my_text]
        at = end
    return "".join(merged) + base[at:]


class _Stretch(NamedTuple):
    start: int
    end: int
    mine: list[Change]
    theirs: list[Change]


def _overlaps(mine: list[Change], theirs: list[Change]) -> list[_Stretch]:
    """The changes of both sides, gathered wherever they reach into each other."""
    stretches: list[_Stretch] = []
    sided = [(change, True) for change in mine] + [(change, False) for change in theirs]
    for change, is_mine in sorted(sided):
        last = stretches[-1] if stretches else None
        if last and (change.start < last.end or change.end == last.start):
            stretches[-1] = last._replace(end=max(last.end, change.end))
        else:
            stretches.append(_Stretch(change.start, change.end, [], []))
        side = stretches[-1].mine if is_mine else stretches[-1].theirs
        side.append(change)
    return stretches


def _applied(base: str, start: int, end: int, changes: list[Change]) -> str:
    pieces = []
    for change in changes:
        pieces += [base[start : change.start], change.new]
        start = change.end
    return "".join(pieces) + base[start:end]


def marked_up(old: str, new: str) -> list[tuple[str, str]]:
    """The text in runs of "same", "removed" and "added". What is far from any change is cut short."""
    runs = []
    at = 0
    for change in _joined(old, word_changes(old, new)):
        runs.append(("same", _shortened(old[at : change.start], opens=at == 0, closes=False)))
        runs += [("removed", old[change.start : change.end]), ("added", change.new)]
        at = change.end
    runs.append(("same", _shortened(old[at:], opens=False, closes=True)))
    return [(kind, text) for kind, text in runs if text]


def _joined(old: str, changes: list[Change]) -> list[Change]:
    """Changes with only a space between them read better as one."""
    joined: list[Change] = []
    for change in changes:
        if joined and (between := old[joined[-1].end : change.start]) in ("", " "):
            joined[-1] = Change(joined[-1].start, change.end, joined[-1].new + between + change.new)
        else:
            joined.append(change)
    return joined


def _shortened(text: str, *, opens: bool, closes: bool) -> str:
    """Keep what is next to a change. There is none before the text that `opens` the page, or after what `closes` it."""
    if len(text) <= 3 * _CONTEXT:
        return text
    head = "" if opens else text[:_CONTEXT].rpartition(" ")[0]
    tail = "" if closes else text[-_CONTEXT:].partition(" ")[2]
    return f"{head} … {tail}"
