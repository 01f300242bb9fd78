"""Scaling a picture down a band at a time, so that there is never a second copy of it at full size."""

import math
from collections.abc import Callable
from dataclasses import dataclass

from PIL import Image

_PIXELS_IN_A_BAND = 300_000
# A bicubic filter reads this many of the result's pixels to each side.
_FILTER_REACH = 2


@dataclass(frozen=True)
class Source:
    size: tuple[int, int]
    # Gives the rows from one up to another.
    rows: Callable[[int, int], Image.Image]


def rows_of(image: Image.Image) -> Source:
    return Source(image.size, lambda top, bottom: image.crop((0, top, image.width, bottom)))


def scaled_size(size: tuple[int, int], scale: float) -> tuple[int, int]:
    width, height = size
    return max(1, round(width * scale)), max(1, round(height * scale))


def shrink(source: Source, size: tuple[int, int]) -> Image.Image:
    source_width, source_height = source.size
    width, height = size
    rows_to_one = source_height / height
    margin = _FILTER_REACH * rows_to_one
    step = math.ceil(_PIXELS_IN_A_BAND / source_width / rows_to_one)
    result = None
    for top in range(0, height, step):
        bottom = min(top + step, height)
        start = top * rows_to_one
        end = min(bottom * rows_to_one, source_height)
        first_row = max(0, math.floor(start - margin))
        band = _in_colour(source.rows(first_row, min(source_height, math.ceil(end + margin))))
        if result is None:
            result = Image.new(band.mode, size)
        box = (0, start - first_row, source_width, end - first_row)
        result.paste(band.resize((width, bottom - top), Image.Resampling.BICUBIC, box), (0, top))
    assert result
    return result


def _in_colour(band: Image.Image) -> Image.Image:
    if band.mode.startswith("I"):
        # Converting 16-bit grey would clip it to white.
        band = band.point(lambda value: value / 256).convert("L")
    return band.convert("RGBA" if band.has_transparency_data else "RGB")
