"""A picture from an archive. Redrawing loses a little quality each time, so a clean one is kept as it is."""

import io

from PIL import Image

from threads.picture_files import MOST_WEBP_PIXELS, Redrawn, redraw

# Pixels and transparency: no metadata, no animation.
_CLEAN_CHUNKS = (b"VP8 ", b"VP8L", b"VP8X", b"ALPH")
# A WebP file is "RIFF", the size of the rest and "WEBP", and then its chunks. A chunk is a name, a size and its data.
# Each name and each size takes four bytes.
_FILE_HEADER_BYTES = 12
_CHUNK_HEADER_BYTES = 8


def checked_picture(data: bytes, *, side: int, square: bool) -> Redrawn:
    if _is_bare_webp(data):
        try:
            with Image.open(io.BytesIO(data), formats=["WEBP"]) as image:
                if max(image.size) <= side and image.width * image.height <= MOST_WEBP_PIXELS:
                    image.load()
                    return Redrawn(data, image.width, image.height)
        except (OSError, ValueError, EOFError, Image.DecompressionBombError, Image.DecompressionBombWarning):
            pass  # `redraw` meets the same fault, and words the refusal.
    return redraw(io.BytesIO(data), side=side, square=square, field="")


def _is_bare_webp(data: bytes) -> bool:
    """Whether this is a WebP file with only clean chunks, none of them twice, and nothing after them."""
    if data[:4] != b"RIFF" or data[8:12] != b"WEBP":
        return False
    if _CHUNK_HEADER_BYTES + _chunk_size(data, 0) != len(data):
        return False
    start = _FILE_HEADER_BYTES
    unseen = set(_CLEAN_CHUNKS)
    while data[start : start + 4] in unseen:
        unseen.remove(data[start : start + 4])
        size = _chunk_size(data, start)
        padding = size % 2
        start += _CHUNK_HEADER_BYTES + size + padding
    return start == len(data)


def _chunk_size(data: bytes, start: int) -> int:
    return int.from_bytes(data[start + 4 : start + 8], "little")
