"""A post's HTML, made to stand alone in a mail program: no style sheet, no sign-in and no site to be relative to."""

import re
from html import escape

from django.conf import settings

_SECRET = "background:#ebe5f2;"
_LABEL = "color:#59409a;font:600 13px Helvetica,Arial,sans-serif"
_CELL = "padding:3px 8px;border:1px solid #ddd3bf"
_STYLES = {
    "p": "margin:10px 0",
    "a": "color:#a23b12",
    "blockquote": "margin:10px 0;padding-left:12px;border-left:3px solid #ddd3bf;color:#665b4d",
    "pre": "white-space:pre-wrap;font-size:14px",
    "table": "border-collapse:collapse",
    "td": _CELL,
    "th": _CELL,
    "div.secret": f"{_SECRET}margin:10px 0;padding:6px 12px 1px;border-left:3px solid #59409a",
    "span.secret": f"{_SECRET}padding:1px 4px",
    "span.secret-label": _LABEL,
    "span.secret-notice": _LABEL,
    "span.ooc": "color:#665b4d;font:14px Helvetica,Arial,sans-serif",
    "span.emote": "font-style:italic",
    "span.mention": "font-weight:600",
    "span.spoiler": "background:#26201a;color:#26201a",
}
# The HTML is the sanitizer's own writing, in which "<" and quotes are escaped wherever they are text.
_TAG = re.compile(r'<([a-z][a-z0-9]*)((?: [a-z-]+="[^"]*")*)>')
_CLASS = re.compile(r' class="([^" ]*)')
_ALT = re.compile(r' alt="([^"]+)"')


def for_mail(html: str, post_url: str) -> str:
    def dress(tag: re.Match[str]) -> str:
        name, attributes = tag[1], tag[2]
        if name == "img":
            alt = _ALT.search(attributes)
            words = alt[1].replace("<", "&lt;") if alt else "picture"
            return f'<a href="{escape(post_url)}" style="{_STYLES["a"]}">[{words}]</a>'
        if "data-slot" in attributes:
            return tag[0]
        kind = _CLASS.search(attributes)
        style = _STYLES.get(f"{name}.{kind[1]}" if kind else name) or _STYLES.get(name)
        attributes = re.sub(r' href="/(?!/)', lambda _: f' href="{escape(settings.SITE_URL)}/', attributes)
        return f'<{name}{attributes} style="{style}">' if style else tag[0]

    return _TAG.sub(dress, html)
