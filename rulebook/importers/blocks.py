"""Cutting a text into its moves, and the rest."""

import re
from dataclasses import dataclass, field, replace

from rulebook.importers.bands import markers, opens_with_result
from rulebook.importers.counts import SPENDING, forward_in
from rulebook.importers.drafts import FOOTER, HEADING, MISS
from rulebook.importers.lines import Line
from rulebook.importers.stats import roll_clauses
from rulebook.importers.titles import TRIGGER, could_be_title, inline_name, opens_move, title_case

_SECTION = re.compile(r"\b(?:moves|rules|notes|playbook|stats)\b|^(?:level|chapter|part|step|page) \d", re.I)
_REQUIRES = re.compile(r"(?:requires|replaces):", re.I)
_YOU_DO = re.compile(r"when(?:ever)? (?:you|someone|an?|the|time)|at the (?:start|beginning|end)", re.I)
_SENTENCE = re.compile(r"[.,:;…]$|^When")
_FOLLOWS_ON = re.compile(r"\b(?:holds?|answers?|this move|do so)\b", re.I)


@dataclass
class Block:
    title: Line | None = None
    lines: list[Line] = field(default_factory=list)
    headings: tuple[str, ...] = ()
    """The headings above it, the nearest last."""
    inline: bool = False
    """Its name was on the same line as its text, so a blank line can end it."""
    aside: str = ""
    """Why it is no move, where that is already clear."""
    has_roll: bool = False
    has_results: bool = False

    def add(self, line: Line) -> None:
        self.lines.append(line)
        self.has_roll = self.has_roll or bool(roll_clauses(line.text))
        self.has_results = self.has_results or any(
            marker.opens_sentence and marker.tiers != (MISS,) for marker in markers(line.text)
        )

    @property
    def has_trigger(self) -> bool:
        first = next((line for line in self.lines[:3] if not _REQUIRES.match(line.text)), None)
        return first is not None and bool((TRIGGER if self.title else _YOU_DO).match(first.text))


