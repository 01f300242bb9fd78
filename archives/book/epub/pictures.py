"""The site's WebP pictures as JPEG, which every e-reader can show."""

import io

from PIL import Image

from threads.picture_files import opaque

_QUALITY = 85


def to_jpeg(stored: bytes) -> bytes | None:
    """None if the file is lost or damaged."""
    try:
        with Image.open(io.BytesIO(stored), formats=("WEBP",)) as picture:
            return jpeg_of(opaque(picture))
    except OSError:
        return None


def jpeg_of(picture: Image.Image) -> bytes:
    out = io.BytesIO()
    picture.save(out, "JPEG", quality=_QUALITY)
    return out.getvalue()
