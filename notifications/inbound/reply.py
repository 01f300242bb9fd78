"""From a message to the text that would be posted."""

import re
from email.message import Message
from itertools import pairwise

from notifications.inbound import phrases
from notifications.inbound.automatic import why_automatic
from notifications.inbound.html_text import html_to_text
from notifications.inbound.message import MAX_LINES, Ignored, body, year_sent
from notifications.inbound.quotes import own_passages
from notifications.inbound.signatures import has_command, without_signature

_WRAP_WIDTH = 68
_LONGEST_SIGNATURE = 15
# What a program writes in place of a picture, or after an address that it has made a link.
_ADDED = re.compile(r"\[(?:cid:|image: )[^\]\n]{1,200}\]| ?<(?:mailto|tel):[^>\s]{1,200}>")
_CLEAR_SIGNED = re.compile(r"\s*-----BEGIN PGP SIGNED MESSAGE-----\n(?:.+\n)*\n")


def reply_text(message: Message) -> str:
    """What the sender wrote, which may be nothing. Raises Ignored for mail that no person wrote."""
    if reason := why_automatic(message):
        raise Ignored(reason)
    plain, html, year = _unsigned(body(message, "plain")), body(message, "html"), year_sent(message)
    typed = html_to_text(html) if html else ""
    if not plain.strip() or (typed.strip() and _has_lost_its_breaks(plain)):
        return _own_text(typed, "", year)
    text = _own_text(plain, typed, year)
    return _up_to(text, _own_text(typed, "", year)) if typed and typed.count("\n") <= MAX_LINES else text


def _own_text(whole: str, typed: str, year: int) -> str:
    if whole.count("\n") > MAX_LINES:
        raise Ignored(f"the message has more than {MAX_LINES:,} lines")
    passages = (without_signature(lines) for lines in own_passages(whole, year))
    text = "\n\n".join("\n".join(_unwrapped(lines, typed)) for lines in passages if lines)
    return re.sub(r"\n{3,}", "\n\n", _ADDED.sub("", text)).strip()


def _unsigned(plain: str) -> str:
    """The text inside an inline PGP signature (RFC 4880, section 7)."""
    opening = _CLEAR_SIGNED.match(plain)
    if not opening:
        return plain
    return re.sub(r"(?m)^- ", "", plain[opening.end() :].partition("\n-----BEGIN PGP SIGNATURE-----")[0])


def _has_lost_its_breaks(plain: str) -> bool:
    """Samsung's app runs the lines of its plain text together, which would bury a command in a sentence."""
    titles = ((line, phrases.ORIGINAL.match(line[:200])) for line in plain.split("\n", MAX_LINES))
    return any(title and ":" in line[title.end() :] for line, title in titles)


def _up_to(text: str, typed: str) -> str:
    """Cut a signature that only the HTML marks as one: the few lines that are left where the HTML's reply ends."""
    lines, wanted = text.split("\n"), _letters(typed)
    for at in range(max(len(lines) - _LONGEST_SIGNATURE, 1), len(lines)):
        if _letters("".join(lines[:at])) == wanted and not has_command(lines[at:]):
            return "\n".join(lines[:at]).strip()
    return text


def _letters(text: str) -> str:
    return "".join(text.replace("*", "").split())


def _unwrapped(lines: list[str], typed: str) -> list[str]:
    """Undo Gmail's and Outlook's wrapping, which would split a long command, where the HTML shows no break."""
    lines = [line.rstrip() for line in lines]
    if not typed or len(lines) > 3000:
        return lines
    joined = lines[:1]
    for above, line in pairwise(lines):
        was_full = line and len(above) + len(line.split()[0]) >= _WRAP_WIDTH
        if was_full and above and f"{above[-25:]} {line[:25]}".replace("*", "") in typed:
            joined[-1] += f" {line}"
        else:
            joined.append(line)
    return joined
