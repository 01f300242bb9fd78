"""Uploads are drawn again from their pixels, so nothing else in the file survives."""

import io
import math
import threading
from dataclasses import dataclass
from typing import IO, cast

from django.core.files import File
from PIL import ExifTags, Image, ImageOps, ImageStat, UnidentifiedImageError
from PIL.JpegImagePlugin import JpegImageFile

from rulebook.errors import Refusal
from threads import heic
from threads.picture_bands import rows_of, scaled_size, shrink

MOST_BYTES = 48 * 1024 * 1024
# These keep the reading of one picture within 150 MB. A phone's JPEG or HEIC is scaled down as it is decoded.
MOST_PIXELS = 25_000_000
MOST_PHOTO_PIXELS = 250_000_000
MOST_WEBP_PIXELS = 8_500_000
MOST_ON_A_SIDE = 65_535
CONTENT_TYPE = "image/webp"

Upload = IO[bytes] | File  # type: ignore[type-arg]  # Django's File is generic only in its stubs

_MOST_HEIC_PIXELS_READ_WHOLE = 16_000_000
_MOST_BYTES_TO_READ_A_JPEG = 128_000_000
_MOST_BYTES_OF_PIXELS = 80_000_000
_BYTES_IN_A_PIXEL = 4
_BYTES_IN_A_SAMPLE = 2
# A picture with a longer side is a map.
_LONGEST_IN_A_POST = 1600
# Of 255. A drawing that is lighter than this would be lost on white.
_LIGHT = 200
_JPEG_START = b"\xff\xd8\xff"
_SCAN_START = b"\xff\xda"
# Before a portrait is cropped, it is at most this many times as long as the square that is wanted.
_LONGEST_UNCROPPED = 8
# Several uploads at once would each take their own memory.
_one_at_a_time = threading.Lock()


@dataclass(frozen=True)
class Redrawn:
    data: bytes
    width: int
    height: int


def redraw(upload: Upload, *, side: int, square: bool = False, flat: bool = False, field: str) -> Redrawn:
    try:
        with _one_at_a_time:
            image = _read_small(cast(IO[bytes], upload), side, square)
    except Refusal as refusal:
        raise Refusal(refusal.message, field=field) from None
    except (Image.DecompressionBombError, Image.DecompressionBombWarning):
        raise Refusal(_too_large(MOST_PIXELS), field=field) from None
    except ImportError:
        # pillow-heif is installed only on the systems that it is built for.
        raise Refusal("This site can’t read HEIC photos. Save it as a JPEG and retry.", field=field) from None
    except UnidentifiedImageError:
        raise Refusal("That file is not a JPEG, HEIC, PNG, GIF or WebP picture.", field=field) from None
    except (OSError, ValueError, SyntaxError, EOFError, RuntimeError, LookupError):
        raise Refusal("That picture is damaged or cut short. Save it again and retry.", field=field) from None
    if square:
        edge = min(side, *image.size)
        # A face is usually above the middle.
        image = ImageOps.fit(image, (edge, edge), centering=(0.5, 0.3))
    # Saving transparency takes several times the memory of the pixels, which a map has too many of.
    if image.mode == "RGBA" and (flat or max(image.size) > _LONGEST_IN_A_POST):
        image = opaque(image)
    image.info.clear()
    out = io.BytesIO()
    image.save(out, "WEBP", quality=85)
    return Redrawn(out.getvalue(), image.width, image.height)


def opaque(picture: Image.Image) -> Image.Image:
    """A see-through drawing gets a ground of its own, so that it shows on light and dark pages alike."""
    if picture.mode != "RGBA":
        return picture.convert("RGB")
    drawn = picture.getchannel("A")
    brightness = ImageStat.Stat(picture.convert("L"), drawn).mean[0]
    ground = Image.new("RGB", picture.size, "#333" if brightness > _LIGHT else "white")
    ground.paste(picture, mask=drawn)
    return ground


def _read_small(file: IO[bytes], side: int, square: bool) -> Image.Image:
    """The picture, upright and scaled down."""
    file.seek(0, io.SEEK_END)
    if file.tell() > MOST_BYTES:
        raise Refusal(f"That file is over {MOST_BYTES // 2**20} MB. Save a smaller copy.")
    file.seek(0)
    start = file.read(12)
    file.seek(0)
    if heic.is_heic(start):
        return _read_heic(heic.Photo(file), side, square)
    with _open(file, start) as opened:
        _check_size(opened.size, _most_pixels(opened))
        size = _wanted_size(opened.size, side, square)
        if isinstance(opened, JpegImageFile):
            image = _read_jpeg(opened, file, size)
        else:
            image = shrink(rows_of(opened), size)
        image.getexif()[ExifTags.Base.Orientation] = opened.getexif().get(ExifTags.Base.Orientation, 1)
    # Turning makes a copy, so the upload's own pixels are let go first.
    del opened
    ImageOps.exif_transpose(image, in_place=True)
    return image


