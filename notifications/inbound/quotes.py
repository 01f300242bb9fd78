"""Telling what someone wrote from the mail that they were answering."""

import re

from notifications.inbound import phrases
from notifications.inbound.intros import ADDRESS, REPLY_MARK, Intro, find_intros, is_quoted, last_filled, next_filled
from notifications.inbound.signatures import has_command, without_signature

_LONGEST_LINE = 400
_FULL_LINE = 65
_LONGEST_SPILL = 20
_MOST_CLOSING_LINES = 60
# Zero-width spaces and marks of text direction.
_INVISIBLE = re.compile("[\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069]")
# The bar of "| words", but not of "||a spoiler||"
_BAR = re.compile(r"^\|(?!\|)")
# The last line of our own mail, which in HTML also holds the link to the settings.
_FOOTER = re.compile(r"[> ]*(?:Mail settings\b.*|· )?Stop this campaign['’]s mail")
_ONLY_A_LINK = re.compile(r"\s*[<(]?https?://\S+")
# | From | Ada |
_TABLE_ROW = re.compile(r"^\| ([^|]{1,24}) \| (.*) \|$")


def own_passages(text: str, year: int) -> list[list[str]]:
    """The runs of lines that the sender wrote, in order. `year` is when the message was sent."""
    written = text.split("\n")
    lines = _with_bars_as_quotes([_plain(line) for line in written])
    intros = find_intros(lines, year)
    if not intros:
        bare = _first_bare_quote(lines)
        if bare:
            intros = [bare]
    # A ">" above the first introduction is the writer's own.
    quotes_from = intros[0].start if intros else len(lines)
    intros_by_start = {intro.start: intro for intro in intros}
    quoted_mark_at = _quoted_reply_mark(lines)
    our_mail_ends = _end_of_our_mail(lines, quotes_from)
    passages: list[list[str]] = [[]]
    at = 0
    while at < len(lines):
        if intro := intros_by_start.pop(at, None):
            at = next_filled(lines, intro.end)
            # Our own mail opens with a line that is an introduction too, so it is cut even if it does come next.
            opens_the_message = last_filled(lines, intro.start - 1) < 0
            reply_follows = intro.is_attribution and (opens_the_message or at < quoted_mark_at)
            if not (is_quoted(lines, at) or reply_follows):
                # An original with no quote marks runs to the end of the message, unless the reply is under it.
                below = written[max(our_mail_ends, at) :]
                if our_mail_ends > at and (has_command(below) or not any(map(without_signature, passages))):
                    passages.append(below)
                break
        elif quotes_from <= at < our_mail_ends and (is_quoted(lines, at) or _is_spill(lines, at)):
            passages.append([])
            at += 1
        else:
            passages[-1].append(written[at])
            at += 1
    return [passage for passage in passages if "".join(passage).strip()]


def _end_of_our_mail(lines: list[str], start: int) -> int:
    """The line after the last copy of our mail's footer. What follows it is the writer's own, even a quote.

    If the footer has been deleted, there is no telling, and the mail is taken to run to the end.
    """
    footers = [at for at in range(start, len(lines)) if _FOOTER.match(lines[at])]
    if not footers:
        return len(lines)
    end = footers[-1] + 1
    # Its link may have been wrapped onto lines of its own, and a quote ends where its marks do.
    while end < len(lines) and (is_quoted(lines, end) or _ONLY_A_LINK.fullmatch(lines[end])):
        end += 1
    while end < len(lines) and not lines[end].strip("> "):
        end += 1
    return end


def _quoted_reply_mark(lines: list[str]) -> int:
    """Where the quote of our own mail begins, or -1."""
    for at, line in enumerate(lines):
        if is_quoted(lines, at) and REPLY_MARK in line:
            return at
    return -1


def _with_bars_as_quotes(lines: list[str]) -> list[str]:
    """Some programs quote with "|". So may a story, so it takes an address above, or the first line of our mail."""
    for at, line in enumerate(lines):
        if not line.startswith("|") or (at and lines[at - 1].startswith("|")):
            continue
        above = lines[max(last_filled(lines, at - 1), 0)]
        is_table = line.endswith("|") and line != "|"
        if REPLY_MARK in line or (ADDRESS.search(above) and above.endswith((">", ":")) and not is_table):
            return lines[:at] + [_BAR.sub(">", below) for below in lines[at:]]
    return lines


def _plain(line: str) -> str:
    """A line as it is matched. QQ leaves entities in its text, and NetEase draws its header as a table."""
    line = _INVISIBLE.sub("", line[:_LONGEST_LINE]).replace("&nbsp;", " ").rstrip()
    return _TABLE_ROW.sub(r"\1: \2", line)


def _is_spill(lines: list[str], at: int) -> bool:
    """A word or two that a second wrapping pushed off the end of a long quoted line."""
    between = is_quoted(lines, at - 1) and is_quoted(lines, at + 1)
    return between and len(lines[at - 1]) > _FULL_LINE and len(lines[at]) < _LONGEST_SPILL and lines[at][:1].islower()


def _first_bare_quote(lines: list[str]) -> Intro | None:
    """Where quoting begins in a message with no sure introduction."""
    starts = [at for at in range(len(lines)) if is_quoted(lines, at) and not is_quoted(lines, at - 1)]
    if not starts:
        return None
    ends_quoted = _ends_in_a_quote(lines, starts[-1])
    for at in starts:
        above = last_filled(lines, at - 1)
        if above < 0:
            return Intro(at, at)
        if phrases.BARE_ATTRIBUTION.fullmatch(lines[above].strip()):
            opens_the_message = last_filled(lines, above - 1) < 0
            if opens_the_message or ends_quoted:
                return Intro(above, at)
        # After "The sign reads:" a quote is the story's.
        elif ends_quoted and not lines[above].endswith((":", "：")):
            return Intro(at, at)
    return None


def _ends_in_a_quote(lines: list[str], last_quote: int) -> bool:
    """Quotes with the writer's own words both before and after them are the story's: a sign, a note, a screen."""
    end = last_quote
    while is_quoted(lines, end):
        end += 1
    closing = lines[end : end + _MOST_CLOSING_LINES]
    return not without_signature(closing) or lines[next_filled(lines, end)] == "--"
