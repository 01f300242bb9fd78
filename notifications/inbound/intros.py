"""Finding the lines with which a mail program brings in the original.

Fiction is full of lines that look like mail: letters, diaries, rows of dashes. So words alone never
cut anything. It takes an address, a real date or a quoted block beside them.
"""

import re
from dataclasses import dataclass, replace

from notifications.inbound import phrases

# Our own mail opens with this, for programs that quote in a way that nothing else here recognises.
REPLY_MARK = "Reply above this line"

# The most lines that one "On such a date, so-and-so wrote:" is wrapped over.
_MOST_WRAPPED = 4
_MOST_QUOTED_OPENING_LINES = 12
_MOST_HEADER_LINES = 16
_MOST_LINES_AHEAD = 200
_OUTLOOK_RULE = "_" * 20

# Enough of ada@example.com or <ada@localhost> to tell that it is an address
ADDRESS = re.compile(r"[\w+=-]@[\w-]+\.\w|<[\w.+-]{1,64}@[\w-]+>")
# 9:41, 21h05 or 9.41, but not the start of 9.12.2024
_TIME = re.compile(r"(?<!\d)[0-2]?\d(?:[:h：]|\.(?=\d\d(?![./\d])))[0-5]\d(?!\d)")
# 1999, 2024, the Thai 2567 or the Arabic ٢٠٢٤
_YEAR = re.compile(r"(?<!\d)(?:19|20|25|٢٠)\d\d(?!\d)")
# 3/14/24, 2024-03-14 or 14-Mar-24
_SHORT_DATE = re.compile(r"(?<!\w)(?:\d{1,4}|[^\W\d]{3,10})([./-]) ?(?:\d{1,2}|[^\W\d]{3,4})\1 ?\d{2,4}(?!\d)")
# A line that stops just short of the year: "On March 14," or "El 14 de marzo de"
_DAY_ENDS = re.compile(r"\d,$|\d\.? (?:de )?\w{3,10}(?: de)?$")
# "> words", but not a face such as ">_<"
_QUOTED = re.compile(r" {0,3}>(?![_.:]\S{1,3}\s*$)")
# "From: Ada" or "*Sent:* Monday", as a label and a value
_LABEL = re.compile(r"\s*\**([^\W\d][\w -]{0,24}?)\s*\**[:：]\**(.*)")
# The first colon of "at 9:41 Ada wrote: words" that is not a time's
_COLON_AFTER_WORD = re.compile(r"(?<=\D):\s")
# ----- or _____
_RULE = re.compile(r"\s*[-_=—–]{3,}\s*")


@dataclass(frozen=True)
class Intro:
    """The lines from `start` up to `end`, which a mail program wrote to bring in the original."""

    start: int
    end: int
    # Whether it is the likes of "Ada wrote:", which stays behind when someone deletes the quote and writes there.
    is_attribution: bool = False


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
    intros: list[Intro] = []
    last_quoted = len(lines) - 1
    while last_quoted >= 0 and not is_quoted(lines, last_quoted):
        last_quoted -= 1
    for at, line in enumerate(lines):
        if not line or (intros and at < intros[-1].end):
            continue
        if is_quoted(lines, at):
            intro = _between_arrows(lines, at)
            if not intro and not intros:
                intro = _inside_quote(lines, at)
        else:
            intro = (
                _header_block(lines, at, year)
                or _attribution(lines, at, year, quotes_follow=at < last_quoted)
                or _run_together(lines, at)
            )
        if intro:
            intros.append(_with_rule(lines, intro))
    return intros


def _between_arrows(lines: list[str], at: int) -> Intro | None:
    """GroupWise's ">>> who and when >>>", under which the original has no quote marks."""
    line = lines[at]
    if line.startswith(">>> ") and line.endswith(" >>>") and ADDRESS.search(line):
        return Intro(at, at + 1)
    return None


