"""The cover: the campaign's name over hills at dusk. The name picks the colours and the skyline."""

import colorsys
import random
import textwrap
import unicodedata
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from django.conf import settings
from PIL import Image, ImageDraw, ImageFont, ImageOps

from archives.book.epub.pictures import jpeg_of

WIDTH, HEIGHT = 1200, 1800
INK = "#f6efe2"
# The site's font comes in two files, with different letters in each.
_FONT_FILES = ("literata-latin.woff2", "literata-latin-ext.woff2")
_TEXT_WIDTH = 980
_RIDGES = 4

Colour = tuple[int, ...]


class Line(NamedTuple):
    text: str
    size: int
    baseline: int


class Cover(NamedTuple):
    jpeg: bytes
    # Lines in a script that the site has no font for. The cover's page has the e-reader set them.
    undrawn: list[Line]


@lru_cache(maxsize=4)
def draw_cover(title: str, game: str) -> Cover:
    picture = _landscape(random.Random(title))
    undrawn = []
    for lines in (_set(title, middle=500, height=640, largest=170), _set(game, middle=1670, height=130, largest=50)):
        if all(_font_file(character) for line in lines for character in line.text):
            for line in lines:
                _draw_line(ImageDraw.Draw(picture), line)
        else:
            undrawn += lines
    return Cover(jpeg_of(picture), undrawn)


def _landscape(chance: random.Random) -> Image.Image:
    hue = chance.uniform(0.5, 1.0)
    glow = chance.uniform(0.03, 0.1)
    sky = Image.linear_gradient("L").resize((1, HEIGHT))
    colours = ImageOps.colorize(
        sky, _colour(hue, 0.1, 0.45), _colour(glow, 0.6, 0.85), _colour(hue, 0.24, 0.35), 0, 190, 110
    )
    picture = colours.resize((WIDTH, HEIGHT))
    # Shapes are drawn twice as large and shrunk, which smooths their edges.
    sun = Image.new("L", (640, 640))
    ImageDraw.Draw(sun).ellipse((0, 0, 639, 639), fill=255)
    picture.paste(_colour(glow + 0.03, 0.84, 0.95), (chance.randrange(200, 680), 1020), sun.reduce(2))
    for ridge in range(_RIDGES):
        heights = _skyline(chance, 1270 + 85 * ridge)
        step = 2 * WIDTH / (len(heights) - 1)
        outline = [(number * step, 2 * height) for number, height in enumerate(heights)]
        hill = Image.new("L", (2 * WIDTH, 2 * HEIGHT))
        ImageDraw.Draw(hill).polygon([*outline, hill.size, (0, hill.height)], fill=255)
        picture.paste(_colour(hue, 0.3 - 0.075 * ridge, 0.25), mask=hill.reduce(2))
    return picture


def _colour(hue: float, lightness: float, saturation: float) -> Colour:
    return tuple(round(255 * share) for share in colorsys.hls_to_rgb(hue, lightness, saturation))


def _skyline(chance: random.Random, level: int) -> list[float]:
    """Heights from left to right. Each round puts a point between every two, and moves it less than the last did."""
    heights = [level + chance.uniform(-45, 45) for _ in range(4)]
    for reach in (36, 18, 9, 4, 2):
        for gap in range(len(heights) - 1, 0, -1):
            heights.insert(gap, (heights[gap - 1] + heights[gap]) / 2 + chance.uniform(-reach, reach))
    return heights


def _set(text: str, *, middle: int, height: int, largest: int) -> list[Line]:
    """Break the text into lines, at the largest size that fits with its words whole."""
    # Emoji would keep the whole title from being drawn.
    letters = [letter for letter in unicodedata.normalize("NFC", text) if not _is_symbol(letter)]
    text = " ".join("".join(letters).split())
    is_wide = any(unicodedata.east_asian_width(letter) == "W" for letter in text)
    letter_width = 1.0 if is_wide else 0.72 if text.isupper() else 0.56
    for size in range(largest, 15, -5):
        to_a_line = int(_TEXT_WIDTH / (letter_width * size))
        lines = textwrap.wrap(text, to_a_line)
        leading = round(1.2 * size)
        words_are_whole = is_wide or size < largest / 2 or all(len(word) <= to_a_line for word in text.split())
        if words_are_whole and len(lines) * leading <= height:
            break
    top = middle - len(lines) * leading // 2
    return [Line(line, size, top + size + number * leading) for number, line in enumerate(lines)]


def _is_symbol(letter: str) -> bool:
    return unicodedata.category(letter) == "So" or letter in "\u200d\ufe0f"


def _draw_line(pen: ImageDraw.ImageDraw, line: Line) -> None:
    runs = [("".join(letters), _font(file or "", line.size)) for file, letters in groupby(line.text, _font_file)]
    width = sum(font.getlength(text) for text, font in runs)
    if width > _TEXT_WIDTH:
        _draw_line(pen, line._replace(size=int(line.size * _TEXT_WIDTH / width)))
        return
    left = (WIDTH - width) / 2
    for text, font in runs:
        pen.text((left, line.baseline), text, fill=INK, font=font, anchor="ls")
        left += font.getlength(text)


@lru_cache(maxsize=8)
def _font(file: str, size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(settings.BASE_DIR / "static" / "fonts" / file, size)


def _font_file(character: str) -> str | None:
    """The file that has this character. A font draws all that it lacks as it draws U+FFFF."""
    for file in _FONT_FILES:
        font = _font(file, 20)
        if character == " " or bytes(font.getmask(character)) != bytes(font.getmask("\uffff")):
            return file
    return None
