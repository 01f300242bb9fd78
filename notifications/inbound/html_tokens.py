"""Cutting a mail's HTML into tags and text, in time that is in proportion to its length.

The parsers at hand take quadratic time on some input: nh3 on deep nesting, and the standard library's on unclosed tags.
Here, whatever starts to match a pattern does match it, to the end of the input if need be, so nothing is read twice.
"""

import re
from collections.abc import Iterator
from html import unescape
from typing import NamedTuple

_MARKUP = re.compile(
    # A comment
    r"<!--.*?(?:-->|\Z)"
    # An element whose content is not for reading
    r"|<(?P<unread>script|style|title)(?=[\s>]).*?(?:</(?P=unread)\s*+>|\Z)"
    # A tag, whose quoted values may hold ">"
    r"""|<(?P<slash>/?)(?P<name>[a-z][^\s/>]*+)(?P<attributes>(?>(?:[^>=]++|=\s*+(?:"[^"]*+"?|'[^']*+'?)?)*))>?"""
    # <!doctype html>, <?xml?> or Word's <![endif]>
    r"|<[!?/][^>]*+>?",
    re.IGNORECASE | re.DOTALL | re.ASCII,
)
# class="a b", class='a b', class=a or a bare name
_ATTRIBUTE = re.compile(r"""([^\s=/]++)(?:\s*+=\s*+(?:"([^"]*+)"?|'([^']*+)'?|(\S*+)))?""")
# No character has such a number, and `unescape` raises on a very long one.
_OVERLONG_REFERENCE = re.compile(r"&#\d{12,};?")


class Start(NamedTuple):
    tag: str
    attributes: dict[str, str]


class End(NamedTuple):
    tag: str


def tokens_of(html: str) -> Iterator[Start | End | str]:
    html = _OVERLONG_REFERENCE.sub("\ufffd", html)
    at = 0
    for markup in _MARKUP.finditer(html):
        if markup.start() > at:
            yield unescape(html[at : markup.start()])
        at = markup.end()
        if markup["slash"]:
            yield End(markup["name"].lower())
        elif markup["name"]:
            yield Start(markup["name"].lower(), _attributes(markup["attributes"]))
    yield unescape(html[at:])


def _attributes(written: str) -> dict[str, str]:
    values = {}
    for name, double_quoted, single_quoted, bare in _ATTRIBUTE.findall(written):
        values[name.lower()] = unescape(double_quoted or single_quoted or bare)
    return values
