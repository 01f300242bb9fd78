import re
from html import escape

from threads.markup import markers

PICTURE = re.compile(r"picture:([0-9a-f]{24})")
HTML_PICTURES = re.compile(r'<img src="picture:([0-9a-f]{24})"')
_LINK = re.compile(r"(?:https?://|mailto:|/(?![/\\])|#)[^\s<>]{0,2000}", re.IGNORECASE)


def is_link(address: str) -> bool:
    # Markdown has percent-encoded any marker by the time that it asks.
    return bool(_LINK.fullmatch(address)) and markers.SIGN not in address and "%EF%B7%90" not in address


def picture_or_link(address: str, words: str) -> str:
    """A picture on another site becomes a link: loading it would tell that site who reads what."""
    if PICTURE.fullmatch(address):
        return f'<img src="{address}" alt="{escape(words or "picture")}" loading="lazy">'
    return f'<a href="{escape(address)}">{escape(words or address)}</a>' if is_link(address) else ""
