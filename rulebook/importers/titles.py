"""Telling a move's name from its text, and an option with no bullet from both."""

import re
from dataclasses import replace
from itertools import takewhile

from rulebook.importers.bands import markers, opens_with_result
from rulebook.importers.counts import SPENDING, picks_in
from rulebook.importers.lines import SourceLine
from rulebook.importers.markup import level, word_set
from rulebook.importers.stats import COMMON, roll_clauses, stat_in_title

# "When you…", "At the start of…", "Trigger: each time…"
TRIGGER = re.compile(r"(?:trigger: ?)?(?:when(?:ever)?|at the (?:start|beginning|end) of|(?:each|every) time)\b", re.I)
# Words before a colon that name a part of a move, and not a move: "For NPCs:", "Choose one:", "Requires:".
_LABEL = re.compile(
    r"(?:for|if|against|vs|versus|choose|pick|ask|options?|questions?|requires?|replaces?|notes?|reminder|examples?"
    r"|trigger|roll|stat|advanced|effects?|results?|special|spend|n?pcs?)\b[^:]*:",
    re.I,
)
# A name and what parts it from its text: "Go Aggro: ", "Go Aggro - ", "Go Aggro. " before "When", "Go Aggro " before
# "roll+".
_NAMED = re.compile(r"(?P<name>.{2,70}?)(?P<separator>: ?| [-=] |(?<=\w)-(?=When)|\. (?=When)| (?=\(?[Rr]oll ?\+))")
# A second sentence, which no name has: "Stop. Look at them".
_RUNS_ON = re.compile(r"[.!?] \S+ \S+ \S")
# The first word of "Then roll+Hard" or "Otherwise: roll+Cool".
_NOT_A_NAME = re.compile(r"(?:then|now|and|but|or|so|next|first|otherwise|instead|always|just|you|they|players?)", re.I)
# "…one of the following.", "…the following questions."
_ANNOUNCES = re.compile(r"\bthe following(?: \w+)?\.$")
# The remark in "Go Aggro (once a session):".
_REMARK = re.compile(r" ?\([^()]*\):?$")
# Something to fill in or tick: "Name: ____", "☐".
_BLANK = re.compile(r"___|[☐❏❑□]")
# How a move's text may start, other than with a trigger: "Requires: Merciless", "Roll+Hard".
_OTHER_OPENING = re.compile(r"(?:requires|replaces):|roll ?(?:\+|with)", re.I)
# A letter in any script: "a", "é".
_LETTER = re.compile(r"[^\W\d_]")
_SMALL = word_set("a an and as at by for from in into is it of on or the to up with your you")

_LONGEST_TITLE = 70
_LONGEST_WITH_REMARK = 140
_MOST_TITLE_WORDS = 11
_MOST_WORDS_BEFORE_COLON = 6
_LONGEST_OPTION = 200
_PARAGRAPH_LENGTH = 100


def title_case(text: str) -> bool:
    outside_brackets = re.sub(r"\(.*?\)", "", text)
    words = [word for word in outside_brackets.split() if word[0].isalpha() and word not in _SMALL]
    return bool(words) and all(not word[0].islower() for word in words)


def could_be_title(line: SourceLine) -> bool:
    text, _ = stat_in_title(line.text, frozenset())
    core = _REMARK.sub("", text)
    if len(core) > _LONGEST_TITLE or len(text) > _LONGEST_WITH_REMARK or len(core.split()) > _MOST_TITLE_WORDS:
        return False
    if line.footer or not _LETTER.search(core) or _BLANK.search(text):
        return False
    if opens_with_result(text) or _LABEL.match(text) or any(clause.stats for clause in roll_clauses(text)):
        return False
    if line.bold == line.text and not text.endswith(","):
        return not (text.endswith(":") and picks_in(text))
    if text.endswith((".", ":", ",", ";", "…")):
        return title_case(text) and not text.endswith((",", ";")) and not picks_in(text)
    return not markers(text)


