"""Putting secrets into their holes for those who may read them, and closing the rest without a seam."""

import re
from collections.abc import Mapping
from html import escape

from threads.markup import markers

# Stands where a secret was left out, until the HTML around it has been mended. Typed text never holds it.
_GAP = "\ufdd1"
_GAPS = f"{_GAP}(?>(?:{_GAP}|<br>|\\s)*)"
_WRAPPERS = "p|li|ul|ol|blockquote|h[1-6]|em|strong|u|s|a|span|details|tbody|div(?= class)"
_CAPTION = "(?:<cite>[^<]*</cite>|<summary>[^<]*</summary>)?"
_EMPTY_CELLS = "(?>(?:<td[^>]*></td>)*)"
# Each trace that would show where a secret was, and what replaces it. In the examples, _ is a gap.
_SEAMS = (
    # <p>_</p>
    (re.compile(f"<({_WRAPPERS})(?: [^>]*)?>{_CAPTION} *{_GAPS}</\\1>"), _GAP),
    # <tr><td></td><td>_</td></tr>
    (re.compile(f"<tr>{_EMPTY_CELLS}(?>(?:<td[^>]*>{_GAP}</td>{_EMPTY_CELLS})+)</tr>"), _GAP),
    # _ _
    (re.compile(f"{_GAP}(?: *{_GAP})+"), _GAP),
    # words<br>_</p>
    (re.compile(f"(?:<br>| ){_GAP}(?=<br>|</(?:p|li|h[1-6]|td|th)>)"), _GAP),
    # <p>_<br>words
    (re.compile(f"(<(?:p|li|h[1-6]|td|th)(?: [^>]*)?>){_GAP}(?:<br>| )"), f"\\1{_GAP}"),
    # two _ spaces
    (re.compile(f"(<br>| ){_GAP} "), f"\\1{_GAP}"),
    # a space before the stop _.
    (re.compile(f" {_GAP}(?=[.,;:!?])"), _GAP),
)
# <p dir="auto">words</p>, with no other paragraph or <div> in it
_ONE_PARAGRAPH = re.compile(r'<p dir="auto">((?:(?!</?p\b|<div).)*)</p>', re.DOTALL)
_PARAGRAPH = '<p dir="auto">'


def with_notices(frame: str, notices: Mapping[int, str]) -> str:
    """Put in each hole what those outside its audience are told, if anything."""

    def with_notice(hole: re.Match[str]) -> str:
        notice = notices.get(int(hole[1]), "")
        return f'<span data-hole="{hole[1]}">{escape(notice)}</span>'

    return markers.HTML_HOLES.sub(with_notice, frame)


def secret_html(kind: str, label: str, html: str, *, inline: bool) -> str:
    caption = f'<span class="secret-label">{escape(label)}</span>'
    if inline and (paragraph := _ONE_PARAGRAPH.fullmatch(html)):
        return f'<span class="secret secret-{kind}">{caption} {paragraph[1]}</span>'
    return f'<div class="secret secret-{kind}">{caption}{html}</div>'


def close_holes(frame: str, secrets: Mapping[int, tuple[str, str, str]]) -> str:
    """`secrets` has the kind, label and HTML of each part that this reader may see."""

    def swap(hole: re.Match[str]) -> str:
        number = int(hole[1])
        notice = hole[2]
        if number in secrets:
            return _secret_in_place(frame, hole, secrets[number])
        if notice:
            return f'<span class="secret-notice">{notice}</span>'
        return _GAP

    return _close_gaps(markers.HTML_HOLES.sub(swap, frame))


def _secret_in_place(frame: str, hole: re.Match[str], secret: tuple[str, str, str]) -> str:
    start, end = hole.span()
    on_its_own_line = frame.endswith((_PARAGRAPH, "<br>"), 0, start) and frame.startswith(("</p>", "<br>"), end)
    html = secret_html(*secret, inline=not on_its_own_line)
    if html.startswith("<div") and frame.rfind(_PARAGRAPH, 0, start) > frame.rfind("</p>", 0, start):
        # A <div> can't sit in a <p>, so split the paragraph. The gaps clear away a half that is empty.
        return f"{_GAP}</p>{html}{_PARAGRAPH}{_GAP}"
    return html


def _close_gaps(html: str) -> str:
    # Mending one seam can open another, as when an emptied item leaves its list empty.
    before = None
    while _GAP in html and html != before:
        before = html
        for seam, mended in _SEAMS:
            html = seam.sub(mended, html)
    return html.replace(_GAP, "")