def _inside_quote(lines: list[str], at: int) -> Intro | None:
    """Apple Mail and Hotmail put their introduction inside the quote."""
    if is_quoted(lines, at - 1):
        return None
    filled = []
    for index in range(at, at + _MOST_QUOTED_OPENING_LINES):
        if not is_quoted(lines, index):
            break
        if words := lines[index].lstrip("> "):
            filled.append(words)
    opening = " ".join(filled[:_MOST_WRAPPED])
    if REPLY_MARK in opening:
        return Intro(at, at)
    has_mail_details = ADDRESS.search(opening) or _has_date_and_time(opening)
    if has_mail_details and (phrases.WROTE.search(opening) or _LABEL.match(opening)):
        return Intro(at, at)
    return None


def _with_rule(lines: list[str], intro: Intro) -> Intro:
    above = last_filled(lines, intro.start - 1)
    if above >= 0 and _RULE.fullmatch(lines[above]):
        return replace(intro, start=above)
    return intro


def _is_dated(text: str) -> bool:
    return bool(_YEAR.search(text) or _SHORT_DATE.search(text))


def _has_date_and_time(text: str) -> bool:
    return _is_dated(text) and bool(_TIME.search(text))


def _is_recent(text: str, year: int) -> bool:
    """Dated as a mail could be, and not in a story's far past or future."""
    western_years = [int(digits) for digits in _YEAR.findall(text) if digits.startswith(("19", "20"))]
    if not western_years:
        return _is_dated(text)
    return any(2000 <= named <= year + 1 for named in western_years)


def _run_together(lines: list[str], at: int) -> Intro | None:
    """Samsung's and Yahoo's apps put their introduction and the original on one line."""
    line = lines[at].strip()
    if not ADDRESS.search(line):
        return None
    if phrases.ORIGINAL.match(line):
        return Intro(at, at + 1)
    opening = _COLON_AFTER_WORD.split(line)[0]
    if opening == line or "<" not in opening:
        return None
    if phrases.OPENER.match(opening) and _has_date_and_time(opening) and phrases.WROTE.search(opening):
        return Intro(at, at + 1)
    return None


def _header_block(lines: list[str], at: int, year: int) -> Intro | None:
    """Outlook's way: "From:", "Sent:" and so on, perhaps under "Original Message"."""
    if lines[at].lstrip(" *_").startswith(REPLY_MARK):
        return Intro(at, at + 1)
    if phrases.ORIGINAL.fullmatch(lines[at]):
        return _titled_block(lines, at)
    fields, end = _fields(lines, at)
    if len(fields) < 2:
        return None
    # The "Tel:" and "Mail:" of a signature may stand right above the block.
    if any(_opens_a_block(lines, index) for index in range(at + 1, end)):
        return None
    under_a_rule = at > 0 and lines[at - 1].startswith(_OUTLOOK_RULE)
    if _are_mail_headers(fields, year, under_a_rule=under_a_rule):
        return Intro(at, end)
    return None


def _titled_block(lines: list[str], at: int) -> Intro | None:
    """A title such as "--- Original Message ---". With nothing of a mail under it, a surer one below wins."""
    fields, end = _fields(lines, next_filled(lines, at + 1))
    address_below = end < len(lines) and ADDRESS.search(lines[end])
    if fields or is_quoted(lines, end) or address_below:
        return Intro(at, end)
    if _address_follows(lines, end + 1):
        return None
    return Intro(at, end)


def _are_mail_headers(fields: list[tuple[str, str]], year: int, *, under_a_rule: bool) -> bool:
    """Whether these labels and values are a real mail's, and not those of a letter in the story."""
    values = [value for _, value in fields]
    first_label, first_value = fields[0]
    starts_with_from = bool(phrases.FROM_LABEL.fullmatch(first_label))
    if not any(ADDRESS.search(value) for value in values):
        # With no address it takes the full set, such as From, Sent, To and Subject, and a likely date.
        sent_lately = any(_is_recent(value, year) and _TIME.search(value) for value in values)
        return starts_with_from and len(fields) > 3 and sent_lately
    has_date = any(_is_dated(value) for value in values)
    if starts_with_from:
        return has_date or under_a_rule or any(_TIME.search(value) for value in values)
    starts_like_mail = ADDRESS.search(first_value) or _is_dated(first_value) or first_label.lower() == "subject"
    return bool(starts_like_mail) and has_date and len(fields) > 2


def _opens_a_block(lines: list[str], at: int) -> bool:
    labelled = _LABEL.match(lines[at])
    return bool(labelled and not lines[at - 1] and phrases.FROM_LABEL.fullmatch(labelled[1]))


