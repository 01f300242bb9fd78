"""The palette. Pages allow no inline style, so any colour becomes the nearest that both themes can show."""

import colorsys

from PIL import ImageColor

COLOURS = ("red", "orange", "yellow", "green", "teal", "blue", "purple", "pink", "brown", "grey")

# Each colour, after the degree of the colour wheel at which it ends. Red lies on both sides of 0.
_HUES = (
    (15, "red"),
    (45, "orange"),
    (70, "yellow"),
    (160, "green"),
    (195, "teal"),
    (255, "blue"),
    (305, "purple"),
    (345, "pink"),
)
_GREY_BELOW = 0.15
_BROWN_BELOW = 0.7


def nearest_colour(typed: str) -> str | None:
    name = typed.lower().replace(" ", "")
    if name in COLOURS:
        return name
    try:
        red, green, blue = (min(value, 255) / 255 for value in ImageColor.getrgb(name)[:3])
    except ValueError:
        return None
    hue, saturation, brightness = colorsys.rgb_to_hsv(red, green, blue)
    if saturation < _GREY_BELOW or brightness < _GREY_BELOW:
        return "grey"
    colour = _colour_at(hue * 360)
    if colour == "orange" and brightness < _BROWN_BELOW:
        return "brown"
    return colour


def _colour_at(degrees: float) -> str:
    for end, colour in _HUES:
        if degrees < end:
            return colour
    return "red"
