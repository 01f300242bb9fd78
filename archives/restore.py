"""Putting a backup back. Nothing of the present site is touched until all of the backup has been read."""

import fcntl
import json
import shutil
import sqlite3
import tempfile
import zipfile
import zlib
from contextlib import ExitStack, closing
from pathlib import Path
from typing import Any

from django.conf import settings
from django.db import connection

from accounts.files import locked
from archives.backup import DATABASE, FORMAT, MANIFEST, SECRET, UPLOADS, backups_dir, database_file, stamp
from rulebook.errors import Refusal

_MOST_MANIFEST_BYTES = 10_000
_MB = 2**20


def restore_backup(source: Path, *, replace: bool = False) -> Path | None:
    """Returns the folder that now holds whatever was replaced."""
    database = database_file()
    with site_stopped(), tempfile.TemporaryDirectory(dir=settings.DATA_DIR, prefix=".restore-") as scratch:
        unpacked = Path(scratch)
        _unpack(source, unpacked)
        if database.exists() and database.stat().st_size and not replace:
            raise Refusal(f"{settings.DATA_DIR} holds a site already. Add --replace to set it aside and restore.")
        connection.close()
        aside = _move_into_place(unpacked, database)
    return aside if replace else None


def _move_into_place(unpacked: Path, database: Path) -> Path:
    """Put the backup's files where the site keeps them. Return the folder that the site's own were moved to."""
    all_places = {DATABASE: database, SECRET: settings.DATA_DIR / SECRET, UPLOADS: Path(settings.MEDIA_ROOT)}
    places = {name: place for name, place in all_places.items() if (unpacked / name).exists()}
    # A write-ahead log left beside the new database would be replayed into it.
    replaced = [*places.values(), Path(f"{database}-wal"), Path(f"{database}-shm")]
    aside = backups_dir() / f"replaced-{stamp()}"
    aside.mkdir(parents=True)
    for path in replaced:
        if path.exists():
            shutil.move(path, aside)
    for name, place in places.items():
        shutil.move(unpacked / name, place)
    return aside


def site_stopped() -> ExitStack:
    """Refuse if the site runs, and keep it from starting. Each `serve` and `worker` holds a share of this lock."""
    stack = ExitStack()
    try:
        stack.enter_context(locked(settings.DATA_DIR / ".running.lock", fcntl.LOCK_EX | fcntl.LOCK_NB))
    except BlockingIOError:
        raise Refusal("The site is running. Stop it first.") from None
    return stack


def _unpack(source: Path, folder: Path) -> None:
    if not source.is_file():
        raise Refusal(f"There is no file {source}.")
    try:
        with zipfile.ZipFile(source) as archive:
            manifest = _read_manifest(archive, source)
            _extract(archive, folder)
        if manifest.get("uploads"):
            # A backup of a site with no uploads must still replace those that are there.
            (folder / UPLOADS).mkdir(exist_ok=True)
        _check_database(folder / DATABASE)
    except (zipfile.BadZipFile, zlib.error, EOFError, ValueError, RuntimeError, sqlite3.Error) as error:
        raise Refusal(f"{source} is damaged, or is not a backup ({error}). Nothing was changed.") from None
    if (folder / SECRET).exists():
        (folder / SECRET).chmod(0o600)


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
    with closing(sqlite3.connect(path)) as database:
        # An empty file passes SQLite's own check, so look for a table that every site has.
        database.execute("SELECT 1 FROM django_migrations")
        verdict = database.execute("PRAGMA quick_check").fetchone()[0]
        if verdict != "ok":
            raise sqlite3.DatabaseError(verdict)
