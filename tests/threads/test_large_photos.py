"""Photos as phones save them."""

import io
import random
import sys
from contextlib import suppress

import pillow_heif
import pytest
from PIL import ExifTags, Image, ImageChops, ImageOps, ImageStat

from rulebook.errors import Refusal
from threads import picture_bands, picture_files
from threads.picture_files import redraw


def scene(size):
    """A picture that looks different however it is turned or flipped."""
    down = Image.linear_gradient("L")
    return Image.merge("RGB", (down, down.rotate(90), Image.radial_gradient("L"))).resize(size)


def difference(one, other):
    return max(ImageStat.Stat(ImageChops.difference(one.convert("RGB"), other)).mean)


def save_heic(image, file, **options):
    pillow_heif.from_pillow(image).save(file, enc_params={"preset": "ultrafast"}, **options)


@pytest.mark.parametrize("by_tiles", [False, True])
@pytest.mark.parametrize("orientation", range(1, 9))
def test_a_heic_photo_comes_out_upright(orientation, by_tiles, monkeypatch):
    if by_tiles:
        monkeypatch.setattr(picture_files, "_MOST_HEIC_PIXELS_READ_WHOLE", 0)
    photo = scene((300, 180))
    photo.getexif()[ExifTags.Base.Orientation] = orientation
    file = io.BytesIO()
    save_heic(scene(photo.size), file, tile_size=64, exif=photo.getexif().tobytes())
    drawn = Image.open(io.BytesIO(redraw(file, side=100, field="").data))
    expected = ImageOps.contain(ImageOps.exif_transpose(photo), (100, 100))
    assert drawn.size == expected.size
    assert difference(drawn, expected) < 5


def test_a_site_without_the_heic_library_asks_for_a_jpeg(monkeypatch):
    photo = io.BytesIO()
    save_heic(scene((64, 64)), photo)
    monkeypatch.setitem(sys.modules, "pillow_heif", None)
    with pytest.raises(Refusal, match="JPEG"):
        redraw(photo, side=100, field="picture")


def test_bands_leave_no_seams(monkeypatch):
    monkeypatch.setattr(picture_bands, "_PIXELS_IN_A_BAND", 2000)
    noise = Image.effect_noise((333, 257), 90).convert("RGB")
    shrunk = picture_bands.shrink(picture_bands.rows_of(noise), (100, 77))
    assert difference(shrunk, noise.resize((100, 77))) < 0.1


def jpeg(size, **options):
    file = io.BytesIO()
    scene(size).save(file, "JPEG", **options)
    return file.getvalue()


def with_a_scan_for_each_colour(data):
    start = data.index(b"\xff\xda")
    return data[:start] + bytes.fromhex("ffda 0008 01 0100 003f00") + data[start + 14 :]


@pytest.mark.parametrize(
    ("data", "fits"),
    [
        (jpeg((800, 600)), True),
        (jpeg((400, 300), progressive=True), True),
        (jpeg((400, 300), progressive=True, subsampling="4:4:4"), False),
        (jpeg((800, 600), progressive=True), False),
        (with_a_scan_for_each_colour(jpeg((800, 600))), False),
    ],
    ids=["ordinary", "small", "full colour", "large", "colour by colour"],
)
def test_a_jpeg_in_several_scans_is_read_only_if_it_fits_in_memory(data, fits, monkeypatch):
    monkeypatch.setattr(picture_files, "_MOST_BYTES_TO_READ_A_JPEG", 500_000)
    if fits:
        assert redraw(io.BytesIO(data), side=100, field="").width == 100
    else:
        with pytest.raises(Refusal, match="progressive"):
            redraw(io.BytesIO(data), side=100, field="")


@pytest.mark.parametrize("progressive", [False, True])
def test_a_damaged_jpeg_is_read_or_refused(progressive):
    whole = jpeg((200, 120), progressive=progressive)
    with pytest.raises(Refusal, match="damaged"):
        redraw(io.BytesIO(whole[: whole.index(b"\xff\xda") + 40]), side=1600, field="")
    chance = random.Random(1)
    for _ in range(100):
        damaged = bytearray(whole)
        damaged[chance.randrange(500)] = chance.randrange(256)
        with suppress(Refusal):
            assert redraw(io.BytesIO(damaged), side=50, field="").data


@pytest.mark.parametrize(("square", "expected"), [(False, (1600, 300)), (True, (1500, 1500))])
def test_a_panorama_is_taken_as_a_picture_and_as_a_portrait(square, expected):
    file = io.BytesIO()
    Image.new("L", (16000, 3000)).save(file, "JPEG")
    drawn = redraw(file, side=expected[0], square=square, field="")
    assert (drawn.width, drawn.height) == expected
