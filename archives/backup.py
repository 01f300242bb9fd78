"""Backups of a SQLite site: one zip file with the database, the uploads and the secret key."""

import json
import sqlite3
import tempfile
import zipfile
from contextlib import closing, suppress
from datetime import datetime
from pathlib import Path

from django.conf import settings
from django.db import connection
from django.utils import timezone

from accounts.files import appearing_whole, touched_at
from archives.backup_format import DATABASE, FORMAT, MANIFEST, SECRET, UPLOADS, check_opens
from rulebook.errors import Refusal

# An empty file in the data directory, touched at each backup that includes the uploads.
LAST_BACKUP = "last-backup"
SNAPSHOTS_KEPT = 5
# A glob that matches only what `stamp` returns.
ANY_STAMP = "########-######-###".replace("#", "[0-9]")
_SECONDS_TO_WAIT_FOR_LOCK = 20


def database_file() -> Path:
    if connection.vendor != "sqlite":
        raise Refusal("This site is on PostgreSQL. Use pg_dump and pg_restore, and copy the data directory as well.")
    return Path(connection.settings_dict["NAME"])


def backups_dir() -> Path:
    """What an upgrade or a restore sets aside stays in the data directory, so neither depends on another disk."""
    return Path(settings.DATA_DIR) / "backups"


def backup_folder() -> Path:
    """Where the host wants backups of the whole site."""
    return settings.BACKUP_DIR or backups_dir()


def stamp() -> str:
    """The time to the millisecond, for a file name that sorts by age: 20300131-180000-123."""
    return f"{timezone.now():%Y%m%d-%H%M%S-%f}"[:-3]


def write_backup(target: Path, *, uploads: bool = True) -> Path:
    """Safe while the site runs. The target appears only once it is whole, and has been seen to open."""
    source = database_file()
    if not source.is_file() or not source.stat().st_size:
        raise Refusal(f"There is no site to back up in {settings.DATA_DIR}. Check POSTAPOC_DATA_DIR.")
    if target.exists():
        raise Refusal(f"{target} is already there. Give another name.")
    with appearing_whole(target) as partial:
        _write_zip(source, partial, uploads=uploads)
        check_opens(partial)
    if uploads:
        with suppress(OSError):
            (settings.DATA_DIR / LAST_BACKUP).touch()
    return target


def _write_zip(source: Path, target: Path, *, uploads: bool) -> None:
    with (
        zipfile.ZipFile(target, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive,
        tempfile.TemporaryDirectory(dir=target.parent, prefix=".backup-") as scratch,
    ):
        manifest = FORMAT | {"made": timezone.now().isoformat(), "uploads": uploads}
        archive.writestr(MANIFEST, json.dumps(manifest))
        # The database goes first: a file is saved before the row that names it, so none named here is missed.
        database_copy = Path(scratch) / "db"
        _copy_database(source, database_copy)
        archive.write(database_copy, DATABASE)
        secret = settings.DATA_DIR / SECRET
        if secret.exists():
            archive.write(secret, SECRET)
        if uploads:
            _add_uploads(archive)


def _copy_database(source: Path, target: Path) -> None:
    """Use SQLite's own backup, because a plain copy of the file could catch a write half done."""
    with (
        closing(sqlite3.connect(source, timeout=_SECONDS_TO_WAIT_FOR_LOCK)) as live,
        closing(sqlite3.connect(target)) as copy,
    ):
        live.backup(copy)


def _add_uploads(archive: zipfile.ZipFile) -> None:
    root = Path(settings.MEDIA_ROOT)
    for path in sorted(root.rglob("*")):
        # The running site may delete a file after it is listed.
        with suppress(FileNotFoundError):
            if path.is_file():
                # Pictures are compressed already.
                archive.write(path, f"{UPLOADS}/{path.relative_to(root)}", compress_type=zipfile.ZIP_STORED)


def last_backup() -> datetime | None:
    return touched_at(settings.DATA_DIR / LAST_BACKUP)


def snapshot_before_migrating() -> Path:
    """A migration leaves the uploads alone, so this backup leaves them out."""
    return write_backup(backups_dir() / f"before-upgrade-{stamp()}.zip", uploads=False)


def prune_snapshots() -> None:
    """Call only after a migration has worked: one that keeps failing must not push out the last good copy."""
    oldest_first = sorted(backups_dir().glob(f"before-upgrade-{ANY_STAMP}.zip"))
    for old in oldest_first[:-SNAPSHOTS_KEPT]:
        old.unlink()
