"""Finding the tiles that a HEIC photo is made of, in the file's nested boxes (ISO/IEC 14496-12)."""

from collections.abc import Iterator

# A box starts with its size and its name. Some then have a version of one byte, and three bytes of flags.
_HEADER = 8
_VERSION_AND_FLAGS = 4
# In the last byte of an item's flags.
_HIDDEN = 1


def show_tiles(data: bytearray, photo_id: int) -> list[int]:
    """Mark the photo's tiles as pictures in their own right, and return their ids, row by row."""
    meta = _only(memoryview(data), b"meta")[_VERSION_AND_FLAGS:]
    tile_ids = _tile_ids(_only(meta, b"iref"), photo_id)
    wanted = set(tile_ids)
    items = _only(meta, b"iinf")
    count_size = 2 if items[0] == 0 else 4
    for item in _boxes(items[_VERSION_AND_FLAGS + count_size :], b"infe"):
        id_size = 2 if item[0] < 3 else 4
        if _number(item, _VERSION_AND_FLAGS, id_size) in wanted:
            item[_VERSION_AND_FLAGS - 1] &= ~_HIDDEN
    return tile_ids


def _tile_ids(references: memoryview, photo_id: int) -> list[int]:
    id_size = 2 if references[0] == 0 else 4
    # Each "derived image" box is an item's id, a count of two bytes, and the ids of the items that it is made of.
    for made_of in _boxes(references[_VERSION_AND_FLAGS:], b"dimg"):
        if _number(made_of, 0, id_size) == photo_id:
            return [_number(made_of, at, id_size) for at in range(id_size + 2, len(made_of), id_size)]
    return []


def _boxes(data: memoryview, name: bytes) -> Iterator[memoryview]:
    """The contents of each box of this name."""
    at = 0
    while at + _HEADER <= len(data):
        size = _number(data, at, 4)
        # A size of 1 means that the true size follows the name.
        if size == 1:
            size = _number(data, at + _HEADER, 8)
        if size < _HEADER:
            return
        if data[at + 4 : at + _HEADER] == name:
            yield data[at + _HEADER : at + size]
        at += size


def _only(data: memoryview, name: bytes) -> memoryview:
    for box in _boxes(data, name):
        return box
    raise ValueError(f"The file has no {name!r} box.")


def _number(data: memoryview, at: int, size: int) -> int:
    return int.from_bytes(data[at : at + size], "big")
