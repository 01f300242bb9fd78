"""Spoilers in mail. Plain text can't hide one and a mail program can't open one, so each becomes a link to its post."""

import re
from html import unescape

from django.template.loader import render_to_string

# The HTML is the sanitizer's own writing, so it is well nested, and "<" is escaped wherever it is text.
_OPENING = re.compile(r'<span class="spoiler"[^>]*>|<details class="spoiler-block">(?:<summary>([^<]*)</summary>)?')
_SPAN_OR_DETAILS = re.compile(r"<(/?)(?:span|details)\b[^>]*>")


def with_spoilers_as_links(html: str, post_url: str) -> str:
    pieces = []
    at = 0
    while opening := _OPENING.search(html, at):
        context = {"url": post_url, "title": unescape(opening[1] or ""), "block": opening[0].startswith("<details")}
        pieces += [html[at : opening.start()], render_to_string("mail/spoiler.html", context).strip()]
        at = _end_of_element(html, opening.end())
    return "".join(pieces) + html[at:]


def _end_of_element(html: str, inside: int) -> int:
    depth = 1
    for tag in _SPAN_OR_DETAILS.finditer(html, inside):
        depth += -1 if tag[1] else 1
        if depth == 0:
            return tag.end()
    return len(html)
