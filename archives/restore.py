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

from django.conf import settings
from django.db import connection

from accounts.files import locked
from archives.backup import DATABASE, FORMAT, MANIFEST, SECRET, UPLOADS, backups_dir, database_file, stamp
from rulebook.errors import Refusal


def restore_backup(source: Path, *, replace: bool = False) -> Path | None:
    """Returns the folder that now holds whatever was replaced."""
    database = database_file()
    with site_stopped(), tempfile.TemporaryDirectory(dir=settings.DATA_DIR, prefix=".restore-") as scratch:
        unpacked = Path(scratch)
        _unpack(source, unpacked)
        if database.exists() and database.stat().st_size and not replace:
            raise Refusal(f"{settings.DATA_DIR} holds a site already. Add --replace to set it aside and restore.")
        connection.close()
        places = {DATABASE: database, SECRET: settings.DATA_DIR / SECRET, UPLOADS: Path(settings.MEDIA_ROOT)}
        places = {name: place for name, place in places.items() if (unpacked / name).exists()}
        # A log left beside the new database would be replayed into it.
        leaving = [*places.values(), Path(f"{database}-wal"), Path(f"{database}-shm")]
        aside = backups_dir() / f"replaced-{stamp()}"
        aside.mkdir(parents=True)
        for path in filter(Path.exists, leaving):
            shutil.move(path, aside)
        for name, place in places.items():
            shutil.move(unpacked / name, place)
    return aside if replace else None


def site_stopped() -> ExitStack:
    """Every `serve` and `worker` holds this lock shared."""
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
            if not {MANIFEST, DATABASE} <= set(archive.namelist()):
                raise Refusal(f"{source} is not a site’s backup. A campaign’s archive is imported in the browser.")
            with archive.open(MANIFEST) as file:
                manifest = json.loads(file.read(10_000))
            if not isinstance(manifest, dict) or any(manifest.get(key) != value for key, value in FORMAT.items()):
                raise Refusal(f"{source} is in a format that this Postapoc doesn’t know. Upgrade Postapoc.")
            wanted = [i for i in archive.infolist() if i.filename.split("/")[0] in (DATABASE, SECRET, UPLOADS)]
            if (size := sum(info.file_size for info in wanted)) > shutil.disk_usage(folder).free:
                raise Refusal(f"The backup unpacks to {size // 2**20:,} MB, and the disk has less than that free.")
            # This drops the ".." and leading "/" of a name, and checks each file's checksum.
            archive.extractall(folder, wanted)
        if manifest.get("uploads"):
            (folder / UPLOADS).mkdir(exist_ok=True)
        with closing(sqlite3.connect(folder / DATABASE)) as database:
            database.execute("SELECT 1 FROM django_migrations")
            if (verdict := database.execute("PRAGMA quick_check").fetchone()[0]) != "ok":
                raise sqlite3.DatabaseError(verdict)
    except (zipfile.BadZipFile, zlib.error, EOFError, ValueError, RuntimeError, sqlite3.Error) as error:
        raise Refusal(f"{source} is damaged, or is not a backup ({error}). Nothing was changed.") from None
    if (folder / SECRET).exists():
        (folder / SECRET).chmod(0o600)
