"""What a backup's zip file holds, and how it is opened. Restoring one and checking one read it the same way."""

import json
import shutil
import sqlite3
import tempfile
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from rulebook.errors import Refusal

FORMAT = {"format": "postapoc-backup", "version": 1}
# The names inside the zip file.
MANIFEST = "backup.json"
DATABASE = "postapoc.sqlite3"
SECRET = "secret-key"
UPLOADS = "uploads"

_MOST_MANIFEST_BYTES = 10_000
_MB = 2**20


def unpack(source: Path, folder: Path) -> None:
    if not source.is_file():
        raise Refusal(f"There is no file {source}.")
    with _opened(source, "{source} is damaged, or is not a backup ({error}). Nothing was changed.") as archive:
        manifest = _read_manifest(archive, source)
        _extract(archive, folder)
        if manifest.get("uploads"):
            # A backup of a site with no uploads must still replace those that are there.
            (folder / UPLOADS).mkdir(exist_ok=True)
        _check_database(folder / DATABASE)
    if (folder / SECRET).exists():
        (folder / SECRET).chmod(0o600)


def check_opens(source: Path) -> None:
    """Refuse a new backup that `unpack` would refuse. Only the database is unpacked, which takes less room."""
    with (
        _opened(source, "The backup did not open when it was checked ({error}), so it was not kept.") as archive,
        tempfile.TemporaryDirectory(dir=source.parent, prefix=".backup-") as scratch,
    ):
        _read_manifest(archive, source)
        if damaged := archive.testzip():
            raise zipfile.BadZipFile(f"{damaged} is damaged")
        _check_database(Path(archive.extract(DATABASE, scratch)))


@contextmanager
def _opened(source: Path, complaint: str) -> Iterator[zipfile.ZipFile]:
    try:
        with zipfile.ZipFile(source) as archive:
            yield archive
    except (zipfile.BadZipFile, zlib.error, EOFError, ValueError, RuntimeError, sqlite3.Error) as error:
        raise Refusal(complaint.format(source=source, error=error)) from None


def _read_manifest(archive: zipfile.ZipFile, source: Path) -> dict[str, Any]:
    names = archive.namelist()
    if MANIFEST not in names or DATABASE not in names:
        raise Refusal(f"{source} is not a site’s backup. A campaign’s archive is imported in the browser.")
    with archive.open(MANIFEST) as file:
        manifest = json.loads(file.read(_MOST_MANIFEST_BYTES))
    if not isinstance(manifest, dict) or any(manifest.get(key) != value for key, value in FORMAT.items()):
        raise Refusal(f"{source} is in a format that this Postapoc doesn’t know. Upgrade Postapoc.")
    return manifest


def _extract(archive: zipfile.ZipFile, folder: Path) -> None:
    wanted = []
    size = 0
    for entry in archive.infolist():
        top_name = entry.filename.split("/")[0]
        if top_name in (DATABASE, SECRET, UPLOADS):
            wanted.append(entry)
            size += entry.file_size
    if size > shutil.disk_usage(folder).free:
        raise Refusal(f"The backup unpacks to {size // _MB:,} MB, and the disk has less than that free.")
    # This drops the ".." and leading "/" of a name, and checks each file's checksum.
    archive.extractall(folder, wanted)


def _check_database(path: Path) -> None:
    # "immutable" reads without locks or a write-ahead log, which a backup folder on a network disk may not offer.
    with closing(sqlite3.connect(f"{path.resolve().as_uri()}?immutable=1", uri=True)) as database:
        # An empty file passes SQLite's own check, so look for a table that every site has.
        database.execute("SELECT 1 FROM django_migrations")
        verdict = database.execute("PRAGMA quick_check").fetchone()[0]
        if verdict != "ok":
            raise sqlite3.DatabaseError(verdict)
