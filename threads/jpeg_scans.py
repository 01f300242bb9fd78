"""Reading a progressive JPEG that is too large for Pillow.

libjpeg holds two bytes for every sample of a JPEG that comes in several scans, whatever size is asked of it. The first
scans of a progressive one hold the average of each block of 8 by 8 pixels, which is the picture at an eighth of its
size, and only those are read here. The format is in ITU-T T.81, annexes B, F.2.2 and G.1.2.
"""

import io
import math
import re
import struct
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import cycle, islice
from typing import IO

from PIL import Image
from PIL.JpegImagePlugin import JpegImageFile

_PROGRESSIVE_FRAME = 0xC2
_HUFFMAN_TABLES = 0xC4
_END = 0xD9
_SCAN = 0xDA
_RESTART_INTERVAL = 0xDD
# Inside a scan, a byte of 0xFF is followed by a zero or by the number of a restart.
_MARKER = re.compile(rb"\xff[^\x00\xd0-\xd7\xff]")
_RESTART = re.compile(rb"\xff[\xd0-\xd7]")
_BLOCK_SIDE = 8
_LONGEST_CODE = 16
_MOST_SEGMENTS = 2000
_MOST_BYTES_IN_A_SCAN = 20_000_000
_BYTES_READ_AT_ONCE = 65_536

# By the next 16 bits of a scan: the length of the code that they start with, and how many bits of value follow it.
_Codes = list[tuple[int, int]]


@dataclass(frozen=True)
class _Component:
    # Its blocks in each of the units that an interleaved scan is made of.
    across: int
    down: int
    # The first number of its quantization table.
    step: int


def bytes_held(opened: JpegImageFile, file: IO[bytes]) -> int:
    """What libjpeg would keep in memory besides its result. Call it before `draft`."""
    first_scan = next((body for marker, body in _segments(file) if marker == _SCAN), b"")
    if not opened.info.get("progressive") and first_scan[0] == len(opened.layer):
        return 0
    components = _components(opened).values()
    columns, rows = _units(opened)
    blocks = columns * rows * sum(component.across * component.down for component in components)
    return 2 * blocks * _BLOCK_SIDE**2


def has_averages(opened: JpegImageFile, file: IO[bytes]) -> bool:
    """Whether `averages` can read it."""
    is_stored_as_rgb = opened.mode == "RGB" and opened.info.get("adobe_transform") == 0
    if opened.mode == "CMYK" or is_stored_as_rgb:
        return False
    return any(marker == _PROGRESSIVE_FRAME for marker, _ in _segments(file))


def averages(opened: JpegImageFile, file: IO[bytes]) -> Image.Image:
    """The picture at an eighth of its size."""
    components = _components(opened)
    tables: dict[int, bytes] = {}
    interval = 0
    planes: dict[int, Image.Image] = {}
    for marker, body in _segments(file):
        if marker == _HUFFMAN_TABLES:
            tables |= _tables_in(body)
        elif marker == _RESTART_INTERVAL:
            interval = int.from_bytes(body)
        elif marker == _SCAN and _starts_averages(body):
            codes = {}
            for start in range(1, len(body) - 3, 2):
                if body[start] in planes or body[start] in codes or body[start] not in components:
                    raise ValueError("A scan has the wrong components.")
                codes[body[start]] = _codes_of(tables[body[start + 1] >> 4])
            planes |= _read_planes(opened, _read_scan(file), codes, interval, dropped_bits=body[-1])
            if len(planes) == len(components):
                break
    bands = [planes[key] for key in components]
    if len(bands) == 1:
        return bands[0]
    return Image.merge("YCbCr", bands)


def _segments(file: IO[bytes]) -> Iterator[tuple[int, bytes]]:
    """Each marker with its body. The file is left just after that body."""
    file.seek(2)
    for _ in range(_MOST_SEGMENTS):
        marker = _next_marker(file)
        if marker == _END:
            return
        length = int.from_bytes(file.read(2))
        yield marker, file.read(max(0, length - 2))
    raise ValueError("It has too many segments.")


def _next_marker(file: IO[bytes]) -> int:
    while len(chunk := file.read(_BYTES_READ_AT_ONCE)) > 1:
        if found := _MARKER.search(chunk):
            file.seek(found.end() - len(chunk), io.SEEK_CUR)
            return found[0][1]
        # A marker may lie across two chunks.
        file.seek(-1, io.SEEK_CUR)
    return _END


def _read_scan(file: IO[bytes]) -> bytes:
    start = file.tell()
    _next_marker(file)
    length = file.tell() - 2 - start
    if not 0 < length <= _MOST_BYTES_IN_A_SCAN:
        raise ValueError("A scan is empty or too long.")
    file.seek(start)
    return file.read(length)


def _starts_averages(header: bytes) -> bool:
    """Other scans hold finer detail, or more bits of what an earlier one had."""
    first_coefficient, _, bit_positions = header[-3:]
    return first_coefficient == 0 and bit_positions >> 4 == 0


def _components(opened: JpegImageFile) -> dict[int, _Component]:
    components = {}
    for key, across, down, table in opened.layer:
        if not (1 <= across <= 4 and 1 <= down <= 4):
            raise ValueError("A component's sampling is out of range.")
        components[key] = _Component(across, down, opened.quantization[table][0])
    return components


