"""Source lines to whole lines: markup off, bullets noted, hard wrapping undone."""

import re
from dataclasses import dataclass, replace
from itertools import pairwise, takewhile

from rulebook.importers.bands import opens_with_result
from rulebook.importers.counts import picks_in
from rulebook.importers.markup import level, unmark

# Beside the usual ones: arrows, shapes, dingbats, emoji, and the private letters of symbol fonts.
_GLYPHS = "•‣⁃∙·»›⋆§\u2190-\u21ff\u25a0-\u27bf\u2b00-\u2bff\ue000-\uf8ff\U0001f300-\U0001faff"
_BULLET = re.compile(
    rf"(?:[{_GLYPHS}]+"  # "•", "➤"
    r"|[-–—*]+(?= )|[-–—](?=[^\W\d_]|[.…])"  # "- flee", "-flee"
    r"|\*(?!\*)(?![^*]*\*)"  # "*flee", but not "*flee*"
    r"|[+~o](?= )(?!.*\+$)"  # "+ flee", but not "+ Hard +"
    r"|\[[ xX]?\]|\( ?\)"  # "[x]", "( )"
    r"|\(?(?:\d\d?|[a-hA-H]|[ivx]{1,4})\)"  # "1)", "(a)", "iv)"
    r"|(?:\d\d?|[a-h]|[ivx]{1,4})\.(?!\d)"  # "1.", but not "1.2"
    r"|\d(?: [-–—]|:)(?= \D))\s*"  # "1 - flee", "1: flee"
)
# A box to tick, after a bullet: "[ ] ", "☐ ".
_CHECKBOX = re.compile(r"^(?:\[[ xX]?\]|[☐❏]) ")
# The "2.1 " of "2.1 Go Aggro".
_SECTION_NUMBER = re.compile(r"^\d\d?(?:\.\d\d?){1,2}\.? (?=[A-Z])")
# The bullets in "choose 1: • flee • submit".
_INLINE_BULLET = re.compile(r" ?[•◦●▪⋆] ?")
# A line that only divides: "-----", "* * *", "|---|---|".
_RULE = re.compile(r"[-=_*~—–#+ ]{3,}|\|[-:| ]+\|")
# "Last edited by Sam", "Page 3 of 9", "12", "Reply | Quote", "© 2016"
_FOOTER = re.compile(
    r"(?:this (?:message|post) (?:was|has been) (?:last )?(?:edited|updated)|last (?:edited|updated|edit:)"
    r"|edited (?:by|on|\d)|posted (?:by|on|at)|sent from my|page \d+(?: of \d+)?$|\d{1,4}$|\(edited\)$"
    r"|(?:(?:reply|quote|edit|report|share|top|like)\b[ |·•]*)+$|©|copyright\b)",
    re.I,
)
# An end that no sentence has: "…on a", "…roll +", "…you act,".
_DANGLING = re.compile(r"(?:\b(?:an?|the|with|and|or|of|to|on|On|your|roll|choose|hold|ask|pick|but)|[a-z] ?\+|,)$")
# An end that wants a number next, so that a "1." below it is no bullet: "…choose", "…hold".
_WANTS_MORE = re.compile(r"\b(?:choose|pick|ask|hold|take|roll|instead of)s?$", re.I)
# "Go Aggro: roll", "Read a Person: When"
_NAME_AND_ROLL = re.compile(r"(?:[A-Z][\w'’]* (?:\w{1,4} ){0,2}){0,6}[A-Z][\w'’]*: (?:[Rr]oll|[Ww]hen)")
# A finished sentence: "…done.", "…choose 1:", '…said?"'.
_ENDS = re.compile(r"[.!?:…][\"')\]]?$")
# The wrapped end of a footer: "Mar 3, 2016 10:42 pm".
_REST_OF_DATE = re.compile(r"(?:\w{3} )*\d[\w ,:]{0,25}\.?")
# "dan-", above "ger".
_BROKEN_WORD = re.compile(r"[a-z]-$")
# "7-" or "NPC-", which the next line joins with no space. "6-" is whole.
_OPEN_DASH = re.compile(r"(?<!\b6)(?<=\w)[-–]$")
# "When you…", "Go Aggro: …"
_MOVE_START = re.compile(r"When|[^.:]{1,50}: ")
# The space before "On a" in "…fight on. On a miss".
_BEFORE_RESULT = re.compile(r"(?<=[.?]) (?=On an? )")

