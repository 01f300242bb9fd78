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
    rf"(?:[{_GLYPHS}]+|[-–—*]+(?= )|[-–—](?=[^\W\d_]|[.…])|\*(?!\*)(?![^*]*\*)|[+~o](?= )(?!.*\+$)|\[[ xX]?\]|\( ?\)"
    r"|\(?(?:\d\d?|[a-hA-H]|[ivx]{1,4})\)|(?:\d\d?|[a-h]|[ivx]{1,4})\.(?!\d)|\d(?: [-–—]|:)(?= \D))\s*"
)
_SECTION_NUMBER = re.compile(r"^\d\d?(?:\.\d\d?){1,2}\.? (?=[A-Z])")
_INLINE_BULLET = re.compile(r" ?[•◦●▪⋆] ?")
_RULE = re.compile(r"[-=_*~—–#+ ]{3,}|\|[-:| ]+\|")
_FOOTER = re.compile(
    r"(?:this (?:message|post) (?:was|has been) (?:last )?(?:edited|updated)|last (?:edited|updated|edit:)"
    r"|edited (?:by|on|\d)|posted (?:by|on|at)|sent from my|page \d+(?: of \d+)?$|\d{1,4}$|\(edited\)$"
    r"|(?:(?:reply|quote|edit|report|share|top|like)\b[ |·•]*)+$|©|copyright\b)",
    re.I,
)
_DANGLING = re.compile(r"(?:\b(?:an?|the|with|and|or|of|to|on|On|your|roll|choose|hold|ask|pick|but)|[a-z] ?\+|,)$")
_WANTS_MORE = re.compile(r"\b(?:choose|pick|ask|hold|take|roll|instead of)s?$", re.I)
_NAME_AND_ROLL = re.compile(r"(?:[A-Z][\w'’]* (?:\w{1,4} ){0,2}){0,6}[A-Z][\w'’]*: (?:[Rr]oll|[Ww]hen)")
_ENDS = re.compile(r"[.!?:…][\"')\]]?$")


@dataclass(frozen=True)
class Line:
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


def split(text: str, *, wrapped: bool = True) -> list[Line]:
    """`wrapped` is false for text in which every line is known to be whole."""
    lines = _clean(text.split("\n"))
    lines = _unwrap(lines) if wrapped else lines
    return [piece for line in lines for piece in _split_inline_bullets(line)]


def _clean(source: list[str]) -> list[Line]:
    lines: list[Line] = []
    gap = True
    for number, raw in enumerate(source, 1):
        text, bold = unmark(raw)
        if not text or _RULE.fullmatch(text):
            if text and not gap and set(text) <= set("=-") and len(lines[-1].text) < 60 and not lines[-1].bullet:
                lines[-1] = replace(lines[-1], bold="" if _ENDS.search(lines[-1].text) else lines[-1].text)
            gap = True
            continue
        if text[0] == text[-1] == "|":
            text = ": ".join(cell.strip() for cell in text.strip("|").split("|"))
        if bold or len(text) < 70:
            text, bold = _SECTION_NUMBER.sub("", text), _SECTION_NUMBER.sub("", bold)
        bullet = _BULLET.match(text)
        if bullet and not gap and text[0] in "+123456789" and _WANTS_MORE.search(lines[-1].text):
            bullet = None
        if bullet and bullet.end() < len(text):
            marked = _BULLET.match(raw.strip())
            bold = unmark(raw.strip()[marked.end() :])[1] if marked else bold.removeprefix(bullet[0])
            text = re.sub(r"^(?:\[[ xX]?\]|[☐❏]) ", "", text[bullet.end() :])
        indent = len(raw.expandtabs(4)) - len(raw.expandtabs(4).lstrip())
        listed = bool(bullet) and not opens_with_result(text)
        rest_of_date = not gap and lines[-1].footer and bool(re.fullmatch(r"(?:\w{3} )*\d[\w ,:]{0,25}\.?", text))
        footer = not bullet and len(text) < 120 and (rest_of_date or bool(_FOOTER.match(text)))
        glyph = re.sub(r"\w+", "1", bullet[0].strip()) if bullet else ""
        lines.append(Line(text, number, number, listed, indent, bold, gap, footer, glyph, len(raw.rstrip())))
        gap = False
    return lines