def _unit_size(opened: JpegImageFile) -> tuple[int, int]:
    components = _components(opened).values()
    width = _BLOCK_SIDE * max(component.across for component in components)
    height = _BLOCK_SIDE * max(component.down for component in components)
    return width, height


def _units(opened: JpegImageFile) -> tuple[int, int]:
    width, height = _unit_size(opened)
    return math.ceil(opened.width / width), math.ceil(opened.height / height)


def _tables_in(body: bytes) -> dict[int, bytes]:
    """By its number, each table: how many codes it has of each length, and then what they stand for."""
    tables = {}
    start = 0
    while start < len(body):
        counts_end = start + 1 + _LONGEST_CODE
        end = counts_end + sum(body[start + 1 : counts_end])
        tables[body[start]] = body[start + 1 : end]
        start = end
    return tables


def _codes_of(table: bytes) -> _Codes:
    codes: _Codes = []
    meanings = iter(table[_LONGEST_CODE:])
    for length, count in enumerate(table[:_LONGEST_CODE], 1):
        for value_bits in islice(meanings, count):
            codes += [(length, value_bits)] * 2 ** (_LONGEST_CODE - length)
            if value_bits > _LONGEST_CODE or len(codes) > 2**_LONGEST_CODE:
                raise ValueError("A Huffman table is not valid.")
    return codes


def _read_planes(
    opened: JpegImageFile, scan: bytes, codes: dict[int, _Codes], interval: int, dropped_bits: int
) -> dict[int, Image.Image]:
    components = _components(opened)
    unit_width, unit_height = _unit_size(opened)
    columns, rows = _units(opened)
    # By component: its size in blocks, of which the last may be a part, and its blocks in a unit.
    extents = {}
    shapes = {}
    for key in codes:
        across, down = shapes[key] = components[key].across, components[key].down
        extents[key] = (opened.width * across / unit_width, opened.height * down / unit_height)
        # In a scan of one component, each block is a unit.
        if len(codes) == 1:
            columns, rows = map(math.ceil, extents[key])
            shapes[key] = (1, 1)
    unit = []
    for key, (across, down) in shapes.items():
        unit += [(key, codes[key], components[key].step << dropped_bits)] * (across * down)

    levels = bytearray()
    units_left = columns * rows
    for stretch in _stretches(scan):
        count = min(interval or units_left, units_left)
        levels += _decode(stretch, unit, count)
        units_left -= count
        if not units_left:
            break
    if units_left:
        raise EOFError

    size = (math.ceil(opened.width / _BLOCK_SIDE), math.ceil(opened.height / _BLOCK_SIDE))
    planes = {}
    first = 0
    for key, (across, down) in shapes.items():
        places = [levels[first + place :: len(unit)] for place in range(across * down)]
        plane = _weave(places, across, columns, rows)
        planes[key] = plane.resize(size, Image.Resampling.BILINEAR, (0, 0, *extents[key]))
        first += across * down
    return planes


def _stretches(scan: bytes) -> Iterator[bytes]:
    """The scan, cut at its restarts."""
    start = 0
    for restart in _RESTART.finditer(scan):
        yield scan[start : restart.start()]
        start = restart.end()
    yield scan[start:]


def _decode(stretch: bytes, unit: list[tuple[int, _Codes, int]], count: int) -> bytearray:
    """The level, from 0 to 255, of each block in so many units. Each is stored as a change from the last."""
    data = stretch.replace(b"\xff\x00", b"\xff")
    # The loop looks up to two words ahead.
    words = struct.iter_unpack(">I", data + bytes(8 + -len(data) % 4))
    levels = bytearray()
    latest = {key: 0 for key, _, _ in unit}
    bits = 0
    unread = 0
    for key, codes, step in islice(cycle(unit), count * len(unit)):
        if unread < 32:
            word = next(words, None)
            if word is None:
                raise EOFError
            bits = (bits & 0xFFFFFFFF) << 32 | word[0]
            unread += 32
        length, value_bits = codes[bits >> (unread - _LONGEST_CODE) & 0xFFFF]
        unread -= length + value_bits
        if value_bits:
            all_ones = (1 << value_bits) - 1
            change = bits >> unread & all_ones
            # The lower half of the values are the negative ones.
            if change <= all_ones >> 1:
                change -= all_ones
            latest[key] += change
        level = 128 + latest[key] * step // _BLOCK_SIDE
        if not 0 <= level <= 255:
            level = max(0, min(255, level))
        levels.append(level)
    return levels


def _weave(places: list[bytearray], across: int, columns: int, rows: int) -> Image.Image:
    """One plane, from the levels at each place in a unit."""
    down = len(places) // across
    width = columns * across
    pixels = bytearray(width * rows * down)
    for place, levels in enumerate(places):
        y, x = divmod(place, across)
        for row in range(rows):
            start = (row * down + y) * width
            pixels[start + x : start + width : across] = levels[row * columns : (row + 1) * columns]
    return Image.frombytes("L", (width, rows * down), pixels)
