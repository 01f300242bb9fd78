"""Pasted rules to draft moves."""

import re

from rulebook.errors import Refusal
from rulebook.importers import lines as source_lines
from rulebook.importers.blocks import Block, cut
from rulebook.importers.drafts import HEADING, DraftMove, Passage, Reading
from rulebook.importers.file_text import tidy
from rulebook.importers.markup import html_to_text, looks_like_html, word_set
from rulebook.importers.moves import TOO_LONG, read_move, too_long
from rulebook.importers.stats import COMMON, roll_clauses
from rulebook.importers.titles import mark_bare_options

MOST_CHARACTERS = 300_000
MOST_LINES = 10_000
MOST_MOVES = 500
TOO_MANY = f"There are over {MOST_MOVES} moves, which is more than a pack holds. Bring fewer."

_NOT_A_STAT = word_set(
    "moves move basic basics special advanced rules notes combat battle other general optional extra playbook custom "
    "peripheral core misc social magic introduction contents"
)
_PLAYBOOK = re.compile(r"(the \w+(?: \w+)?)(?:['’]s)?(?: moves| playbook)?:?|(\w+(?: \w+)?) playbook:?", re.I)


def read_text(text: str, file: str = "") -> Reading:
    if len(text) > MOST_CHARACTERS or text.count("\n") > MOST_LINES:
        raise Refusal(
            f"{file or 'The text'} is over {MOST_CHARACTERS:,} characters or {MOST_LINES:,} lines. Bring it in parts."
        )
    text = tidy(html_to_text(text, headings=True) if looks_like_html(text) else text)
    lines = mark_bare_options(source_lines.split(text))
    rolled = (clause for line in lines for clause in roll_clauses(line.text) if not clause.number)
    known = COMMON | {stat for clause in rolled for stat in clause.stats}
    source = text.split("\n")
    reading = Reading()
    for block in cut(lines):
        spanned = [block.title, *block.lines] if block.title else block.lines
        first, last = spanned[0].first, spanned[-1].last
        passage = Passage("\n".join(source[first - 1 : last]), file, first, last)
        move = _move_in(block, passage, known)
        if move:
            reading.moves.append(move)
        else:
            passage.reason = passage.reason or block.aside or "It has no trigger, roll or results."
            above = reading.unplaced[-1] if reading.unplaced else None
            if above and above.reason == HEADING and not block.aside and not any(source[above.last : first - 1]):
                passage.first = reading.unplaced.pop().first
                passage.text = "\n".join(source[passage.first - 1 : last])
            reading.unplaced.append(passage)
        if len(reading.moves) > MOST_MOVES:
            raise Refusal(TOO_MANY)
    return reading


def _move_in(block: Block, passage: Passage, known: frozenset[str]) -> DraftMove | None:
    if block.aside or not block.lines:
        return None
    if too_long(block.lines):
        passage.reason = TOO_LONG
        return None
    name = block.title.text if block.title else ""
    heading = _heading_stat(block.headings, known)
    if name.strip("+: ").lower() in known and not block.has_roll and block.has_results:
        name, heading = "", name.strip("+: ").lower()
    move = read_move(name, block.lines, passage, known, heading=heading)
    if not (name or block.has_trigger or block.has_results):
        return None
    if not move.rolled and not block.has_trigger:
        if not name or name.isupper():
            return None
        move.doubt("It has no trigger and no roll, so it may be a note and not a move.")
    move.playbook = _playbook(block.headings)
    return move


def _heading_stat(headings: tuple[str, ...], known: frozenset[str]) -> str:
    """The nearest heading that is a stat. One such as "Vehicle moves" sits under it and changes nothing."""
    for heading in reversed(headings):
        words: list[str] = re.findall(r"[^\W\d_]+", heading.lower())
        stats = [word for word in words if word in known]
        if len(stats) == 1 and set(words) - set(stats) <= {"moves", "roll", "rolls", "with", "using", "based", "stat"}:
            return stats[0]
        if len(words) == 1 and words[0] not in _NOT_A_STAT:
            return words[0]
    return ""


def _playbook(headings: tuple[str, ...]) -> str:
    for heading in reversed(headings):
        if re.search(r"\b(?:basic|special|advanced|battle|gm|mc|rules)\b", heading, re.I):
            break
        if match := _PLAYBOOK.fullmatch(re.sub(r" moves:?$", "", heading, flags=re.I)):
            return (match[1] or match[2]).title()
    return ""