# Lengths of lines, in characters.
_LONGEST_UNDERLINED = 60
_LONGEST_NUMBERED = 70
_LONGEST_FOOTER = 120
_TOO_SHORT_TO_WRAP = 25
_LONG_ENOUGH_TO_WRAP = 55

_LINES_AHEAD = 30


@dataclass(frozen=True)
class SourceLine:
    """A line's words, and how it looked. `first` and `last` number the lines of the source that it came from."""

    text: str
    first: int
    last: int
    bullet: bool = False
    indent: int = 0
    bold: str = ""
    """The words at its start that were in bold, or all of a marked heading."""
    gap: bool = False
    """There is a blank line above it."""
    footer: bool = False
    glyph: str = ""
    """Its bullet, with any number as 1."""
    width: int = 0
    """The length of its last line in the source."""


def split(text: str, *, wrapped: bool = True) -> list[SourceLine]:
    """`wrapped` is false for text in which every line is known to be whole."""
    lines = _clean(text.split("\n"))
    if wrapped:
        lines = _unwrap(lines)
    separate: list[SourceLine] = []
    for line in lines:
        separate += _split_inline_bullets(line)
    return separate


def _clean(source: list[str]) -> list[SourceLine]:
    lines: list[SourceLine] = []
    above: SourceLine | None = None
    for number, raw in enumerate(source, 1):
        text, bold = unmark(raw)
        if text and not _RULE.fullmatch(text):
            above = _read_line(raw, number, text=text, bold=bold, above=above)
            lines.append(above)
            continue
        is_underline = text and set(text) <= set("=-")
        if is_underline and above and len(above.text) < _LONGEST_UNDERLINED and not above.bullet:
            heading = "" if _ENDS.search(above.text) else above.text
            lines[-1] = replace(above, bold=heading)
        above = None
    return lines


def _read_line(raw: str, number: int, *, text: str, bold: str, above: SourceLine | None) -> SourceLine:
    """`text` and `bold` are `raw` without its markup. `above` is None below a blank line."""
    is_table_row = text.startswith("|") and text.endswith("|")
    if is_table_row:
        text = ": ".join(cell.strip() for cell in text.strip("|").split("|"))
    if bold or len(text) < _LONGEST_NUMBERED:
        text = _SECTION_NUMBER.sub("", text)
        bold = _SECTION_NUMBER.sub("", bold)

    bullet = _bullet_of(text, above)
    if bullet and bullet != text:
        bold = _bold_after_bullet(raw, bold, bullet)
        text = _CHECKBOX.sub("", text.removeprefix(bullet))
    spaced = raw.expandtabs(4)
    return SourceLine(
        text=text,
        first=number,
        last=number,
        bullet=bool(bullet) and not opens_with_result(text),
        indent=len(spaced) - len(spaced.lstrip()),
        bold=bold,
        gap=above is None,
        footer=not bullet and _is_footer(text, above),
        glyph=re.sub(r"\w+", "1", bullet.strip()),
        width=len(raw.rstrip()),
    )


def _bullet_of(text: str, above: SourceLine | None) -> str:
    match = _BULLET.match(text)
    if not match:
        return ""
    if above and text[0] in "+123456789" and _WANTS_MORE.search(above.text):
        return ""
    return match[0]


def _bold_after_bullet(raw: str, bold: str, bullet: str) -> str:
    """The bullet may be outside the bold, as in "- **Name**", or inside it, as in "**1. Name**"."""
    raw = raw.strip()
    if outside := _BULLET.match(raw):
        _, bold = unmark(raw[outside.end() :])
        return bold
    return bold.removeprefix(bullet)


def _is_footer(text: str, above: SourceLine | None) -> bool:
    if len(text) >= _LONGEST_FOOTER:
        return False
    if above and above.footer and _REST_OF_DATE.fullmatch(text):
        return True
    return bool(_FOOTER.match(text))


