"""Cutting a text into its moves, and the rest."""

import re
from dataclasses import dataclass, field, replace

from rulebook.importers.bands import markers, opens_with_result
from rulebook.importers.counts import SPENDING, forward_in
from rulebook.importers.drafts import FOOTER, HEADING, MISS
from rulebook.importers.lines import SourceLine
from rulebook.importers.stats import roll_clauses
from rulebook.importers.titles import TRIGGER, could_be_title, inline_name, opens_move, title_case

# The heading of a section: "Basic Moves", "Chapter 2".
_SECTION = re.compile(r"\b(?:moves|rules|notes|playbook|stats)\b|^(?:level|chapter|part|step|page) \d", re.I)
# "Requires: Merciless"
_REQUIRES = re.compile(r"(?:requires|replaces):", re.I)
# A trigger that is sure enough with no name above it: "When you…", "At the start of…".
_YOU_DO = re.compile(r"when(?:ever)? (?:you|someone|an?|the|time)|at the (?:start|beginning|end)", re.I)
# A line that reads as a sentence and not as a name: "Read this first.", "When you act".
_SENTENCE = re.compile(r"[.,:;…]$|^When")
# Words that point back at the move above: "When you spend your hold", "When you do so".
_FOLLOWS_ON = re.compile(r"\b(?:holds?|answers?|this move|do so)\b", re.I)
# "Merciless: you inflict +1 harm."
_NAME_AND_TEXT = re.compile(r"(?P<name>[^.:]{2,50}): (?P<text>.+)")

_LONGEST_FIRST_TITLE = 100
_PROSE_LENGTH = 40
_HEADINGS_KEPT = 20
_LINES_BEHIND = 40
_LINES_AHEAD = 14


@dataclass
class Block:
    """Lines that belong together: one move, or a stretch of other text."""

    title: SourceLine | None = None
    lines: list[SourceLine] = field(default_factory=list)
    headings: tuple[str, ...] = ()
    """The headings above it, the nearest last."""
    inline: bool = False
    """Its name was on the same line as its text, so a blank line can end it."""
    aside: str = ""
    """Why it is no move, where that is already clear."""
    has_roll: bool = False
    has_results: bool = False

    def add(self, line: SourceLine) -> None:
        self.lines.append(line)
        if not self.has_roll:
            self.has_roll = bool(roll_clauses(line.text))
        if not self.has_results:
            self.has_results = any(marker.opens_sentence and marker.tiers != (MISS,) for marker in markers(line.text))

    @property
    def has_trigger(self) -> bool:
        trigger = TRIGGER if self.title else _YOU_DO
        for line in self.lines[:3]:
            if not _REQUIRES.match(line.text):
                return bool(trigger.match(line.text))
        return False


