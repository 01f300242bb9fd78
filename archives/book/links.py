"""The addresses in a post's HTML, changed to work away from the site."""

import re
from collections.abc import Callable, Mapping
from urllib.parse import quote, unquote, urlsplit, urlunsplit

from django.conf import settings

from threads.markup.links import HTML_PICTURES

# The place in a link to this site where its host would go.
_START_OF_A_SITE_LINK = re.compile(r'(?<=<a href=")(?=/)')
_SITE_PICTURE = re.compile(r'<img src="/[^>]*>')
_PAGE_LINK = re.compile(r'(?<=<a href=")[^"]*(?=" class="page-link">)')
_BYTE = "(?:25[0-5]|2[0-4][0-9]|1?[0-9]?[0-9])"
# example.com, localhost or 192.0.2.1
_HOST = re.compile(rf"(?:(?!-)[a-z0-9-]+(?<!-)\.)*[a-z][a-z0-9-]*(?<!-)\.?|{_BYTE}(?:\.{_BYTE}){{3}}")
_LONE_PERCENT = re.compile("%(?![0-9A-Fa-f]{2})")


def with_full_links(html: str) -> str:
    return _START_OF_A_SITE_LINK.sub(lambda _: settings.SITE_URL, html)


def with_pages_at(html: str, addresses: Mapping[str, str]) -> str:
    """Lead links to the book's own copies of pages. `addresses` has those, by each page's address on the site."""
    return _PAGE_LINK.sub(lambda address: addresses.get(address[0], address[0]), html)


def strict_address(href: str) -> str | None:
    """The full address as the URL standard spells it, or None if it could lead nowhere."""
    if href.startswith("/"):
        href = settings.SITE_URL + href
    try:
        parts = urlsplit(href)
        host = unquote(parts.hostname or "").encode("idna").decode()
        port = f":{parts.port}" if parts.port else ""
    except ValueError:
        return None
    path, query, fragment = map(_percent_encoded, (parts.path, parts.query, parts.fragment))
    if parts.scheme == "mailto" and "@" in path and not path.startswith("/"):
        return urlunsplit(("mailto", "", path, query, ""))
    if parts.scheme in ("http", "https") and _HOST.fullmatch(host):
        return urlunsplit((parts.scheme, host + port, path, query, fragment))
    return None


def _percent_encoded(text: str) -> str:
    return quote(_LONE_PERCENT.sub("%25", text), safe="%/?:@!$&'*+(),;=")


def without_site_pictures(html: str) -> str:
    """Leave out pictures that would have to be fetched from the site."""
    return _SITE_PICTURE.sub("", html)


def with_pictures_at(html: str, address_of: Callable[[str], str]) -> str:
    """Swap each stored "picture:TOKEN" for the address that `address_of` gives for the token."""

    def readdress(tag: re.Match[str]) -> str:
        token = tag[1]
        return tag[0].replace(f"picture:{token}", address_of(token))

    return HTML_PICTURES.sub(readdress, html)
