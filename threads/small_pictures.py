"""Light copies of portraits and banners, for where a page shows them small."""

from functools import lru_cache
from io import BytesIO

from django.core.files.storage import default_storage
from PIL import Image, ImageOps

# Width and height. Both have two pixels or more for each of a phone's points.
FACE = (128, 128)
STRIP = (840, 140)
_QUALITY = 70


@lru_cache(maxsize=128)
def small_copy(file_name: str, size: tuple[int, int]) -> bytes:
    """The middle of the picture, as `object-fit: cover` shows it. A stored file never changes under its name."""
    copy = BytesIO()
    with default_storage.open(file_name) as file, Image.open(file) as picture:
        ImageOps.fit(picture, size).save(copy, "WEBP", quality=_QUALITY)
    return copy.getvalue()
