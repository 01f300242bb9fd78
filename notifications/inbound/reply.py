"""From a message to the text that would be posted."""

import re
from email.message import Message

from notifications.inbound import phrases
from notifications.inbound.automatic import why_automatic
from notifications.inbound.html_text import html_to_text
from notifications.inbound.line_breaks import with_typed_breaks, with_whole_commands
from notifications.inbound.message import MAX_LINES, Ignored, body, year_sent
from notifications.inbound.quotes import own_passages
from notifications.inbound.signatures import has_command, without_signature

_LONGEST_SIGNATURE = 15
# What a program writes in place of a picture, or after an address that it has made a link:
# [image: map.png], [cid:image001.png] or <mailto:ada@example.com>
_ADDED = re.compile(r"\[(?:cid:|image: )[^\]\n]{1,200}\]| ?<(?:mailto|tel):[^>\s]{1,200}>")
# Outlook writes a link right against its last word: map<https://example.com/map>
_LINKED_WORD = re.compile(r"(?<![^\s(])([^\s<(]{0,300}[\w/])<(https?://[^>\s]{1,2000})>")
# The opening line of a signed message, its headers such as "Hash: SHA256", and the blank line under them.
_CLEAR_SIGNED = re.compile(r"\s*-----BEGIN PGP SIGNED MESSAGE-----\n(?:.+\n)*\n")


def reply_text(message: Message) -> str:
    """What the sender wrote, which may be nothing. Raises Ignored for mail that no person wrote.

    The plain text is preferred. The HTML stands in for it, or shows where its lines and its signature start.
    """
    if reason := why_automatic(message):
        raise Ignored(reason)
    plain = _unsigned(body(message, "plain"))
    html = body(message, "html")
    year = year_sent(message)
    from_html = html_to_text(html) if html else ""
    if not plain.strip() or (from_html.strip() and _has_lost_its_breaks(plain)):
        return _own_text(from_html, year)
    text = _own_text(plain, year)
    if from_html and from_html.count("\n") <= MAX_LINES:
        html_reply = _own_text(from_html, year)
        return _without_html_signature(with_typed_breaks(text, html_reply), html_reply)
    return with_whole_commands(text)


def _own_text(whole: str, year: int) -> str:
    if whole.count("\n") > MAX_LINES:
        raise Ignored(f"the message has more than {MAX_LINES:,} lines")
    passages = []
    for passage in own_passages(whole, year):
        if lines := without_signature(passage):
            passages.append("\n".join(line.rstrip() for line in lines))
    text = _ADDED.sub("", "\n\n".join(passages))
    text = _LINKED_WORD.sub(_with_its_link, text)
    return re.sub(r"\n{3,}", "\n\n", text).strip()


def _with_its_link(linked: re.Match[str]) -> str:
    """The address is set apart from the word, or left out if it only repeats it."""
    word, address = linked.groups()
    if address.rstrip("/").endswith(word.rstrip("/")) and "." in word:
        return word
    return f"{word} <{address}>"


def _unsigned(plain: str) -> str:
    """The text inside an inline PGP signature (RFC 4880, section 7)."""
    opening = _CLEAR_SIGNED.match(plain)
    if not opening:
        return plain
    signed = plain[opening.end() :].partition("\n-----BEGIN PGP SIGNATURE-----")[0]
    # Signing puts "- " before each line that starts with a dash.
    return re.sub(r"(?m)^- ", "", signed)


def _has_lost_its_breaks(plain: str) -> bool:
    """Samsung's app runs the lines of its plain text together, which would bury a command in a sentence."""
    for line in plain.split("\n", MAX_LINES):
        # As in "---- Original message ----From: Ada"
        title = phrases.ORIGINAL.match(line[:200])
        if title and ":" in line[title.end() :]:
            return True
    return False


def _without_html_signature(text: str, html_reply: str) -> str:
    """Cut a signature that only the HTML marks as one: the few lines that are left where the HTML's reply ends."""
    lines = text.split("\n")
    wanted = _letters(html_reply)
    for at in range(max(len(lines) - _LONGEST_SIGNATURE, 1), len(lines)):
        if _letters("".join(lines[:at])) == wanted and not has_command(lines[at:]):
            return "\n".join(lines[:at]).strip()
    return text


def _letters(text: str) -> str:
    return "".join(text.replace("*", "").split())
