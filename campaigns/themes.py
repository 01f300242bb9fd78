"""The looks that a campaign can have. Their styles are in static/css/themes.css."""

from typing import NamedTuple

_BOOK = ("literata", "literata-italic")
SITE_FONTS = (*_BOOK, "barlow-condensed")


class Theme(NamedTuple):
    name: str
    suits: str
    # The static file that stands in for a banner until the GM uploads one.
    art: str = ""
    # The fonts that nearly every page in it needs, by the start of their file names.
    fonts: tuple[str, ...] = SITE_FONTS


PLAIN = "plain"
THEMES = {
    "rust": Theme("Rust", "Wasteland", "img/banners/rust.svg", (*SITE_FONTS, "big-shoulders-stencil-display")),
    "vellum": Theme("Vellum", "Fantasy", "img/banners/vellum.svg", (*_BOOK, "grenze-gotisch", "grenze")),
    "neon": Theme("Neon", "The city at night", "img/banners/neon.svg", (*SITE_FONTS, "limelight")),
    "orbit": Theme("Orbit", "Science fiction", "img/banners/orbit.svg", ("oxanium", "rajdhani")),
    "ink": Theme("Ink", "Any story", "img/banners/ink.svg"),
    PLAIN: Theme("Plain", "Like the rest of the site"),
}
