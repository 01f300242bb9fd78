"""A picture from an archive. Drawing it again at every move would wear it down, so a clean one is kept as it is."""

import io

from PIL import Image

from threads.picture_files import Redrawn, redraw

# Pixels and transparency: no metadata, no animation.
_CLEAN_CHUNKS = (b"VP8 ", b"VP8L", b"VP8X", b"ALPH")


def checked_picture(data: bytes, *, side: int, square: bool) -> Redrawn:
    if _is_bare_webp(data):
        try:
            with Image.open(io.BytesIO(data), formats=["WEBP"]) as image:
                if max(image.size) <= side:
                    image.load()
                    return Redrawn(data, image.width, image.height)
        except (OSError, ValueError, EOFError, Image.DecompressionBombError, Image.DecompressionBombWarning):
            pass  # Redrawing names the cause.
    return redraw(io.BytesIO(data), side=side, square=square, field="")


def _is_bare_webp(data: bytes) -> bool:
    if data[:4] != b"RIFF" or data[8:12] != b"WEBP" or int.from_bytes(data[4:8], "little") + 8 != len(data):
        return False
    at, unseen = 12, set(_CLEAN_CHUNKS)
    while data[at : at + 4] in unseen:
        unseen.remove(data[at : at + 4])
        size = int.from_bytes(data[at + 4 : at + 8], "little")
        at += 8 + size + size % 2
    return at == len(data)
