"""Uploads are drawn again from their pixels, so nothing else in the file survives."""

import io
from dataclasses import dataclass
from typing import IO

from django.core.files import File
from PIL import Image, ImageOps, UnidentifiedImageError

from rulebook.errors import Refusal

MOST_BYTES = 10 * 1024 * 1024
MOST_PIXELS = 25_000_000
CONTENT_TYPE = "image/webp"

Upload = IO[bytes] | File  # type: ignore[type-arg]  # Django's File is generic only in its stubs

_FORMATS = ("JPEG", "PNG", "GIF", "WEBP")


@dataclass(frozen=True)
class Redrawn:
    data: bytes
    width: int
    height: int


def redraw(upload: Upload, *, side: int, square: bool = False, field: str) -> Redrawn:
    data = upload.read(MOST_BYTES + 1)
    if len(data) > MOST_BYTES:
        raise Refusal(f"That file is over {MOST_BYTES // 2**20} MB. Save a smaller copy.", field=field)
    too_large = Refusal(f"That picture is over {MOST_PIXELS // 10**6} megapixels. Save a smaller copy.", field=field)
    try:
        with Image.open(io.BytesIO(data), formats=_FORMATS) as opened:
            # A JPEG can be decoded at a fraction of its size, which lets in a phone's largest photos.
            opened.draft("RGB", (side, side))
            if opened.width * opened.height > MOST_PIXELS:
                raise too_large
            image = _pixels(opened)
    except (Image.DecompressionBombError, Image.DecompressionBombWarning):
        raise too_large from None
    except UnidentifiedImageError:
        raise Refusal("That file is not a JPEG, PNG, GIF or WebP picture.", field=field) from None
    except (OSError, ValueError, SyntaxError, EOFError):
        raise Refusal("That picture is damaged or cut short. Save it again and retry.", field=field) from None
    if square:
        edge = min(side, *image.size)
        # A face is usually above the middle.
        image = ImageOps.fit(image, (edge, edge), centering=(0.5, 0.3))
    image.thumbnail((side, side))
    image.info.clear()
    out = io.BytesIO()
    image.save(out, "WEBP", quality=85)
    return Redrawn(out.getvalue(), image.width, image.height)


def _pixels(opened: Image.Image) -> Image.Image:
    ImageOps.exif_transpose(opened, in_place=True)
    if opened.mode.startswith("I"):
        # Converting 16-bit grey would clip it to white.
        opened = opened.point(lambda value: value / 256).convert("L")
    return opened.convert("RGBA" if opened.has_transparency_data else "RGB")
