"""`[[Corliss]]` and `[[Corliss|the old man]]`, as typed and as stored.

What is stored is only the name and when it was written. Which page that is, if any, depends on the reader.
"""

import re
from collections.abc import Callable, Iterator
from datetime import UTC, datetime, timedelta
from html import escape, unescape
from typing import NamedTuple

from rulebook.errors import Refusal
from threads.markup import markers
from threads.markup.commands import is_dice
from threads.markup.typed_text import shadow

LONGEST_NAME = 160

# [[anything]], but not the start of the Markdown link [[1]](https://example.com)
_TYPED = re.compile(rf"\[\[[^\[\]\n<>{markers.SIGN}]{{1,500}}\]\](?!\((?:https?:|/))")
_LETTER = re.compile(r"[^\W\d_]")
_UNDATED = re.compile(r'<span data-link="([^"]*)">')
# <span data-link="Corliss" data-written="1767225600000000">the old man</span>, with the time in microseconds
STORED = re.compile(r'<span data-link="([^"<>]{1,1000})" data-written="([0-9]{1,17})">([^<]*)</span>')
# A link can't stand in another, so any other link is matched whole.
_STORED_OR_OTHER = re.compile(rf"{STORED.pattern}|<a [^>]*>.*?</a>", re.DOTALL)
_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_MICROSECOND = timedelta(microseconds=1)


class TypedLink(NamedTuple):
    start: int
    end: int
    name: str
    words: str

    @property
    def html(self) -> str:
        """It has no time until it has been through `dated`."""
        return f'<span data-link="{escape(self.name)}">{escape(self.words)}</span>'


class Link(NamedTuple):
    name: str
    written_at: datetime
    words: str


def typed_links(source: str) -> Iterator[TypedLink]:
    """Those outside code."""
    if "[[" not in (plain := shadow(source)):
        return
    for brackets in _TYPED.finditer(plain):
        # In a table, people escape the bar.
        inside = source[brackets.start() + 2 : brackets.end() - 2].replace("\\|", "|")
        name, bar, words = inside.partition("|")
        name = " ".join(name.split())
        if _is_a_name(name, words if bar else None):
            yield TypedLink(*brackets.span(), name, words.strip() or name)


def _is_a_name(name: str, after_bar: str | None) -> bool:
    """A bar makes a name of what would otherwise be dice or a sum, such as "Sector D4" or "1999"."""
    if not 0 < len(name) <= LONGEST_NAME or "`" in name:
        return False
    if after_bar is not None:
        return not is_dice(f"{name}|{after_bar}")
    return bool(_LETTER.search(name)) and not is_dice(name)


def markup_for(name: str) -> str:
    """What to type for a link to the page of this name."""
    name = " ".join(re.sub(r"[\[\]<>|`]", " ", name).split())
    if _is_a_name(name, None):
        return f"[[{name}]]"
    return f"[[{name}|{name}]]"


def without_unseen_names(source: str) -> str:
    """Readers of `[[the traitor|a stranger]]` may have been shown only "a stranger", so that is all that is kept."""
    for link in reversed(list(typed_links(source))):
        if link.words != link.name:
            source = source[: link.start] + link.words + source[link.end :]
    return source


def with_unseen_names_as_text(source: str) -> str:
    """For text that its readers also get as it was typed, where a bar must not seem to hide a name."""
    for link in reversed(list(typed_links(source))):
        if link.words != link.name:
            source = f"{source[: link.start]}\\{source[link.start :]}"
    return source


def without_links(source: str) -> str:
    """For a line that can hold no link. Each is left as its words."""
    for link in reversed(list(typed_links(source))):
        source = source[: link.start] + link.words + source[link.end :]
    return source


def plain_text_html(text: str) -> str:
    """For text that has no other markup. Its links have no time yet."""
    html = ""
    at = 0
    for link in typed_links(text):
        html += escape(text[at : link.start]) + link.html
        at = link.end
    return html + escape(text[at:])


def check_names_are_shown(text: str, *, field: str) -> None:
    """For text that its readers also get as it was typed."""
    if without_unseen_names(text) != text:
        raise Refusal("Here readers would also get the name before the “|”. Leave one of the two out.", field=field)


def undated_names(html: str) -> list[str]:
    return [unescape(name) for name in _UNDATED.findall(html)]


def dated(html: str, time_of: Callable[[str], datetime]) -> str:
    """Give each newly rendered link the time at which its name was written."""

    def with_time(tag: re.Match[str]) -> str:
        microseconds = (time_of(unescape(tag[1])) - _EPOCH) // _MICROSECOND
        return f'<span data-link="{tag[1]}" data-written="{microseconds}">'

    return _UNDATED.sub(with_time, html)


def has_links(html: str) -> bool:
    return "<span data-link" in html


def links_in(html: str) -> list[Link]:
    if not has_links(html):
        return []
    return [_link(stored) for stored in STORED.finditer(html)]


def _link(stored: re.Match[str]) -> Link:
    return Link(unescape(stored[1]), _EPOCH + int(stored[2]) * _MICROSECOND, unescape(stored[3]))


def as_words(html: str) -> str:
    """Leave nothing of any link but its words."""
    if not has_links(html):
        return html
    return STORED.sub(r"\3", html)


def as_anchors(html: str, attributes_of: Callable[[Link], str]) -> str:
    """`attributes_of` gives those of a link's `<a>`, or nothing to leave only its words."""

    def swap(found: re.Match[str]) -> str:
        if found[1] is None:
            return as_words(found[0])
        if attributes := attributes_of(_link(found)):
            return f"<a {attributes}>{found[3]}</a>"
        return found[3]

    if not has_links(html):
        return html
    return _STORED_OR_OTHER.sub(swap, html)
