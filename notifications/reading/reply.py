"""From a message to the text that would be posted."""

import re
from email.message import Message
from itertools import pairwise

from notifications.reading.automatic import why_automatic
from notifications.reading.html_text import html_to_text
from notifications.reading.message import MAX_LINES, Ignored, body, year_sent
from notifications.reading.quotes import own_passages
from notifications.reading.signatures import without_signature

_WRAP_WIDTH = 68
_PICTURE = re.compile(r"\[(?:cid:|image: )[^\]\n]{1,200}\]")


def reply_text(message: Message) -> str:
    """What the sender wrote, which may be nothing. Raises Ignored for mail that no person wrote."""
    if reason := why_automatic(message):
        raise Ignored(reason)
    plain, html = body(message, "plain"), body(message, "html")
    typed = html_to_text(html) if html else ""
    whole = plain if plain.strip() else typed
    if whole.count("\n") > MAX_LINES:
        raise Ignored(f"the message has more than {MAX_LINES:,} lines")
    passages = (without_signature(lines) for lines in own_passages(whole, year_sent(message)))
    text = "\n\n".join("\n".join(_unwrapped(lines, typed)) for lines in passages if lines)
    return re.sub(r"\n{3,}", "\n\n", _PICTURE.sub("", text)).strip()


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
