"""A post's HTML, made to stand alone in a mail program: no style sheet, no sign-in and no site to be relative to."""

import re
from html import escape, unescape

from django.conf import settings
from django.template.loader import render_to_string

_SECRET = "background:#ebe5f2;"
_LABEL = "color:#59409a;font:600 13px Helvetica,Arial,sans-serif"
_CELL = "padding:3px 8px;border:1px solid #ddd3bf"
# By tag, or by tag and first class.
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
}
# The HTML is the sanitizer's own writing, in which "<" and quotes are escaped wherever they are text.
# An opening tag, such as '<a href="/">'. The groups are its name and all its attributes.
_TAG = re.compile(r'<([a-z][a-z0-9]*)((?: [a-z-]+="[^"]*")*)>')
_FIRST_CLASS = re.compile(r' class="([^" ]*)')
_ALT = re.compile(r' alt="([^"]+)"')
# The start of a link within the site. One that starts with "//" goes to another site.
_LOCAL_LINK = re.compile(r' href="/(?!/)')


def for_mail(html: str, post_url: str) -> str:
    return _TAG.sub(lambda tag: _rewrite(tag, post_url), html)


def _rewrite(tag: re.Match[str], post_url: str) -> str:
    name, attributes = tag.groups()
    if name == "img":
        return _link_for_picture(attributes, post_url)
    style = _style_of(name, attributes)
    # A slot's marker must stay as it is, to be filled with its card.
    if style is None or "data-slot" in attributes:
        return tag[0]
    attributes = _LOCAL_LINK.sub(lambda _: f' href="{escape(settings.SITE_URL)}/', attributes)
    return f'<{name}{attributes} style="{style}">'


def _style_of(name: str, attributes: str) -> str | None:
    first_class = _FIRST_CLASS.search(attributes)
    if first_class and f"{name}.{first_class[1]}" in _STYLES:
        return _STYLES[f"{name}.{first_class[1]}"]
    return _STYLES.get(name)


def _link_for_picture(attributes: str, post_url: str) -> str:
    """A mail program is not signed in, so it could not fetch the picture."""
    words = "picture"
    if alt := _ALT.search(attributes):
        words = unescape(alt[1])
    return render_to_string("mail/picture.html", {"url": post_url, "style": _STYLES["a"], "words": words}).strip()
