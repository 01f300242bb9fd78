"""Reading the HEIC photos that phones save.

pillow-heif decodes a photo whole, at over four bytes a pixel. A phone stores a photo as a grid of small tiles, so a
large one is read a tile at a time. That takes two attributes of the library's private `_c_image`.
"""

import math
from functools import partial
from importlib import import_module
from typing import IO, Any

from PIL import Image

from threads.heic_boxes import show_tiles
from threads.picture_bands import Source, rows_of

# The first box of the file is named "ftyp", and starts with one of these brands.
_BRANDS = (b"heic", b"heix", b"heim", b"heis", b"hevc", b"hevx", b"mif1", b"msf1")
_MOST_PIXELS_IN_A_TILE = 2048 * 2048
# Tiles are scaled down by a whole number, which must divide their sides.
_TILE_SIDES_DIVIDE_BY = 16
_MOST_PIXELS_JOINED = 10_000_000
_TURNS = {90: Image.Transpose.ROTATE_90, 180: Image.Transpose.ROTATE_180, 270: Image.Transpose.ROTATE_270}
_FLIPS = {0: Image.Transpose.FLIP_TOP_BOTTOM, 1: Image.Transpose.FLIP_LEFT_RIGHT}


def is_heic(start: bytes) -> bool:
    return start[4:8] == b"ftyp" and start[8:12] in _BRANDS


class Photo:
    """Nothing is decoded until it is asked for. Its size and its pixels are those of the photo turned upright."""

    def __init__(self, file: IO[bytes]) -> None:
        self._file = file
        images = _open(file.read())
        self._image = images[images.primary_index]
        self.size: tuple[int, int] = self._image.size
        self._grid = self._image.info.get("tiling")

    @property
    def has_small_tiles(self) -> bool:
        if not self._grid:
            return False
        width: int = self._grid["tile_width"]
        height: int = self._grid["tile_height"]
        divides = width % _TILE_SIDES_DIVIDE_BY == 0 and height % _TILE_SIDES_DIVIDE_BY == 0
        return divides and width * height <= _MOST_PIXELS_IN_A_TILE

    def whole(self) -> Source:
        return Source(self.size, partial(_rows, self._image))

    def by_tiles(self) -> Source:
        """The photo at a half, a quarter or an eighth of its size."""
        transformations = self._image._c_image.transformations
        photo_id = self._image._c_image.item_id
        # This lets go of one copy of the file.
        self._image = None
        size = (self._grid["image_width"], self._grid["image_height"])
        # The library gives the upright size, and the tiles lie as the camera took them.
        for name, amount, *_ in transformations:
            if name == "irot" and amount in (90, 270):
                size = (size[1], size[0])
        joined = _join(self._tiles(photo_id), size)
        for name, amount, *_ in transformations:
            if name == "irot" and amount in _TURNS:
                joined = joined.transpose(_TURNS[amount])
            elif name == "imir":
                joined = joined.transpose(_FLIPS[amount])
        return rows_of(joined)

    def _tiles(self, photo_id: int) -> list[Any]:
        self._file.seek(0)
        data = bytearray(self._file.read())
        tile_ids = show_tiles(data, photo_id)
        by_id = {image._c_image.item_id: image for image in _open(bytes(data))}
        return [by_id[tile_id] for tile_id in tile_ids]


def _join(tiles: list[Any], size: tuple[int, int]) -> Image.Image:
    width, height = size
    factor = 2
    while width * height > _MOST_PIXELS_JOINED * factor**2:
        factor *= 2
    tile_width, tile_height = tiles[0].size
    columns = math.ceil(width / tile_width)
    is_even = all(tile.size == tiles[0].size for tile in tiles)
    if not is_even or len(tiles) != columns * math.ceil(height / tile_height):
        raise ValueError("The tiles don't make up the photo.")
    joined = Image.new("RGB", (math.ceil(width / factor), math.ceil(height / factor)))
    for place in range(len(tiles)):
        # A tile keeps its pixels for as long as it is in the list.
        tile = tiles.pop(0)
        row, column = divmod(place, columns)
        corner = (column * tile_width // factor, row * tile_height // factor)
        joined.paste(tile.to_pillow().convert("RGB").reduce(factor), corner)
    return joined


def _open(data: bytes) -> Any:
    # The library takes memory in every process that loads it, and most never need it.
    return import_module("pillow_heif").open_heif(data, remove_stride=False)


def _rows(image: Any, top: int, bottom: int) -> Image.Image:
    data = image.data[top * image.stride : bottom * image.stride]
    return Image.frombytes(image.mode, (image.size[0], bottom - top), data, "raw", image.mode, image.stride)
