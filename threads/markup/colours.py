"""The palette. Pages allow no inline style, so any colour becomes the nearest that both themes can show."""

import colorsys

from PIL import ImageColor

COLOURS = ("red", "orange", "yellow", "green", "teal", "blue", "purple", "pink", "brown", "grey")

_HUES = ((15, "red"), (45, "orange"), (70, "yellow"), (160, "green"), (195, "teal"), (255, "blue"), (305, "purple"))


def nearest_colour(typed: str) -> str | None:
    name = typed.lower().replace(" ", "")
    if name in COLOURS:
        return name
    try:
        red, green, blue = (min(value, 255) / 255 for value in ImageColor.getrgb(name)[:3])
    except ValueError:
        return None
    hue, saturation, brightness = colorsys.rgb_to_hsv(red, green, blue)
    if saturation < 0.15 or brightness < 0.15:
        return "grey"
    found = next((colour for below, colour in _HUES if hue * 360 < below), "pink" if hue * 360 < 345 else "red")
    return "brown" if found == "orange" and brightness < 0.7 else found
