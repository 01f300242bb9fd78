"""The memory that the largest photos take to upload. Each is read by a new process, whose peak is its own."""

import os
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from importlib import import_module
from pathlib import Path
from typing import Any, NamedTuple

from PIL import ExifTags, Image

from postapoc.processes.supervisor import python, python_path
from threads.picture_files import redraw

_STATUS = Path("/proc/self/status")
_ON_ITS_SIDE = 6
_GRAIN_SIDE = 1000
_HEIC = {"tile_size": 512, "quality": 30, "enc_params": {"preset": "ultrafast"}}


class _Photo(NamedTuple):
    name: str
    mode: str
    size: tuple[int, int]
    options: dict[str, Any]


_PHOTOS = (
    _Photo("200mp.jpg", "RGB", (16320, 12240), {}),
    _Photo("36mp-prog.jpg", "RGB", (6960, 5220), {"progressive": True}),
    _Photo("panorama.jpg", "RGB", (16000, 3900), {}),
    _Photo("12mp.heic", "RGB", (4032, 3024), _HEIC),
    _Photo("48mp.heic", "RGB", (8064, 6048), _HEIC),
    _Photo("25mp.png", "RGBA", (5000, 5000), {"compress_level": 1}),
)


def lines(picture_side: int, portrait_side: int, map_side: int | None = None) -> Iterator[str]:
    env = os.environ | {"PYTHONPATH": python_path()}
    if not _STATUS.exists():
        yield "photos: this system does not report peak memory"
        return
    with tempfile.TemporaryDirectory(prefix="postapoc-bench-") as folder:
        for photo in _PHOTOS:
            path = Path(folder, photo.name)
            _save(photo, path)
            command = python(__name__, str(path))
            as_picture = subprocess.check_output([*command, str(picture_side)], env=env, text=True)
            as_portrait = subprocess.check_output([*command, str(portrait_side), "square"], env=env, text=True)
            line = f"{f'photo-{photo.name}':<22}{as_picture} as a picture,{as_portrait} as a portrait"
            if map_side:
                line += f",{subprocess.check_output([*command, str(map_side)], env=env, text=True)} as a map"
            yield line


def _save(photo: _Photo, path: Path) -> None:
    image = Image.new(photo.mode, photo.size)
    # A patch of grain in each row and column, so that not all of it is flat.
    grain = Image.effect_noise((_GRAIN_SIDE, _GRAIN_SIDE), 20).convert(photo.mode)
    for corner in range(0, image.width, _GRAIN_SIDE):
        image.paste(grain, (corner, corner % image.height))
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = _ON_ITS_SIDE
    if path.suffix == ".heic":
        import_module("pillow_heif").from_pillow(image).save(path, exif=exif.tobytes(), **photo.options)
    else:
        image.save(path, exif=exif, **photo.options)


def _peak_megabytes() -> float:
    kilobytes = re.findall(r"VmHWM:\s+(\d+)", _STATUS.read_text())[0]
    return int(kilobytes) * 1024 / 10**6


def _measure(path: str, side: int, square: bool) -> str:
    before = _peak_megabytes()
    started = time.process_time()
    with Path(path).open("rb") as file:
        redraw(file, side=side, square=square, field="")
    return f"{_peak_megabytes() - before:>6.0f} MB more and {time.process_time() - started:.1f} s"


if __name__ == "__main__":
    print(_measure(sys.argv[1], int(sys.argv[2]), "square" in sys.argv[3:]), end="")
