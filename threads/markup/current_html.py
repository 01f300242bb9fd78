"""What is added to a post's stored HTML each time that it is shown, because it can change after the post is made."""

from collections.abc import Callable

from threads.markup.colours import COLOURS
from threads.markup.links import HTML_PICTURES


def with_picture_addresses(html: str, address_of: Callable[[str], str]) -> str:
    """`address_of` is given a picture's token."""
    if "<img" not in html:
        return html
    return HTML_PICTURES.sub(lambda tag: f'<img src="{address_of(tag[1])}"', html)


def with_speech_colour(html: str, colour: str) -> str:
    if colour not in COLOURS:
        return html
    return html.replace('<span class="speech">', f'<span class="speech colour-{colour}">')