class _Cutter:
    def __init__(self, lines: list[Line]) -> None:
        self.lines = [line for line in lines if not line.footer]
        self.blocks = [Block(lines=[line], aside=FOOTER) for line in lines if line.footer]
        self.headings: tuple[str, ...] = ()
        self.block = Block()

    def at(self, index: int) -> Line | None:
        return self.lines[index] if index < len(self.lines) else None

    def start(self, title: Line | None = None, *, inline: bool = False) -> None:
        if self.block.title or self.block.lines:
            self.blocks.append(self.block)
        self.block = Block(title, headings=self.headings, inline=inline)

    def cut(self) -> list[Block]:
        for index, line in enumerate(self.lines):
            if self.is_title(index):
                self.take_title(index)
            elif (named := inline_name(line)) and self.may_start_inline(line, named[1]):
                self.start(replace(line, text=named[0]), inline=True)
                self.block.add(replace(line, text=named[1], bullet=False, gap=False))
            elif listed := self.next_in_a_list_of_moves(line):
                self.start(replace(line, text=listed[1]), inline=True)
                self.block.add(replace(line, text=listed[2], bullet=False, gap=False))
            else:
                if self.starts_nameless(index):
                    self.start()
                    line = replace(line, bullet=False)
                elif self.leaves_the_move(index):
                    self.start()
                self.block.add(line)
        self.start()
        return sorted(self.blocks, key=lambda block: (block.title or block.lines[0]).first)

    def is_title(self, index: int) -> bool:
        line, after = self.lines[index], self.at(index + 1)
        if not could_be_title(line):
            first_of_all = index == 0 and len(line.text) <= 100 and not (markers(line.text) or roll_clauses(line.text))
            return first_of_all and after is not None and (opens_move(after) or not _SENTENCE.search(line.text))
        if inline_name(line) and not opens_move(after):
            return False
        if line.bullet:
            above = self.lines[index - 1]
            in_a_list = index > 0 and above.bullet and above.glyph == line.glyph and not line.gap
            opens = opens_move(after) or (line.gap and title_case(line.text) and self.rolls_below(index))
            return opens and (line.bold == line.text or not in_a_list)
        if line.bold == line.text:
            return True
        if after is None or line.text[0].islower():
            return False
        if self.block.title and not self.block.lines:
            return (
                title_case(line.text)
                or opens_move(after)
                or (opens_with_result(after.text) and not TRIGGER.match(line.text))
            )
        if line.gap or not self.block.lines:
            if TRIGGER.match(line.text) and not title_case(line.text):
                return opens_move(after)
            return title_case(line.text) or opens_move(after) or not (after.gap or after.bullet)
        if opens_move(after):
            return title_case(line.text) or not line.text.endswith("?")
        return title_case(line.text) and not after.bullet and not after.gap and self.repeats_or_prose(after)

    def rolls_below(self, index: int) -> bool:
        after = self.at(index + 1)
        return after is not None and not (after.bullet or inline_name(after)) and self.rolls_ahead(index + 1)

    def repeats_or_prose(self, after: Line) -> bool:
        """Whether the line below a possible name starts something new, with no blank line to say so."""
        if not opens_with_result(after.text):
            return len(after.text) > 40 or after.text.endswith(".") or could_be_title(after)
        seen = {marker.tiers for line in self.block.lines[-40:] for marker in markers(line.text)}
        return any(marker.tiers in seen for marker in markers(after.text)[:1])

    def take_title(self, index: int) -> None:
        line, after = self.lines[index], self.at(index + 1)
        if after is None or self.heads_a_section(line, after, self.at(index + 2)):
            self.headings = (*self.headings[-20:], line.text)
            self.start()
            self.blocks.append(Block(lines=[line], aside=HEADING))
        else:
            self.start(line)

    def heads_a_section(self, line: Line, after: Line, then: Line | None) -> bool:
        if inline_name(after) and (line.text.isupper() or len(line.text.split()) == 1):
            return True
        if could_be_title(after) and (opens_move(then) or (title_case(after.text) and not after.bullet)):
            return True
        if not _SECTION.search(line.text):
            return False
        return line.text.isupper() or not opens_move(after) or line.text.lower().rstrip(":").endswith("moves")

    def may_start_inline(self, line: Line, rest: str) -> bool:
        block = self.block
        if block.title and not block.lines:
            return False
        in_its_list = line.bullet and block.has_results and block.lines[-1].bullet and not line.gap
        if (
            in_its_list
            and line.glyph == block.lines[-1].glyph
            and not (block.title and block.title.glyph == line.glyph)
        ):
            return bool(markers(rest))
        if not (block.title or block.lines) or block.has_results or (block.inline and not line.bullet):
            return True
        if line.bullet:
            return bool(TRIGGER.match(rest)) and (block.inline or not block.title or bool(markers(rest)))
        return bool(markers(rest) or (TRIGGER.match(rest) and (line.gap or not block.title)))

    def next_in_a_list_of_moves(self, line: Line) -> re.Match[str] | None:
        """ "☐ Name: text" below a move that had the same bullet is a move too, whatever its text."""
        title = self.block.title
        if title and self.block.inline and line.bullet and (line.glyph, line.indent) == (title.glyph, title.indent):
            return re.fullmatch(r"([^.:]{2,50}): (.+)", line.text)
        return None

    def starts_nameless(self, index: int) -> bool:
        line, block = self.lines[index], self.block
        if not block.lines or opens_with_result(line.text):
            return False
        triggered = bool(TRIGGER.match(line.text))
        if line.bullet:
            return triggered and bool(roll_clauses(line.text)) and bool(markers(line.text))
        named = block.title is not None and not block.inline
        if (line.gap or triggered) and self.rolls_ahead(index):
            if block.has_results:
                return True
            loose = block.title is None or (
                block.title.text.isupper() and not block.has_trigger and len(block.lines) > 2
            )
            return (loose or block.inline) and not block.has_roll and (line.gap or block.has_trigger)
        if triggered and not named and not _FOLLOWS_ON.search(line.text):
            return line.gap or block.has_results or (block.has_trigger and not block.has_roll)
        return False

    def rolls_ahead(self, index: int) -> bool:
        """Whether the paragraph that starts here calls for a roll, and results follow."""
        rolls = False
        for place, line in enumerate(self.lines[index : index + 14]):
            if place and not rolls and (line.gap or TRIGGER.match(line.text)):
                return False
            if place and self.names_a_move(line):
                return False
            clauses = roll_clauses(line.text)
            rolls = rolls or bool(clauses)
            found = markers(line.text)
            if found:
                return rolls and (not clauses or clauses[0].start < found[-1].start)
        return False

    def names_a_move(self, line: Line) -> bool:
        if named := inline_name(line):
            return bool(markers(named[1]) or TRIGGER.match(named[1]))
        return line.gap and not line.bullet and could_be_title(line)

    def leaves_the_move(self, index: int) -> bool:
        """Whether a paragraph is past the end of a move that no heading marks off."""
        line, block, after = self.lines[index], self.block, self.at(index + 1)
        if not line.gap or line.bullet or not block.lines or (block.title and not block.inline):
            return False
        if not (block.has_results or (block.has_trigger and not block.has_roll)) or opens_with_result(line.text):
            return False
        about_it = SPENDING.search(line.text) or forward_in(line.text)[0]
        return not about_it and not (after and not after.gap and opens_with_result(after.text))


def cut(lines: list[Line]) -> list[Block]:
    return _Cutter(lines).cut()