def _wrap_width(lines: list[Line]) -> int:
    """The width at which the text was hard-wrapped, or 0 if it wasn't."""
    broken = sorted(
        line.width
        for line, after in pairwise(lines)
        if not (after.gap or after.bullet or _ENDS.search(line.text)) and after.text[0].islower() and line.width > 25
    )
    if not broken:
        return 0
    width = broken[len(broken) * 3 // 4]
    return width if sum(line.width > width * 1.3 for line in lines) <= len(broken) // 10 else 0


def _unwrap(lines: list[Line]) -> list[Line]:
    width = _wrap_width(lines)
    lines = lines if width else _bullet_small_letters(lines)
    whole: list[Line] = []
    pieces: list[list[str]] = []
    for line in lines:
        if whole and _continues(whole[-1], line, width):
            tail = pieces[-1][-1]
            if re.search(r"[a-z]-$", tail) and line.text[0].islower():
                pieces[-1][-1] = tail[:-1]
            elif not re.search(r"(?<!\b6)(?<=\w)[-–]$", tail):
                pieces[-1].append(" ")
            pieces[-1].append(line.text)
            whole[-1] = replace(whole[-1], text=line.text, last=line.last, width=line.width)
        else:
            whole.append(line)
            pieces.append([line.text])
    return [replace(line, text="".join(parts)) for line, parts in zip(whole, pieces, strict=True)]


def _bullet_small_letters(lines: list[Line]) -> list[Line]:
    """Where nothing was wrapped, lines that start small below a finished "choose one" are its options."""
    lines = list(lines)
    for index, lead in enumerate(lines):
        if not lead.bullet and _ENDS.search(lead.text) and picks_in(lead.text):
            below = lines[index + 1 : index + 30]
            run = list(takewhile(lambda line: line.text[0].islower() and not (line.gap or line.bullet), below))
            if len(run) > 1 and not any(opens_with_result(line.text) for line in run):
                lines[index + 1 : index + 1 + len(run)] = [replace(line, bullet=True) for line in run]
    return lines


def _continues(above: Line, line: Line, width: int) -> bool:
    if line.gap or line.bullet or line.footer or above.footer or above.bold == above.text or line.bold == line.text:
        return False
    if _NAME_AND_ROLL.match(line.text):
        return False
    if re.search(r"\b7[-–]$", above.text) and line.text[0] == "9":
        return True
    ended = bool(_ENDS.search(above.text))
    if (
        not ended
        and _DANGLING.search(level(above.text))
        and (above.width > 25 or above.last > above.first or line.text[0].islower())
    ):
        return not (opens_with_result(line.text) and line.text[0] == "O")
    if line.text[0].islower() and not ended and (above.width > 55 or (width and above.width > width * 0.6)):
        return True
    if opens_with_result(line.text):
        return False
    if above.bullet and line.indent > above.indent:
        return True
    full = bool(width) and above.width + 1 + len(line.text.split()[0]) > width * 0.9
    if ended:
        if line.text[0].islower() and full and above.text.endswith(":"):
            return True
        return full and not above.bullet and not above.text.endswith((":", "?")) and not _stands_alone(line, width)
    if line.text[0].islower():
        return full or above.bullet
    return full and not (above.bullet and _stands_alone(line, width))


def _stands_alone(line: Line, width: int) -> bool:
    """Whether a line may be a name or the start of a move, even right below a full one."""
    short = line.width < width * 0.7 and not line.text.endswith((".", ","))
    return short or bool(line.bold) or bool(re.match(r"When|[^.:]{1,50}: ", line.text))


def _split_inline_bullets(line: Line) -> list[Line]:
    head, *items = _INLINE_BULLET.split(line.text)
    if len(items) + line.bullet < 2 or not head:
        return [line]
    tail = re.split(r"(?<=[.?]) (?=On an? )", items[-1], maxsplit=1)
    listed = [item for item in (*items[:-1], tail[0]) if item]
    rest = replace(line, gap=False, bold="")
    return [
        replace(line, text=head),
        *(replace(rest, text=item, bullet=not opens_with_result(item)) for item in listed),
        *(replace(rest, text=text, bullet=False) for text in tail[1:]),
    ]