def _fields(lines: list[str], at: int) -> tuple[list[tuple[str, str]], int]:
    """The "label: value" lines from `at` on, and where they end. A value may wrap or have a gap after it."""
    fields: list[tuple[str, str]] = []
    end = at
    for index in range(at, min(at + _MOST_HEADER_LINES, len(lines))):
        line = lines[index]
        if labelled := _LABEL.match(line):
            fields.append((labelled[1], labelled[2]))
            end = index + 1
            continue
        if not fields or is_quoted(lines, index):
            break
        starts_a_paragraph = line and not lines[index - 1]
        if starts_a_paragraph or index > end + 1:
            break
        label, value = fields[-1]
        fields[-1] = (label, f"{value} {line}")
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
    has_address = bool(ADDRESS.search(text))
    says_wrote = bool(phrases.WROTE.search(text))
    dated = _is_dated(text)
    timed = bool(_TIME.search(text))
    recent = _is_recent(text, year)

    if not closed:
        # "Ada <ada@example.com> wrote", with no colon, above a quote
        is_sentence = text.endswith((".", "!", "?"))
        # "2024/3/14 Ada <ada@example.com>"
        date_and_sender = dated and (timed or text.endswith(">"))
        is_mail = has_address and (says_wrote or date_and_sender) and not is_sentence
    elif before_quote:
        # "On 14 March 2024, Ada wrote:" or "At 9:41, Ada wrote:", above a quote
        likely = (recent and (timed or says_wrote)) or (says_wrote and timed and not dated)
        is_mail = has_address or (likely and not _address_follows(lines, below))
    else:
        # No quote comes next, and all that follows would be cut, so this takes the most evidence.
        sure = has_address and (dated or timed) and (says_wrote or (timed and "<" in text))
        under_a_reply = last_filled(lines, start - 1) >= 0
        likely = recent and timed and says_wrote and under_a_reply and not quotes_follow
        is_mail = sure or likely
    if is_mail:
        return Intro(start, at + 1, is_attribution=True)
    return None


def _address_follows(lines: list[str], at: int) -> bool:
    """Whether a surer introduction, with an address in it, comes further down."""
    for line in lines[at : at + _MOST_LINES_AHEAD]:
        if _QUOTED.match(line) or not ADDRESS.search(line):
            continue
        if _is_dated(line) or line.endswith(":"):
            return True
    return False


def _attribution_start(lines: list[str], last: int) -> int:
    """The first line of an attribution that ends at `last` and may have been wrapped."""
    start = last
    for at in range(last, max(last - _MOST_WRAPPED, -1), -1):
        line = lines[at]
        if not line or is_quoted(lines, at):
            break
        ends_the_reply = at < last and line.endswith(("!", "?", '"', "”")) and "@" not in line
        # The quotation mark may be the one after the sender's name.
        if ends_the_reply and not (_opens_with_a_date(line) and _TIME.search(line)):
            break
        if _opens_with_a_date(line):
            rest = " ".join(lines[at : last + 1])
            if at == last or _TIME.search(rest) or "," in line:
                return at - 1 if _begins_a_line_higher(lines, at, rest) else at
        holds_the_name = line.endswith(("<", ">")) or _has_bracketed_address(line)
        date_is_missing = not _is_dated(" ".join(lines[start : last + 1]))
        if (holds_the_name and at == start - 1) or (date_is_missing and _has_date_and_time(line)):
            start = at
    return start


def _opens_with_a_date(line: str) -> bool:
    return bool(phrases.OPENER.match(line)) and _is_dated(line)


def _has_bracketed_address(line: str) -> bool:
    return "<" in line and bool(ADDRESS.search(line))


def _begins_a_line_higher(lines: list[str], at: int, rest: str) -> bool:
    """The wrap may have fallen just before the year, or before a date that follows the name."""
    if at == 0 or is_quoted(lines, at - 1):
        return False
    above = lines[at - 1]
    if _YEAR.match(lines[at]) and phrases.OPENER.match(above) and _DAY_ENDS.search(above):
        return True
    return _has_bracketed_address(above) and not ADDRESS.search(rest)
