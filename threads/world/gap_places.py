"""Where the secrets that a writer could not see belong in the text that they have saved."""

import re

from threads.markup import markers
from threads.markup.typed_text import LINE_PREFIX, code_spans
from threads.world.differences import Change, word_changes
from threads.world.own_text import Gap, OwnText

_PREFIX = re.compile(rf"{LINE_PREFIX}(?:#+ )?")


def follow_gaps(old: OwnText, new: str, *, apart: bool) -> list[Gap]:
    """Each gap stays by the words that it stood beside. With `apart`, one whose line changed gets a paragraph."""
    changes = word_changes(old.text, new)
    code = code_spans(new)
    followed = []
    for gap in old.gaps:
        at = _in_same_line(old.text, new, gap.at)
        line_changed = at is None and _touches_line(old.text, changes, gap.at)
        if at is None:
            at = _past_changes(changes, gap)
        if not old.text or (line_changed and (apart or _lost_its_line(old.text, changes, gap.at))):
            gap = _as_paragraph(gap, at, new)
        else:
            gap = Gap(_clear_of_new_words(new, at, gap.taken, line_changed), gap.taken)
        for start, end in code:
            # In code its tags would do nothing, the next time that a GM saved the page.
            if start < gap.at < end:
                gap = _as_paragraph(gap, end, new)
        followed.append(gap)
    return followed


def _line_around(text: str, at: int) -> tuple[int, int]:
    return text.rfind("\n", 0, at) + 1, _next(text, "\n", at)


def _next(text: str, ending: str, at: int) -> int:
    found = text.find(ending, at)
    return len(text) if found < 0 else found


def _in_same_line(old: str, new: str, at: int) -> int | None:
    """The same spot in the same line, wherever that has been moved, if each text has the line once."""
    start, end = _line_around(old, at)
    line = f"\n{old[start:end]}\n"
    found = []
    for text in (f"\n{old}\n", f"\n{new}\n"):
        if line not in text or text.find(line) != text.rfind(line):
            return None
        found.append(text.find(line))
    return found[-1] + at - start


def _touches_line(old: str, changes: list[Change], at: int) -> bool:
    start, end = _line_around(old, at)
    return any(change.start <= end and start <= change.end for change in changes)


def _lost_its_line(old: str, changes: list[Change], at: int) -> bool:
    start, end = _line_around(old, at)
    return any(change.start <= start and end <= change.end for change in changes)


def _past_changes(changes: list[Change], gap: Gap) -> int:
    """What was added at the very spot goes after a gap that follows its words, and before any other."""
    shift = 0
    for change in changes:
        if change.start > gap.at or (change.start == gap.at and (gap.taken[0].isspace() or change.end > gap.at)):
            break
        if change.end > gap.at:
            return change.start + shift + len(change.new)
        shift += len(change.new) - (change.end - change.start)
    return gap.at + shift


def _clear_of_new_words(text: str, at: int, taken: str, line_changed: bool) -> int:
    """A secret with a line or a paragraph of its own must not cut another in two."""
    for ending in ("\n\n", "\n"):
        if taken.startswith(ending):
            return _next(text, ending, at)
        if taken.endswith(ending):
            found = text.rfind(ending, 0, at)
            return 0 if found < 0 else found + len(ending)
    if not line_changed:
        return at
    prefix = _PREFIX.match(text, _line_around(text, at)[0])
    return max(at, prefix.end()) if prefix else at


def _as_paragraph(gap: Gap, at: int, text: str) -> Gap:
    holes = "\n\n".join(hole[0] for hole in markers.HOLES.finditer(gap.taken))
    if text and (at == 0 or text.endswith("\n\n", 0, at)):
        return Gap(at, f"{holes}\n\n")
    return Gap(_next(text, "\n\n", at), f"\n\n{holes}" if text else holes)
