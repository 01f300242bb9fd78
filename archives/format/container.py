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

FORMAT, VERSION = "postapoc-campaign", 1
MANIFEST = "archive.json"

MB = 2**20
MOST_UNPACKED = 20 * 1024 * MB
MOST_TIMES_PACKED = 200
MOST_ENTRY_LIST = 8 * MB
MOST_LINE = 8 * MB
MOST_DEPTH = 60

_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, UnicodeDecodeError)
_UNSTORABLE = re.compile("[\0\ud800-\udfff]")


def table_entry(table: ArchivedModel) -> str:
    return f"tables/{table.name}.jsonl"


class _Bounded(io.BufferedReader):
    """`zipfile` takes the list of entries in one read, and keeps many times its size in memory."""

    most = MOST_ENTRY_LIST

    def read(self, size: int | None = -1) -> bytes:
        if size is not None and size > self.most:
            raise Refusal("That archive holds too many files.")
        return super().read(size)


class Archive:
    def __init__(self, file: zipfile.ZipFile, size: int) -> None:
        self.file = file
        # Someone who unpacks an archive and packs it again often adds a folder around it.
        manifests = [name for name in file.namelist() if name.rpartition("/")[2] == MANIFEST]
        if not manifests:
            raise Refusal(_not_an_archive(file.namelist()))
        self.folder = min(manifests, key=len).removesuffix(MANIFEST)
        self.unpacked = sum(entry.file_size for entry in file.infolist())
        most = min(MOST_UNPACKED, 64 * MB + size * MOST_TIMES_PACKED)
        if self.unpacked > most:
            raise Refusal(f"That archive unpacks to over {most // MB:,} MB, the most for a file of its size.")
        self.seat, self.counts = self._manifest()
        for table in TABLES:
            self._entry(table_entry(table))

    def _manifest(self) -> tuple[int, dict[str, int]]:
        try:
            manifest = parse(self.read(MANIFEST, MB))
        except Refusal as refusal:
            raise damaged(MANIFEST, refusal.message) from None
        if not isinstance(manifest, dict) or manifest.get("format") != FORMAT:
            raise Refusal(_not_an_archive([]))
        version, seat, counts = (manifest.get(key) for key in ("version", "seat", "rows"))
        if type(version) is int and version > VERSION:
            raise Refusal(
                f"That archive is in version {version} of the format, and this site reads up to version {VERSION}. "
                "Ask the site’s administrator to upgrade Postapoc."
            )
        if version != VERSION or type(seat) is not int or not isinstance(counts, dict):
            raise damaged(MANIFEST, "it needs a version, a seat and the number of rows in each table")
        if odd := counts.keys() ^ {table.name for table in TABLES}:
            raise damaged(MANIFEST, f"its list of tables is wrong about “{min(odd)[:40]}”")
        for table in TABLES:
            if type(counts[table.name]) is not int or not 0 <= counts[table.name] <= table.most:
                raise damaged(MANIFEST, f"“{table.name}” can have at most {table.most:,} rows")
        return seat, counts

    def _entry(self, name: str) -> zipfile.ZipInfo:
        try:
            entry = self.file.getinfo(self.folder + name)
        except KeyError:
            raise damaged(name[:80], "the file is missing") from None
        if entry.flag_bits & 1 or entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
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
                return b"".join(iter(lambda: file.read(MB), b""))
        except _DAMAGE as error:
            raise Refusal(f"the file can’t be unpacked ({error})") from None

    def lines(self, table: ArchivedModel) -> Iterator[bytes]:
        name, count, due = table_entry(table), 0, self.counts[table.name]
        try:
            with io.BufferedReader(self.file.open(self._entry(name))) as file:  # type: ignore[type-var]
                for read, line in enumerate(iter(lambda: file.readline(MOST_LINE + 1), b"")):
                    if len(line) > MOST_LINE:
                        raise damaged(name, f"a row is over {MOST_LINE // MB} MB")
                    count += bool(line.strip())
                    if count > due or read > 2 * due + 100:
                        raise damaged(name, f"it has more than the {due:,} rows that {MANIFEST} lists")
                    if line.strip():
                        yield line
        except _DAMAGE as error:
            raise damaged(name, f"the file can’t be unpacked ({error})") from None
        if count < due:
            raise damaged(name, f"it has {count:,} of the {due:,} rows that {MANIFEST} lists")


@contextmanager
def open_archive(path: Path) -> Iterator[Archive]:
    with _Bounded(io.FileIO(path)) as raw:
        try:
            file = zipfile.ZipFile(raw)
        except (*_DAMAGE, ValueError, OSError):
            raw.seek(0)
            if raw.read(2) == b"PK":
                raise Refusal("That archive is cut short or damaged. Download it again.") from None
            raise Refusal(_not_an_archive([])) from None
        with file:
            yield Archive(file, path.stat().st_size)


def _not_an_archive(names: list[str]) -> str:
    if "backup.json" in names:
        return "That is a backup of a whole site. Its administrator can bring it back with “postapoc restore”."
    return "That is not a campaign’s archive. A GM makes one on the campaign’s Download page, under “Archive”."


def damaged(where: str, cause: str) -> Refusal:
    return Refusal(f"That archive is damaged. In {where}: {cause.rstrip('.')[:500]}.")


def parse(text: bytes | str) -> Any:
    """JSON that both databases can store."""
    try:
        value = json.loads(text, parse_constant=_no_fractions, parse_float=_no_fractions)
    except (ValueError, RecursionError) as error:
        raise Refusal(f"it is not readable JSON ({str(error)[:100]})") from None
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
            elif isinstance(item, int) and abs(item) >= 2**53:
                raise Refusal("it has a number that is too large")
        if not (level := inside):
            return value
    raise Refusal(f"it is nested over {MOST_DEPTH} deep")


def _no_fractions(text: str) -> None:
    raise ValueError(f"{text[:20]} is not a whole number")