def opens_move(line: SourceLine | None) -> bool:
    """Whether a line reads like the first of a move's text."""
    if line is None or line.bullet or inline_name(line):
        return False
    return bool(TRIGGER.match(line.text) or _OTHER_OPENING.match(line.text))


def inline_name(line: SourceLine) -> tuple[str, str] | None:
    """The two halves of "Go Aggro: roll+hard. 10+ …"."""
    text = line.text
    if opens_with_result(text) or TRIGGER.match(text) or _LABEL.match(text):
        return None
    if line.bold and line.bold != text and text.startswith(line.bold):
        name = line.bold.rstrip(":.-–— ")
        rest = text.removeprefix(line.bold).lstrip(":.-–— ")
        set_off = True
    else:
        match = _NAMED.match(level(text))
        if not match or _RUNS_ON.search(match["name"]):
            return None
        name = text[: match.end("name")]
        rest = text[match.end() :]
        set_off = match["separator"].startswith(":") and len(name.split()) <= _MOST_WORDS_BEFORE_COLON
        if match["separator"] == " " and not (title_case(name) and name[-1].isalpha()):
            return None
    if rest and _could_be_name(name) and _is_a_move(name, rest, set_off=set_off, bullet=line.bullet):
        return name, rest
    return None


def _could_be_name(name: str) -> bool:
    if not name or name[0].islower() or _NOT_A_NAME.fullmatch(name):
        return False
    return not (roll_clauses(name) or markers(name))


def _is_a_move(name: str, rest: str, *, set_off: bool, bullet: bool) -> bool:
    """`set_off` says that the name is in bold, or is short and has a colon."""
    if not (set_off or title_case(name)):
        return False
    if TRIGGER.match(rest):
        return True
    if opens_with_result(rest):
        _, stat = stat_in_title(name, COMMON)
        if stat or (len(markers(rest)) > 1 and not bullet):
            return True
    if not roll_clauses(rest):
        return False
    return bool(markers(rest)) or (title_case(name) and not bullet)


def mark_bare_options(lines: list[SourceLine]) -> list[SourceLine]:
    """Give bullets to the lines below "choose one" that lost theirs in copying."""
    lines = list(lines)
    index = 0
    while index < len(lines) - 2:
        lead = lines[index]
        index += 1
        if not _calls_for_a_list(lead):
            continue
        end = index
        while end < len(lines) and _could_be_option(lines, end, index):
            end += 1
        options = lines[index:end]
        if not (lead.text.endswith(":") or _ANNOUNCES.search(lead.text)):
            options = _unannounced_options(options)
        if len(options) >= 2:
            lines[index : index + len(options)] = [replace(line, bullet=True, bold="") for line in options]
        index = max(index, end - 1)
    return lines


def _calls_for_a_list(line: SourceLine) -> bool:
    if line.bullet:
        return False
    if picks_in(line.text):
        return True
    return line.text.endswith(":") and bool(SPENDING.search(line.text))


def _unannounced_options(run: list[SourceLine]) -> list[SourceLine]:
    """With no colon to announce a list, whole sentences below are only more text, unless several are short."""
    if not run:
        return []
    if run[0].gap and not all(line.text.endswith("?") for line in run):
        return []
    if phrases := list(takewhile(lambda line: not line.text.endswith("."), run)):
        return phrases
    if len(run) >= 3 and all(len(line.text) < _PARAGRAPH_LENGTH for line in run):
        return run
    return []


def _could_be_option(lines: list[SourceLine], index: int, start: int) -> bool:
    line = lines[index]
    after = lines[index + 1] if index + 1 < len(lines) else None
    if line.bullet or line.footer or (line.gap and index > start):
        return False
    if len(line.text) > _LONGEST_OPTION or line.text.endswith(":"):
        return False
    if markers(line.text) or roll_clauses(line.text) or TRIGGER.match(line.text) or line.bold == line.text:
        return False
    if not could_be_title(line) or after is None or (after.gap and index > start and not title_case(line.text)):
        return not inline_name(line)
    heads_a_paragraph = title_case(line.text) and not after.gap and len(after.text) > _PARAGRAPH_LENGTH
    return not (heads_a_paragraph or opens_move(after))
