"""The zip file, read within limits. No name in it is ever used as a path."""

import io
import json
import re
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from archives.format.tables import TABLES, ArchivedModel
from rulebook.errors import Refusal

FORMAT = "postapoc-campaign"
VERSION = 3
MANIFEST = "archive.json"

MB = 2**20
MOST_UNPACKED = 20 * 1024 * MB
# An archive may unpack to this many times its own size, and `_ALWAYS_UNPACKED` more.
MOST_TIMES_PACKED = 200
_ALWAYS_UNPACKED = 64 * MB
MOST_ENTRY_LIST = 8 * MB
MOST_LINE = 8 * MB
MOST_DEPTH = 60
# From here on, a program that reads JSON numbers as floats can't tell one whole number from the next.
_TOO_LARGE_A_NUMBER = 2**53
# A table's file may have a blank line for each row, and this many more.
_SPARE_BLANK_LINES = 100
# The bit of an entry's flags that marks it as encrypted, and the bytes that a zip file starts with.
_ENCRYPTED_FLAG = 1
_ZIP_SIGNATURE = b"PK"

_UNPACK_ERRORS = (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, UnicodeDecodeError)
# A NUL, which PostgreSQL refuses in text, or half of a surrogate pair, which UTF-8 can't encode.
_UNSTORABLE = re.compile("[\0\ud800-\udfff]")


def table_entry(table: ArchivedModel) -> str:
    return f"tables/{table.name}.jsonl"


class _Bounded(io.BufferedReader):
    """A file that refuses a large read.

    `zipfile` takes the list of entries in one read, and keeps many times its size in memory.
    """

    most = MOST_ENTRY_LIST

    def read(self, size: int | None = -1) -> bytes:
        if size is not None and size > self.most:
            raise Refusal("That archive holds too many files.")
        return super().read(size)


class Archive:
    """An open archive. `seat` is that of the GM who exported it, and `counts` has each table's number of rows."""

    def __init__(self, file: zipfile.ZipFile, size: int) -> None:
        self.file = file
        # Someone who unpacks an archive and packs it again often adds a folder around it.
        manifests = [name for name in file.namelist() if name.rpartition("/")[2] == MANIFEST]
        if not manifests:
            raise Refusal(_not_an_archive(file.namelist()))
        self.folder = min(manifests, key=len).removesuffix(MANIFEST)
        self.unpacked = sum(entry.file_size for entry in file.infolist())
        most = min(MOST_UNPACKED, _ALWAYS_UNPACKED + size * MOST_TIMES_PACKED)
        if self.unpacked > most:
            raise Refusal(f"That archive unpacks to over {most // MB:,} MB, the most for a file of its size.")
        self.seat, self.counts = self._manifest()
        # Refuse a missing or encrypted table before any row is read.
        for table in TABLES:
            if not self._lacks(table):
                self._entry(table_entry(table))

    def _lacks(self, table: ArchivedModel) -> bool:
        return table.optional and not self.counts[table.name]

    def _manifest(self) -> tuple[int, dict[str, int]]:
        try:
            manifest = parse(self.read(MANIFEST, MB))
        except Refusal as refusal:
            raise damaged(MANIFEST, refusal.message) from None
        if not isinstance(manifest, dict) or manifest.get("format") != FORMAT:
            raise Refusal(_not_an_archive([]))
        version = manifest.get("version")
        seat = manifest.get("seat")
        counts = manifest.get("rows")
        # `isinstance` would take true and false for numbers.
        if type(version) is int and version > VERSION:
            raise Refusal(
                f"That archive is in version {version} of the format, and this site reads up to version {VERSION}. "
                "Ask the site’s administrator to upgrade Postapoc."
            )
        if version not in range(1, VERSION + 1) or type(seat) is not int or not isinstance(counts, dict):
            raise damaged(MANIFEST, "it needs a version, a seat and the number of rows in each table")
        counts = {table.name: 0 for table in TABLES if table.optional} | counts
        _check_counts(counts)
        return seat, counts

    def _entry(self, name: str) -> zipfile.ZipInfo:
        try:
            entry = self.file.getinfo(self.folder + name)
        except KeyError:
            raise damaged(name[:80], "the file is missing") from None
        encrypted = entry.flag_bits & _ENCRYPTED_FLAG
        if encrypted or entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise Refusal("That archive is encrypted, or packed in an unusual way. Use the file as it was exported.")
        if entry.header_offset < 0:
            raise damaged(name[:80], "the start of the archive is missing")
        return entry

    def read(self, name: str, most: int) -> bytes:
        entry = self._entry(name)
        if entry.file_size > most:
            raise Refusal(f"the file is over {most // MB} MB")
        try:
            with self.file.open(entry) as file:
                # In pieces, since one read of everything could unpack far more than the entry says that it holds.
                pieces = []
                while piece := file.read(MB):
                    pieces.append(piece)
                return b"".join(pieces)
        except _UNPACK_ERRORS as error:
            raise Refusal(f"the file can’t be unpacked ({error})") from None

    def lines(self, table: ArchivedModel) -> Iterator[bytes]:
        """The rows of a table, unparsed. There must be just as many as the manifest lists."""
        if self._lacks(table):
            return
        name = table_entry(table)
        listed = self.counts[table.name]
        most_lines = 2 * listed + _SPARE_BLANK_LINES
        rows_read = 0
        lines_before = 0
        try:
            with io.BufferedReader(self.file.open(self._entry(name))) as file:  # type: ignore[type-var]
                while line := file.readline(MOST_LINE + 1):
                    if len(line) > MOST_LINE:
                        raise damaged(name, f"a row is over {MOST_LINE // MB} MB")
                    is_row = bool(line.strip())
                    if is_row:
                        rows_read += 1
                    if rows_read > listed or lines_before > most_lines:
                        raise damaged(name, f"it has more than the {listed:,} rows that {MANIFEST} lists")
                    if is_row:
                        yield line
                    lines_before += 1
        except _UNPACK_ERRORS as error:
            raise damaged(name, f"the file can’t be unpacked ({error})") from None
        if rows_read < listed:
            raise damaged(name, f"it has {rows_read:,} of the {listed:,} rows that {MANIFEST} lists")


