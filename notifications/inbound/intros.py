"""Finding the lines with which a mail program brings in the original.

Fiction is full of lines that look like mail: letters, diaries, rows of dashes. So words alone never
cut anything. It takes an address, a real date or a quoted block beside them.
"""

import re
from dataclasses import dataclass

from notifications.inbound import phrases

# Our own mail opens with this, for programs that quote in a way that nothing else here recognises.
REPLY_MARK = "Reply above this line"

_MOST_WRAPPED = 4
ADDRESS = re.compile(r"[\w+=-]@[\w-]+\.\w|<[\w.+-]{1,64}@[\w-]+>")
_TIME = re.compile(r"(?<!\d)[0-2]?\d(?:[:h：]|\.(?=\d\d(?![./\d])))[0-5]\d(?!\d)")
_YEAR = re.compile(r"(?<!\d)(?:19|20|25|٢٠)\d\d(?!\d)")
_SHORT_DATE = re.compile(r"(?<!\w)(?:\d{1,4}|[^\W\d]{3,10})([./-]) ?(?:\d{1,2}|[^\W\d]{3,4})\1 ?\d{2,4}(?!\d)")
_DAY_ENDS = re.compile(r"\d,$|\d\.? (?:de )?\w{3,10}(?: de)?$")
_QUOTED = re.compile(r" {0,3}>(?![_.:]\S{1,3}\s*$)")
_LABEL = re.compile(r"\s*\**([^\W\d][\w -]{0,24}?)\s*\**[:：]\**(.*)")
_RULE = re.compile(r"\s*[-_=—–]{3,}\s*")


@dataclass(frozen=True)
class Intro:
    """The lines from `start` up to `end`, which a mail program wrote to bring in the original."""

    start: int
    end: int


def is_quoted(lines: list[str], at: int) -> bool:
    return 0 <= at < len(lines) and bool(_QUOTED.match(lines[at]))


def next_filled(lines: list[str], at: int) -> int:
    while at < len(lines) and not lines[at]:
        at += 1
    return at


def last_filled(lines: list[str], at: int) -> int:
    while at >= 0 and not lines[at]:
        at -= 1
    return at


def find_intros(lines: list[str], year: int) -> list[Intro]:
    found: list[Intro] = []
    last_quoted = max((at for at in range(len(lines)) if is_quoted(lines, at)), default=-1)
    for at, line in enumerate(lines):
        if not line or (found and at < found[-1].end):
            continue
        if is_quoted(lines, at):
            intro = _between_arrows(lines, at) or (None if found else _inside_quote(lines, at))
        else:
            intro = (
                _header_block(lines, at, year)
                or _attribution(lines, at, year, quotes_follow=at < last_quoted)
                or _run_together(lines, at)
            )
        if intro:
            found.append(_with_rule(lines, intro))
    return found


def _between_arrows(lines: list[str], at: int) -> Intro | None:
    """GroupWise's ">>> who and when >>>", under which the original has no quote marks."""
    line = lines[at]
    named = line.startswith(">>> ") and line.endswith(" >>>") and ADDRESS.search(line)
    return Intro(at, at + 1) if named else None


def _inside_quote(lines: list[str], at: int) -> Intro | None:
    """Apple Mail and Hotmail put their introduction inside the quote."""
    if is_quoted(lines, at - 1):
        return None
    block: list[str] = []
    while len(block) < 12 and is_quoted(lines, at + len(block)):
        block.append(lines[at + len(block)].lstrip("> "))
    opening = " ".join([line for line in block if line][:_MOST_WRAPPED])
    introduced = ADDRESS.search(opening) or REPLY_MARK in opening or (_is_dated(opening) and _TIME.search(opening))
    if not introduced or not (REPLY_MARK in opening or phrases.WROTE.search(opening) or _LABEL.match(opening)):
        return None
    return Intro(at, at)


def _with_rule(lines: list[str], intro: Intro) -> Intro:
    above = last_filled(lines, intro.start - 1)
    return Intro(above, intro.end) if above >= 0 and _RULE.fullmatch(lines[above]) else intro


def _is_dated(text: str) -> bool:
    return bool(_YEAR.search(text) or _SHORT_DATE.search(text))


def _is_recent(text: str, year: int) -> bool:
    """Dated as a mail could be, and not in a story's far past or future."""
    named = [int(found) for found in _YEAR.findall(text) if found.startswith(("19", "20"))]
    if not named:
        return _is_dated(text)
    return any(2000 <= one <= year + 1 for one in named)


def _run_together(lines: list[str], at: int) -> Intro | None:
    """Samsung's and Yahoo's apps put their introduction and the original on one line."""
    line = lines[at].strip()
    if not ADDRESS.search(line):
        return None
    opening = re.split(r"(?<=\D):\s", line)[0]
    dated = phrases.OPENER.match(opening) and _is_dated(opening) and _TIME.search(opening)
    attributes = dated and opening != line and "<" in opening and phrases.WROTE.search(opening)
    return Intro(at, at + 1) if attributes or phrases.ORIGINAL.match(line) else None


