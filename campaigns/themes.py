"""The looks that a campaign can have. Their styles are in static/css/themes.css."""

from typing import NamedTuple


class Theme(NamedTuple):
    name: str
    suits: str
    # The static file that stands in for a banner until the GM uploads one.
    art: str = ""
    # The fonts of its titles and labels, by the start of their file names.
    fonts: tuple[str, ...] = ("barlow-condensed",)


PLAIN = "plain"
THEMES = {
    "rust": Theme("Rust", "Wasteland", "img/banners/rust.svg", ("big-shoulders-stencil-display", "barlow-condensed")),
    "vellum": Theme("Vellum", "Fantasy", "img/banners/vellum.svg", ("grenze-gotisch", "grenze")),
    "neon": Theme("Neon", "The city at night", "img/banners/neon.svg", ("limelight", "barlow-condensed")),
    "orbit": Theme("Orbit", "Science fiction", "img/banners/orbit.svg", ("oxanium", "rajdhani")),
    "ink": Theme("Ink", "Any story", "img/banners/ink.svg"),
    PLAIN: Theme("Plain", "Like the rest of the site"),
}