def _read_jpeg(opened: JpegImageFile, file: IO[bytes], size: tuple[int, int]) -> Image.Image:
    # libjpeg keeps every sample of a JPEG that comes in several scans, whatever size is asked of it.
    held = 0
    if _has_several_scans(opened, file):
        held = _BYTES_IN_A_SAMPLE * _count_samples(opened)
    size = _affordable(opened.size, size, min(_MOST_BYTES_OF_PIXELS, _MOST_BYTES_TO_READ_A_JPEG - held))
    opened.draft("RGB", size)
    if held and held + _BYTES_IN_A_PIXEL * opened.width * opened.height > _MOST_BYTES_TO_READ_A_JPEG:
        raise Refusal("That picture is too large for a progressive JPEG. Save it as an ordinary one, or smaller.")
    return shrink(rows_of(opened), size)


def _affordable(full: tuple[int, int], wanted: tuple[int, int], most_bytes: int) -> tuple[int, int]:
    """libjpeg decodes at the full size or a half, quarter or eighth of it. A map settles for the largest that fits."""
    if max(wanted) <= _LONGEST_IN_A_POST:
        return wanted
    width, height = full
    for divisor in (1, 2, 4, 8):
        if _BYTES_IN_A_PIXEL * width * height <= most_bytes * divisor**2:
            break
    return min(wanted, (max(1, width // divisor), max(1, height // divisor)))


def _has_several_scans(opened: JpegImageFile, file: IO[bytes]) -> bool:
    if opened.info.get("progressive"):
        return True
    # Opening stops just after the first scan's header, which is this long only if the scan has all the colours.
    header_length = 8 + 2 * len(opened.layer)
    file.seek(-header_length, io.SEEK_CUR)
    return file.read(header_length).rfind(_SCAN_START) != 0


def _count_samples(opened: JpegImageFile) -> int:
    """Colour is usually sampled less densely than brightness."""
    densities = [across * down for _, across, down, _ in opened.layer]
    return opened.width * opened.height * sum(densities) // max(1, *densities)


def _read_heic(photo: heic.Photo, side: int, square: bool) -> Image.Image:
    _check_size(photo.size, MOST_PHOTO_PIXELS if photo.has_small_tiles else MOST_PIXELS)
    size = _wanted_size(photo.size, side, square)
    width, height = photo.size
    if photo.has_small_tiles and width * height > _MOST_HEIC_PIXELS_READ_WHOLE:
        return shrink(photo.by_tiles(), size)
    return shrink(photo.whole(), size)


def _open(file: IO[bytes], start: bytes) -> Image.Image:
    # `Image.open` would refuse a phone's largest photos by their full size, at which they are never decoded.
    if start.startswith(_JPEG_START):
        return JpegImageFile(file)
    return Image.open(file, formats=("PNG", "GIF", "WEBP"))


def _most_pixels(opened: Image.Image) -> int:
    if opened.format == "WEBP":
        return MOST_WEBP_PIXELS
    if opened.format != "JPEG":
        return MOST_PIXELS
    return MOST_PHOTO_PIXELS


def _check_size(size: tuple[int, int], most_pixels: int) -> None:
    width, height = size
    if width * height > most_pixels:
        raise Refusal(_too_large(most_pixels))
    if max(size) > MOST_ON_A_SIDE:
        raise Refusal(f"That picture is over {MOST_ON_A_SIDE:,} pixels long. Save a smaller copy.")


def _too_large(most_pixels: int) -> str:
    return f"That picture is over {most_pixels / 10**6:g} megapixels, the most for its kind. Save a smaller copy."


def _wanted_size(size: tuple[int, int], side: int, square: bool) -> tuple[int, int]:
    scale = side / max(size)
    if square:
        scale = min(side / min(size), _LONGEST_UNCROPPED * scale)
        return scaled_size(size, min(scale, 1))
    # What is saved must be small enough to read again, as it is from an archive. The 1% is for rounding.
    most = math.sqrt(0.99 * MOST_WEBP_PIXELS / math.prod(size))
    return scaled_size(size, min(scale, most, 1))