def _header_block(lines: list[str], at: int, year: int) -> Intro | None:
    """Outlook's way: "From:", "Sent:" and so on, perhaps under "Original Message"."""
    if lines[at].lstrip(" *_").startswith(REPLY_MARK):
        return Intro(at, at + 1)
    titled = bool(phrases.ORIGINAL.fullmatch(lines[at]))
    fields, end = _fields(lines, next_filled(lines, at + 1) if titled else at)
    if titled:
        alone = not fields and not is_quoted(lines, end) and not ADDRESS.search(" ".join(lines[end : end + 1]))
        return None if alone and _address_follows(lines, end + 1) else Intro(at, end)
    # The "Tel:" and "Mail:" of a signature may stand right above the block.
    if len(fields) < 2 or any(_opens_a_block(lines, index) for index in range(at + 1, end)):
        return None
    has_address = any(ADDRESS.search(value) for _, value in fields)
    has_date = any(_is_dated(v) if has_address else _is_recent(v, year) and _TIME.search(v) for _, v in fields)
    first_label, first_value = fields[0]
    if phrases.FROM_LABEL.fullmatch(first_label):
        sent_at = any(_TIME.search(value) for _, value in fields)
        ruled = at > 0 and lines[at - 1].startswith("_" * 20)
        is_mail = (has_date and (has_address or len(fields) > 3)) or (has_address and (ruled or sent_at))
    else:
        opens_a_block = ADDRESS.search(first_value) or _is_dated(first_value) or first_label.lower() == "subject"
        is_mail = bool(opens_a_block) and has_address and has_date and len(fields) > 2
    return Intro(at, end) if is_mail else None


def _opens_a_block(lines: list[str], at: int) -> bool:
    labelled = _LABEL.match(lines[at])
    return bool(labelled and not lines[at - 1] and phrases.FROM_LABEL.fullmatch(labelled[1]))


def _fields(lines: list[str], at: int) -> tuple[list[tuple[str, str]], int]:
    """The "label: value" lines from `at` on, and where they end. A value may wrap or have a gap after it."""
    fields: list[tuple[str, str]] = []
    end = at
    for index in range(at, min(at + 16, len(lines))):
        if labelled := _LABEL.match(lines[index]):
            fields.append((labelled[1], labelled[2]))
            end = index + 1
        elif not fields or index > end + 1 or is_quoted(lines, index) or (lines[index] and not lines[index - 1]):
            break
        else:
            fields[-1] = (fields[-1][0], f"{fields[-1][1]} {lines[index]}")
    return fields, end


def _attribution(lines: list[str], at: int, year: int, *, quotes_follow: bool) -> Intro | None:
    """The likes of "On such a date, so-and-so wrote:", where `at` is its last line."""
    below = next_filled(lines, at + 1)
    before_quote = is_quoted(lines, below)
    closed = lines[at].rstrip(" -*").endswith((":", "：")) or lines[at].endswith("---")
    if not (closed or before_quote):
        return None
    start = _attribution_start(lines, at)
    text = " ".join(lines[start : at + 1])
    address, wrote = bool(ADDRESS.search(text)), bool(phrases.WROTE.search(text))
    dated, timed = _is_dated(text), bool(_TIME.search(text))
    recent = _is_recent(text, year)
    if not closed:
        is_mail = address and (wrote or (dated and timed)) and not text.endswith((".", "!", "?"))
    elif before_quote:
        likely = (recent and (timed or wrote)) or (wrote and timed and not dated)
        is_mail = address or (likely and not _address_follows(lines, below))
    else:
        signed = address and (dated or timed) and (wrote or (timed and "<" in text))
        under_a_reply = last_filled(lines, start - 1) >= 0
        is_mail = signed or (recent and timed and wrote and under_a_reply and not quotes_follow)
    return Intro(start, at + 1) if is_mail else None


def _address_follows(lines: list[str], at: int) -> bool:
    """Whether a surer introduction, with an address in it, comes further down."""
    own = (line for line in lines[at : at + 200] if not _QUOTED.match(line))
    return any(ADDRESS.search(line) and (_is_dated(line) or line.endswith(":")) for line in own)


def _attribution_start(lines: list[str], last: int) -> int:
    start = last
    for at in range(last, max(last - _MOST_WRAPPED, -1), -1):
        line = lines[at]
        if not line or is_quoted(lines, at) or (at < last and line.endswith(("!", "?", '"', "”")) and "@" not in line):
            break
        opens = bool(phrases.OPENER.match(line) and re.search(r"\d", line))
        if opens and _is_dated(line) and (at == last or _TIME.search(" ".join(lines[at : last + 1])) or "," in line):
            # The wrap may have fallen just before the year, or before a date that follows the name.
            above = lines[at - 1] if at and not is_quoted(lines, at - 1) else ""
            in_the_date = _YEAR.match(line) and phrases.OPENER.match(above) and _DAY_ENDS.search(above)
            rest = " ".join(lines[at : last + 1])
            after_the_name = "<" in above and ADDRESS.search(above) and not ADDRESS.search(rest)
            return at - 1 if in_the_date or after_the_name else at
        holds_the_name = at == start - 1 and (line.endswith(("<", ">")) or (ADDRESS.search(line) and "<" in line))
        holds_the_date = _is_dated(line) and _TIME.search(line) and not _is_dated(" ".join(lines[start : last + 1]))
        if holds_the_name or holds_the_date:
            start = at
    return start
