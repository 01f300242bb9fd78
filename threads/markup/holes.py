"""Putting secrets into their holes for those who may read them, and closing the rest without a seam."""

import re
from collections.abc import Mapping
from html import escape

from threads.markup import markers

_GAP = "\ufdd1"
_GAPS = f"{_GAP}(?>(?:{_GAP}|<br>|\\s)*)"
_WRAPPERS = "p|li|ul|ol|blockquote|h[1-6]|em|strong|u|s|a|span|details|tbody|div(?= class)"
_CAPTION = "(?:<cite>[^<]*</cite>|<summary>[^<]*</summary>)?"
_EMPTY_CELLS = "(?>(?:<td[^>]*></td>)*)"
_SEAMS = (
    (re.compile(f"<({_WRAPPERS})(?: [^>]*)?>{_CAPTION} *{_GAPS}</\\1>"), _GAP),
    (re.compile(f"<tr>{_EMPTY_CELLS}(?>(?:<td[^>]*>{_GAP}</td>{_EMPTY_CELLS})+)</tr>"), _GAP),
    (re.compile(f"{_GAP}(?: *{_GAP})+"), _GAP),
    (re.compile(f"(?:<br>| ){_GAP}(?=<br>|</(?:p|li|h[1-6]|td|th)>)"), _GAP),
    (re.compile(f"(<(?:p|li|h[1-6]|td|th)(?: [^>]*)?>){_GAP}(?:<br>| )"), f"\\1{_GAP}"),
    (re.compile(f"(<br>| ){_GAP} "), f"\\1{_GAP}"),
    (re.compile(f" {_GAP}(?=[.,;:!?])"), _GAP),
)
_ONE_PARAGRAPH = re.compile(r'<p dir="auto">((?:(?!</?p\b|<div).)*)</p>', re.DOTALL)
_PARAGRAPH = '<p dir="auto">'


def with_notices(frame: str, notices: Mapping[int, str]) -> str:
    """Put in each hole what those outside its audience are told, if anything."""
    return markers.HTML_HOLES.sub(
        lambda hole: f'<span data-hole="{hole[1]}">{escape(notices.get(int(hole[1]), ""))}</span>', frame
    )


def secret_html(kind: str, label: str, html: str, *, inline: bool) -> str:
    caption = f'<span class="secret-label">{escape(label)}</span>'
    if inline and (paragraph := _ONE_PARAGRAPH.fullmatch(html)):
        return f'<span class="secret secret-{kind}">{caption} {paragraph[1]}</span>'
    return f'<div class="secret secret-{kind}">{caption}{html}</div>'


def close_holes(frame: str, secrets: Mapping[int, tuple[str, str, str]]) -> str:
    """`secrets` has the kind, label and HTML of each part that this reader may see."""

    def swap(hole: re.Match[str]) -> str:
        if int(hole[1]) not in secrets:
            return f'<span class="secret-notice">{hole[2]}</span>' if hole[2] else _GAP
        start = hole.start()
        alone = frame.endswith((_PARAGRAPH, "<br>"), 0, start) and frame.startswith(("</p>", "<br>"), hole.end())
        html = secret_html(*secrets[int(hole[1])], inline=not alone)
        if html.startswith("<div") and frame.rfind(_PARAGRAPH, 0, start) > frame.rfind("</p>", 0, start):
            return f"{_GAP}</p>{html}{_PARAGRAPH}{_GAP}"
        return html

    html, before = markers.HTML_HOLES.sub(swap, frame), None
    while _GAP in html and html != before:
        before = html
        for seam, mended in _SEAMS:
            html = seam.sub(mended, html)
    return html.replace(_GAP, "")