def _wrap_width(lines: list[SourceLine]) -> int:
    """The width at which the text was hard-wrapped, or 0 if it wasn't."""
    broken_widths = []
    for line, after in pairwise(lines):
        if after.gap or after.bullet or _ENDS.search(line.text):
            continue
        if after.text[0].islower() and line.width > _TOO_SHORT_TO_WRAP:
            broken_widths.append(line.width)
    if not broken_widths:
        return 0
    upper_quartile = sorted(broken_widths)[len(broken_widths) * 3 // 4]
    much_longer = sum(line.width > upper_quartile * 1.3 for line in lines)
    if much_longer > len(broken_widths) // 10:
        return 0
    return upper_quartile


def _unwrap(lines: list[SourceLine]) -> list[SourceLine]:
    width = _wrap_width(lines)
    if not width:
        lines = _bullet_small_letters(lines)
    # Until the end, each of `whole` has the text of its last line only, and `pieces` has all of it.
    whole: list[SourceLine] = []
    pieces: list[list[str]] = []
    for line in lines:
        if whole and _continues(whole[-1], line, width):
            tail = pieces[-1][-1]
            if _BROKEN_WORD.search(tail) and line.text[0].islower():
                pieces[-1][-1] = tail[:-1]
            elif not _OPEN_DASH.search(tail):
                pieces[-1].append(" ")
            pieces[-1].append(line.text)
            whole[-1] = replace(whole[-1], text=line.text, last=line.last, width=line.width)
        else:
            whole.append(line)
            pieces.append([line.text])
    return [replace(line, text="".join(parts)) for line, parts in zip(whole, pieces, strict=True)]


def _bullet_small_letters(lines: list[SourceLine]) -> list[SourceLine]:
    """Where nothing was wrapped, lines that start small below a finished "choose one" are its options."""
    lines = list(lines)
    for index, lead in enumerate(lines):
        if not lead.bullet and _ENDS.search(lead.text) and picks_in(lead.text):
            below = lines[index + 1 : index + _LINES_AHEAD]
            run = list(takewhile(lambda line: line.text[0].islower() and not (line.gap or line.bullet), below))
            if len(run) > 1 and not any(opens_with_result(line.text) for line in run):
                lines[index + 1 : index + 1 + len(run)] = [replace(line, bullet=True) for line in run]
    return lines


def _continues(above: SourceLine, line: SourceLine, width: int) -> bool:
    """Whether a line is the wrapped rest of the one above."""
    if line.gap or line.bullet or line.footer or above.footer:
        return False
    if above.bold == above.text or line.bold == line.text or _NAME_AND_ROLL.match(line.text):
        return False
    broken_in_7_to_9 = re.search(r"\b7[-–]$", above.text) and line.text[0] == "9"
    if broken_in_7_to_9:
        return True

    ended = bool(_ENDS.search(above.text))
    starts_small = line.text[0].islower()
    if not ended:
        may_be_wrapped = above.width > _TOO_SHORT_TO_WRAP or above.last > above.first or starts_small
        if may_be_wrapped and _DANGLING.search(level(above.text)):
            # "10+" goes on from "…on a", but "On a 10+" starts afresh.
            return not (opens_with_result(line.text) and line.text[0] == "O")
        long_above = above.width > _LONG_ENOUGH_TO_WRAP or (width > 0 and above.width > width * 0.6)
        if starts_small and long_above:
            return True
    if opens_with_result(line.text):
        return False
    if above.bullet and line.indent > above.indent:
        return True

    first_word = line.text.split()[0]
    above_is_full = width > 0 and above.width + 1 + len(first_word) > width * 0.9
    if not above_is_full:
        return above.bullet and starts_small and not ended
    if not ended:
        return starts_small or not (above.bullet and _stands_alone(line, width))
    if above.text.endswith(":"):
        return starts_small
    return not (above.bullet or above.text.endswith("?") or _stands_alone(line, width))


def _stands_alone(line: SourceLine, width: int) -> bool:
    """Whether a line may be a name or the start of a move, even right below a full one."""
    short = line.width < width * 0.7 and not line.text.endswith((".", ","))
    return short or bool(line.bold) or bool(_MOVE_START.match(line.text))


def _split_inline_bullets(line: SourceLine) -> list[SourceLine]:
    """Make a line of each part of "choose 1: • flee • submit. On a miss, …"."""
    head, *items = _INLINE_BULLET.split(line.text)
    fewest_items = 1 if line.bullet else 2
    if len(items) < fewest_items or not head:
        return [line]
    last_item, *after_list = _BEFORE_RESULT.split(items.pop(), maxsplit=1)
    lines = [replace(line, text=head)]
    later = replace(line, gap=False, bold="")
    for item in [*items, last_item]:
        if item:
            lines.append(replace(later, text=item, bullet=not opens_with_result(item)))
    for text in after_list:
        lines.append(replace(later, text=text, bullet=False))
    return lines