class _Cutter:
    """Walks down the lines, and decides for each whether it starts a block or joins the open one, `block`."""

    def __init__(self, lines: list[SourceLine]) -> None:
        self.lines = [line for line in lines if not line.footer]
        self.blocks = [Block(lines=[line], aside=FOOTER) for line in lines if line.footer]
        self.headings: tuple[str, ...] = ()
        self.block = Block()

    def at(self, index: int) -> SourceLine | None:
        return self.lines[index] if index < len(self.lines) else None

    def start(self, title: SourceLine | None = None, *, inline: bool = False) -> None:
        if self.block.title or self.block.lines:
            self.blocks.append(self.block)
        self.block = Block(title, headings=self.headings, inline=inline)

    def start_inline(self, line: SourceLine, name: str, text: str) -> None:
        self.start(replace(line, text=name), inline=True)
        self.block.add(replace(line, text=text, bullet=False, gap=False))

    def cut_all(self) -> list[Block]:
        for index, line in enumerate(self.lines):
            self.take_line(index, line)
        self.start()
        return sorted(self.blocks, key=lambda block: (block.title or block.lines[0]).first)

    def take_line(self, index: int, line: SourceLine) -> None:
        if self.is_title(index):
            self.take_title(index)
            return
        if halves := inline_name(line):
            name, text = halves
            if self.may_start_inline(line, text):
                self.start_inline(line, name, text)
                return
        if listed := self.next_in_a_list_of_moves(line):
            self.start_inline(line, listed["name"], listed["text"])
            return
        if self.starts_nameless(index):
            self.start()
            line = replace(line, bullet=False)
        elif self.leaves_the_move(index):
            self.start()
        self.block.add(line)

    def is_title(self, index: int) -> bool:
        """Whether the line is a move's name or a section's heading."""
        line = self.lines[index]
        after = self.at(index + 1)
        if not could_be_title(line):
            return index == 0 and _first_line_is_title(line, after)
        if inline_name(line) and not opens_move(after):
            return False
        if line.bullet:
            return self.bullet_is_title(index)
        if line.bold == line.text:
            return True
        if after is None or line.text[0].islower():
            return False
        return self.plain_line_is_title(line, after)

    def bullet_is_title(self, index: int) -> bool:
        line = self.lines[index]
        above = self.lines[index - 1]
        in_a_list = index > 0 and above.bullet and above.glyph == line.glyph and not line.gap
        if in_a_list and line.bold != line.text:
            return False
        if opens_move(self.at(index + 1)):
            return True
        return line.gap and title_case(line.text) and self.rolls_below(index)

    def plain_line_is_title(self, line: SourceLine, after: SourceLine) -> bool:
        capitalised = title_case(line.text)
        right_below_a_title = self.block.title and not self.block.lines
        if right_below_a_title:
            if capitalised or opens_move(after):
                return True
            return opens_with_result(after.text) and not TRIGGER.match(line.text)
        text_right_below = not (after.gap or after.bullet)
        if line.gap or not self.block.lines:
            if capitalised or opens_move(after):
                return True
            return text_right_below and not TRIGGER.match(line.text)
        if opens_move(after):
            return capitalised or not line.text.endswith("?")
        return capitalised and text_right_below and self.repeats_or_prose(after)

    def rolls_below(self, index: int) -> bool:
        after = self.at(index + 1)
        return after is not None and not (after.bullet or inline_name(after)) and self.rolls_ahead(index + 1)

    def repeats_or_prose(self, after: SourceLine) -> bool:
        """Whether the line below a possible name starts something new, with no blank line to say so."""
        if not opens_with_result(after.text):
            return len(after.text) > _PROSE_LENGTH or after.text.endswith(".") or could_be_title(after)
        # A result that the open move already has must belong to another.
        seen: set[tuple[str, ...]] = set()
        for line in self.block.lines[-_LINES_BEHIND:]:
            seen.update(marker.tiers for marker in markers(line.text))
        return any(marker.tiers in seen for marker in markers(after.text)[:1])

    def take_title(self, index: int) -> None:
        line = self.lines[index]
        after = self.at(index + 1)
        if after is None or self.heads_a_section(line, after, self.at(index + 2)):
            self.headings = (*self.headings[-_HEADINGS_KEPT:], line.text)
            self.start()
            self.blocks.append(Block(lines=[line], aside=HEADING))
        else:
            self.start(line)

    def heads_a_section(self, line: SourceLine, after: SourceLine, then: SourceLine | None) -> bool:
        if inline_name(after) and (line.text.isupper() or len(line.text.split()) == 1):
            return True
        if could_be_title(after) and (opens_move(then) or (title_case(after.text) and not after.bullet)):
            return True
        if not _SECTION.search(line.text):
            return False
        return line.text.isupper() or not opens_move(after) or line.text.lower().rstrip(":").endswith("moves")

    def may_start_inline(self, line: SourceLine, rest: str) -> bool:
        """Whether "Name: rest" starts a move here, and is not an option or a remark in the open one."""
        block = self.block
        if not block.lines:
            return not block.title
        if self.continues_the_options(line):
            return bool(markers(rest))
        if block.has_results or (block.inline and not line.bullet):
            return True
        triggered = bool(TRIGGER.match(rest))
        has_results = bool(markers(rest))
        if line.bullet:
            return triggered and (block.inline or not block.title or has_results)
        return has_results or (triggered and (line.gap or not block.title))

    def continues_the_options(self, line: SourceLine) -> bool:
        block = self.block
        above = block.lines[-1]
        same_list = line.bullet and above.bullet and line.glyph == above.glyph and not line.gap
        bulleted_like_title = block.title is not None and block.title.glyph == line.glyph
        return block.has_results and same_list and not bulleted_like_title

    def next_in_a_list_of_moves(self, line: SourceLine) -> re.Match[str] | None:
        """ "☐ Name: text" below a move that had the same bullet is a move too, whatever its text."""
        title = self.block.title
        if title and self.block.inline and line.bullet and (line.glyph, line.indent) == (title.glyph, title.indent):
            return _NAME_AND_TEXT.fullmatch(line.text)
        return None

    def starts_nameless(self, index: int) -> bool:
        """Whether a move with no name starts at this line."""
        line = self.lines[index]
        block = self.block
        if not block.lines or opens_with_result(line.text):
            return False
        triggered = bool(TRIGGER.match(line.text))
        if line.bullet:
            return triggered and bool(roll_clauses(line.text)) and bool(markers(line.text))
        if (line.gap or triggered) and self.rolls_ahead(index):
            return self.roll_is_another_move(line)
        has_title_line = block.title is not None and not block.inline
        if triggered and not has_title_line and not _FOLLOWS_ON.search(line.text):
            return line.gap or block.has_results or (block.has_trigger and not block.has_roll)
        return False

    def roll_is_another_move(self, line: SourceLine) -> bool:
        block = self.block
        if block.has_results:
            return True
        if block.has_roll or not (line.gap or block.has_trigger):
            return False
        if block.title is None or block.inline:
            return True
        # Capitals above several lines with no trigger are a section's heading, and not this roll's name.
        return block.title.text.isupper() and not block.has_trigger and len(block.lines) > 2

    def rolls_ahead(self, index: int) -> bool:
        """Whether the paragraph that starts here calls for a roll, and results follow."""
        rolls = False
        for place, line in enumerate(self.lines[index : index + _LINES_AHEAD]):
            if place and not rolls and (line.gap or TRIGGER.match(line.text)):
                return False
            if place and self.names_a_move(line):
                return False
            clauses = roll_clauses(line.text)
            rolls = rolls or bool(clauses)
            results = markers(line.text)
            if results:
                return rolls and (not clauses or clauses[0].start < results[-1].start)
        return False

    def names_a_move(self, line: SourceLine) -> bool:
        if halves := inline_name(line):
            _, text = halves
            return bool(markers(text) or TRIGGER.match(text))
        return line.gap and not line.bullet and could_be_title(line)

    def leaves_the_move(self, index: int) -> bool:
        """Whether a paragraph is past the end of a move that no heading marks off."""
        line = self.lines[index]
        block = self.block
        starts_paragraph = line.gap and not line.bullet
        has_title_line = block.title is not None and not block.inline
        if not starts_paragraph or not block.lines or has_title_line:
            return False
        complete = block.has_results or (block.has_trigger and not block.has_roll)
        if not complete or opens_with_result(line.text):
            return False
        forward, _ = forward_in(line.text)
        if forward or SPENDING.search(line.text):
            return False
        after = self.at(index + 1)
        return after is None or after.gap or not opens_with_result(after.text)


def _first_line_is_title(line: SourceLine, after: SourceLine | None) -> bool:
    """The very first line may be a name even if it is too long or oddly punctuated to be one elsewhere."""
    if after is None or len(line.text) > _LONGEST_FIRST_TITLE:
        return False
    if markers(line.text) or roll_clauses(line.text):
        return False
    return opens_move(after) or not _SENTENCE.search(line.text)


def cut(lines: list[SourceLine]) -> list[Block]:
    return _Cutter(lines).cut_all()
