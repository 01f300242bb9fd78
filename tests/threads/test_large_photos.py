"""Photos as phones save them."""

import io
import subprocess
import sys
from pathlib import Path

import pillow_heif
import pytest
from django.conf import settings
from PIL import ExifTags, Image, ImageChops, ImageOps, ImageStat

from threads import picture_bands, picture_files
from threads.picture_files import redraw

# Prints the size of the result, and the megabytes by which making it raised the process's peak.
MEASURE = """
import re, sys
from threads.picture_files import redraw
def peak():
    return int(re.search(r"VmHWM:\\s+(\\d+)", open("/proc/self/status").read())[1]) * 1024 // 10**6
before = peak()
drawn = redraw(open(sys.argv[1], "rb"), side=1600, field="")
print(drawn.width, drawn.height, peak() - before)
"""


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


def test_bands_leave_no_seams(monkeypatch):
    monkeypatch.setattr(picture_bands, "_PIXELS_IN_A_BAND", 2000)
    noise = Image.effect_noise((333, 257), 90).convert("RGB")
    shrunk = picture_bands.shrink(picture_bands.rows_of(noise), (100, 77))
    assert difference(shrunk, noise.resize((100, 77))) < 0.1


@pytest.mark.skipif(not Path("/proc/self/status").exists(), reason="This system does not report peak memory")
@pytest.mark.parametrize(
    ("name", "mode", "size", "height"),
    [
        ("200-megapixels.jpg", "L", (16320, 12240), 1200),
        ("panorama.jpg", "L", (16000, 3000), 300),
        ("scan.png", "RGBA", (5000, 5000), 1600),
        ("48-megapixels.heic", "RGB", (8064, 6048), 1200),
    ],
)
def test_a_huge_picture_takes_under_150_megabytes(tmp_path, name, mode, size, height):
    path = tmp_path / name
    if path.suffix == ".heic":
        save_heic(Image.new(mode, size), path, tile_size=512)
    else:
        Image.new(mode, size).save(path)
    report = subprocess.check_output([sys.executable, "-c", MEASURE, path], cwd=settings.BASE_DIR, text=True)
    *drawn_size, megabytes = map(int, report.split())
    assert drawn_size == [1600, height]
    assert megabytes < 150