def _check_counts(counts: dict[str, Any]) -> None:
    names = {table.name for table in TABLES}
    if missing := names - counts.keys():
        raise damaged(MANIFEST, f"its list of tables is wrong about “{min(missing)}”")
    if unknown := counts.keys() - names:
        raise Refusal(
            f"That archive has a table, “{min(unknown)[:40]}”, that this site doesn’t know. A newer Postapoc may have "
            "made it. Ask the site’s administrator to upgrade."
        )
    for table in TABLES:
        count = counts[table.name]
        if type(count) is not int or not 0 <= count <= table.most:
            raise damaged(MANIFEST, f"“{table.name}” can have at most {table.most:,} rows")


@contextmanager
def open_archive(path: Path) -> Iterator[Archive]:
    with _Bounded(io.FileIO(path)) as raw:
        try:
            file = zipfile.ZipFile(raw)
        except (*_UNPACK_ERRORS, ValueError, OSError):
            raw.seek(0)
            if raw.read(2) == _ZIP_SIGNATURE:
                raise Refusal("That archive is cut short or damaged. Download it again.") from None
            raise Refusal(_not_an_archive([])) from None
        with file:
            yield Archive(file, path.stat().st_size)


def _not_an_archive(names: list[str]) -> str:
    if "backup.json" in names:
        return "That is a backup of a whole site. Its administrator can bring it back with “postapoc restore”."
    return "That is not a campaign’s archive. A GM makes one on the campaign’s Download page, under “Archive”."


class _DamagedArchive(Refusal):
    def __init__(self, where: str, cause: str) -> None:
        self.cause = f"{cause.rstrip('.')[:500]}."
        super().__init__(f"That archive is damaged. In {where}: {self.cause}")


def damaged(where: str, cause: str) -> Refusal:
    return _DamagedArchive(where, cause)


def cause_of(refusal: Refusal) -> str:
    """What is wrong, without where, for a caller that says where by itself."""
    if isinstance(refusal, _DamagedArchive):
        return refusal.cause
    return refusal.message


def parse(text: bytes | str) -> Any:
    """Read JSON, and refuse any that SQLite or PostgreSQL could not store."""
    try:
        value = json.loads(text, parse_constant=_no_fractions, parse_float=_no_fractions)
    except (ValueError, RecursionError) as error:
        raise Refusal(f"it is not readable JSON ({str(error)[:100]})") from None
    _check_storable(value)
    return value


def _check_storable(value: Any) -> None:
    """Look at everything in the value, one level of nesting at a time."""
    level = [value]
    for _ in range(MOST_DEPTH):
        inside: list[Any] = []
        for item in level:
            if isinstance(item, str):
                if _UNSTORABLE.search(item):
                    raise Refusal("it has a NUL or a broken character")
            elif isinstance(item, dict):
                inside += [*item, *item.values()]
            elif isinstance(item, list):
                inside += item
            elif isinstance(item, int) and abs(item) >= _TOO_LARGE_A_NUMBER:
                raise Refusal("it has a number that is too large")
        if not inside:
            return
        level = inside
    raise Refusal(f"it is nested over {MOST_DEPTH} deep")


def _no_fractions(text: str) -> None:
    raise ValueError(f"{text[:20]} is not a whole number")
