"""Telling a move's name from its text, and an option with no bullet from both."""

import re
from dataclasses import replace

from rulebook.importers.bands import markers, opens_with_result
from rulebook.importers.counts import SPENDING, picks_in
from rulebook.importers.lines import Line
from rulebook.importers.markup import level, word_set
from rulebook.importers.stats import COMMON, roll_clauses, stat_in_title

TRIGGER = re.compile(r"(?:trigger: ?)?(?:when(?:ever)?|at the (?:start|beginning|end) of|(?:each|every) time)\b", re.I)
_LABEL = re.compile(
    r"(?:for|if|against|vs|versus|choose|pick|ask|options?|questions?|requires?|replaces?|notes?|reminder|examples?"
    r"|trigger|roll|stat|advanced|effects?|results?|special|spend|n?pcs?)\b[^:]*:",
    re.I,
)
_NAMED = re.compile(r"(.{2,70}?)(: ?| [-=] |(?<=\w)-(?=When)|\. (?=When)| (?=\(?[Rr]oll ?\+))")
_NOT_A_NAME = re.compile(r"(?:then|now|and|but|or|so|next|first|otherwise|instead|always|just|you|they|players?)", re.I)
_ANNOUNCES = re.compile(r"\bthe following(?: \w+)?\.$")
_SMALL = word_set("a an and as at by for from in into is it of on or the to up with your you")


def title_case(text: str) -> bool:
    words = [word for word in re.sub(r"\(.*?\)", "", text).split() if word[0].isalpha() and word not in _SMALL]
    return bool(words) and all(not word[0].islower() for word in words)


def could_be_title(line: Line) -> bool:
    text = stat_in_title(line.text, frozenset())[0]
    core = re.sub(r" ?\([^()]*\):?$", "", text)
    if len(core) > 70 or len(text) > 140 or len(core.split()) > 11 or line.footer or not re.search(r"[^\W\d_]", core):
        return False
    if re.search(r"___|[☐❏❑□]", text):
        return False
    if opens_with_result(text) or _LABEL.match(text) or any(clause.stats for clause in roll_clauses(text)):
        return False
    if line.bold == line.text and not text.endswith(","):
        return not (text.endswith(":") and picks_in(text))
    if text.endswith((".", ":", ",", ";", "…")):
        return title_case(text) and not text.endswith((",", ";")) and not picks_in(text)
    return not markers(text)


def opens_move(line: Line | None) -> bool:
    """Whether a line reads like the first of a move's text."""
    if line is None or line.bullet or inline_name(line):
        return False
    return bool(TRIGGER.match(line.text) or re.match(r"(?:requires|replaces):|roll ?(?:\+|with)", line.text, re.I))


def inline_name(line: Line) -> tuple[str, str] | None:
    """The two halves of "Go Aggro: roll+hard. 10+ …"."""
    text = line.text
    if opens_with_result(text) or TRIGGER.match(text) or _LABEL.match(text):
        return None
    if line.bold and line.bold != text and text.startswith(line.bold):
        name, rest = line.bold.rstrip(":.-–— "), text[len(line.bold) :].lstrip(":.-–— ")
        marked = True
    elif (match := _NAMED.match(level(text))) and not re.search(r"[.!?] \S+ \S+ \S", match[1]):
        name, rest = text[: match.end(1)], text[match.end() :]
        marked = match[2].startswith(":") and len(name.split()) <= 6
        if match[2] == " " and not (title_case(name) and name[-1].isalpha()):
            return None
    else:
        return None
    if _NOT_A_NAME.fullmatch(name):
        return None
    if not rest or not name or name[0].islower() or roll_clauses(name) or markers(name):
        return None
    if TRIGGER.match(rest):
        return (name, rest) if marked or title_case(name) else None
    if opens_with_result(rest) and (marked or title_case(name)):
        whole = len(markers(rest)) > 1 and not line.bullet
        if whole or stat_in_title(name, COMMON)[1]:
            return name, rest
    clauses = roll_clauses(rest)
    if clauses and markers(rest) and (marked or title_case(name)):
        return name, rest
    return (name, rest) if clauses and title_case(name) and not line.bullet else None


def mark_bare_options(lines: list[Line]) -> list[Line]:
    """Give bullets to the lines below "choose one" that lost theirs in copying."""
    lines = list(lines)
    index = 0
    while index < len(lines) - 2:
        lead, index = lines[index], index + 1
        if lead.bullet or not (picks_in(lead.text) or (lead.text.endswith(":") and SPENDING.search(lead.text))):
            continue
        end = index
        while end < len(lines) and _could_be_option(lines, end, index):
            end += 1
        run = lines[index:end]
        if not (lead.text.endswith(":") or _ANNOUNCES.search(lead.text)):
            run = [] if lines[index].gap and not all(line.text.endswith("?") for line in run) else run
            # With no colon to announce a list, whole sentences below are only more text.
            run = run[: next((n for n, line in enumerate(run) if line.text.endswith(".")), len(run))] or (
                run if len(run) >= 3 and all(len(line.text) < 100 for line in run) else []
            )
        if len(run) >= 2:
            lines[index : index + len(run)] = [replace(line, bullet=True, bold="") for line in run]
        index = max(index, end - 1)
    return lines


def _could_be_option(lines: list[Line], index: int, start: int) -> bool:
    line = lines[index]
    after = lines[index + 1] if index + 1 < len(lines) else None
    if line.bullet or line.footer or (line.gap and index > start) or len(line.text) > 200 or line.text.endswith(":"):
        return False
    if markers(line.text) or roll_clauses(line.text) or TRIGGER.match(line.text) or line.bold == line.text:
        return False
    if not could_be_title(line) or after is None or (after.gap and index > start and not title_case(line.text)):
        return not inline_name(line)
    return not opens_move(after) and not (title_case(line.text) and not after.gap and len(after.text) > 100)
