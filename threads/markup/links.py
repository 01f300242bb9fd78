"""The addresses that a text may link to or show as a picture."""

import re
from html import escape

from threads.markup import markers

# An uploaded picture, as typed and as rendered: picture:0123456789abcdef01234567
PICTURE = re.compile(r"picture:([0-9a-f]{24})")
HTML_PICTURES = re.compile(r'<img src="picture:([0-9a-f]{24})"')
# https://example.com, mailto:ada@example.com, /path or #anchor, but not //example.com
_LINK = re.compile(r"(?:https?://|mailto:|/(?![/\\])|#)[^\s<>]{0,2000}", re.IGNORECASE)


def is_link(address: str) -> bool:
    # Markdown has percent-encoded any marker by the time that it asks.
    return bool(_LINK.fullmatch(address)) and markers.SIGN not in address and "%EF%B7%90" not in address


def picture_or_link(address: str, words: str) -> str:
    """A picture on another site becomes a link: loading it would tell that site who reads what."""
    if PICTURE.fullmatch(address):
        alt = escape(words or "picture")
        return f'<img src="{address}" alt="{alt}" loading="lazy">'
    if is_link(address):
        return f'<a href="{escape(address)}">{escape(words or address)}</a>'
    return ""
