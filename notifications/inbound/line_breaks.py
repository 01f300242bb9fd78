"""Mending the line breaks that a mail program added to its plain text. The HTML shows which ones were typed."""

import re
from collections import defaultdict, deque
from itertools import pairwise

from notifications.inbound.signatures import has_command

_WRAP_WIDTH = 68
_WIDEST_WRAP = 80
# Each wrapped line is looked for in the whole reply, so a longer reply is left as it is.
_MOST_LINES = 3000
_MOST_CHARACTERS = 200_000
_OPENING_LENGTH = 16
# What only one of the two forms has: <https://example.com> after a link's words, bullets, stars and spaces
_NOT_WORDS = re.compile(r"<[a-z]+:[^<>\s]*>|[\W_]")


def with_typed_breaks(plain_reply: str, html_reply: str) -> str:
    lines = plain_reply.split("\n")
    if not html_reply or len(lines) > _MOST_LINES or len(html_reply) > _MOST_CHARACTERS:
        return plain_reply
    return "\n".join(_undoubled(_unwrapped(lines, html_reply), html_reply))


def with_whole_commands(plain_reply: str) -> str:
    """With no HTML to go by, a command goes on where its line is full and the next could not stand alone."""
    joined: list[str] = []
    above = ""
    for line in plain_reply.split("\n"):
        if joined and _command_goes_on(joined[-1], above, line):
            joined[-1] += f" {line}"
        else:
            joined.append(line)
        above = line
    return "\n".join(joined)


def _command_goes_on(command: str, above: str, line: str) -> bool:
    words = line.split()
    if not words or not has_command([command[:_WIDEST_WRAP]]) or has_command([line]):
        return False
    is_full = len(above) + len(words[0]) >= _WRAP_WIDTH and len(above) <= _WIDEST_WRAP
    # A capital may as well begin the story under a command, but an answer is itself made of sentences.
    return is_full and (line[0].islower() or line[0] == "@" or command[:8].lower() == "/answer ")


def _unwrapped(lines: list[str], html_reply: str) -> list[str]:
    """Undo Gmail's and Outlook's wrapping, which would split a long command."""
    joined = lines[:1]
    for above, line in pairwise(lines):
        if _was_wrapped(above, line, html_reply):
            joined[-1] += f" {line}"
        else:
            joined.append(line)
    return joined


def _was_wrapped(above: str, line: str, html_reply: str) -> bool:
    if not above or not line.strip():
        return False
    first_word = line.split()[0]
    if len(above) + len(first_word) < _WRAP_WIDTH:
        return False
    # The plain text has *stars* where the HTML has bold.
    across_the_break = f"{above[-25:]} {line[:25]}".replace("*", "")
    return across_the_break in html_reply


def _undoubled(lines: list[str], html_reply: str) -> list[str]:
    """Outlook puts a blank line under every line, which would end a whisper early and make the rest of it public."""
    # For the HTML's lines that open alike, in order, whether each stands right under another line.
    runs_on: dict[str, deque[bool]] = defaultdict(deque)
    for above, line in pairwise(["", *html_reply.split("\n")]):
        if line.strip():
            runs_on[_opening(line)].append(bool(above.strip()))
    kept: list[str] = []
    for line in lines:
        alike = runs_on[_opening(line)]
        if line and alike and alike.popleft() and kept[-1:] == [""]:
            kept.pop()
        kept.append(line)
    return kept


def _opening(line: str) -> str:
    return _NOT_WORDS.sub("", line)[:_OPENING_LENGTH]
