"""Cleaning the HTML in an imported archive, which only claims to have been rendered by another site."""

import re

from rulebook.errors import Refusal
from threads.markup import markers, page_links
from threads.markup.links import HTML_PICTURES
from threads.markup.renderer import MOST_HTML, SANITIZER

MOST_DEPTH = 200

# The start of <p dir="auto"> or </p>
_TAG = re.compile(r"<(/?)([a-z][^\s/>]*)", re.IGNORECASE)
_VOID = ("br", "hr", "img")
# <img src="…" alt="…">
_PICTURE = re.compile(r"<img\b[^>]*>")
# The start of <span data-hole="1"> or <div data-slot="0">
_MARKED = re.compile(r'<[^<>]* data-(?:hole|slot)="')
# A tag with either attribute of a link to a page
_PAGE_LINK = re.compile(r'<[a-z][a-z0-9]*(?: [a-z-]+="[^"]*")*? data-(?:link|written)="')
# <ol start="x"> or <span data-hole="12345678901">: anything but one to nine digits
_LONG_NUMBER = re.compile(r'<[^<>]* (?:data-hole|data-slot|start|value)="(?![0-9]{1,9}")')


def clean_stored(html: str) -> str:
    """Leave only what rendering could have made. Holes and slots are kept, each at most once."""
    if len(html) > 2 * MOST_HTML:
        raise Refusal(f"its HTML is over {2 * MOST_HTML:,} characters")
    _check_depth(html)
    html = re.sub("[\ufdd0\ufdd1]", "", SANITIZER.clean(html))
    html = _PICTURE.sub(_only_if_uploaded, html)
    holes = {number for number, _ in markers.HTML_HOLES.findall(html)}
    slots = {number for _, number in markers.HTML_SLOTS.findall(html)}
    if _LONG_NUMBER.search(html) or len(_MARKED.findall(html)) != len(holes) + len(slots):
        raise Refusal("its HTML has a damaged mark for a secret, a roll or a list")
    if _PAGE_LINK.search(page_links.as_words(html)):
        raise Refusal("its HTML has a damaged link to a page")
    return html


def _only_if_uploaded(picture: re.Match[str]) -> str:
    if HTML_PICTURES.match(picture[0]):
        return picture[0]
    return ""


def _check_depth(html: str) -> None:
    """The sanitizer's time grows with the square of the depth."""
    opened: list[str] = []
    for closes, name in _TAG.findall(html):
        if closes and opened[-1:] == [name]:
            opened.pop()
        elif not closes and name not in _VOID:
            opened.append(name)
            if len(opened) > MOST_DEPTH:
                raise Refusal(f"its HTML is nested over {MOST_DEPTH} deep")
