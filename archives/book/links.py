"""The addresses in a post's HTML, changed to work away from the site."""

import re
from collections.abc import Callable

from django.conf import settings

from threads.markup.links import HTML_PICTURES

# The place in a link to this site where its host would go.
_START_OF_A_SITE_LINK = re.compile(r'(?<=<a href=")(?=/)')
_SITE_PICTURE = re.compile(r'<img src="/[^>]*>')


def with_full_links(html: str) -> str:
    return _START_OF_A_SITE_LINK.sub(lambda _: settings.SITE_URL, html)


def without_site_pictures(html: str) -> str:
    """Leave out pictures that would have to be fetched from the site."""
    return _SITE_PICTURE.sub("", html)


def with_pictures_at(html: str, address_of: Callable[[str], str]) -> str:
    """Swap each stored "picture:TOKEN" for the address that `address_of` gives for the token."""

    def readdress(tag: re.Match[str]) -> str:
        token = tag[1]
        return tag[0].replace(f"picture:{token}", address_of(token))

    return HTML_PICTURES.sub(readdress, html)
