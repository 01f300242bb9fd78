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
from rulebook.errors import Refusal

FORMAT = {"format": "postapoc-backup", "version": 1}
MANIFEST, DATABASE, SECRET, UPLOADS = "backup.json", "postapoc.sqlite3", "secret-key", "uploads"
LAST_BACKUP = "last-backup"
SNAPSHOTS_KEPT = 5


def database_file() -> Path:
    if connection.vendor != "sqlite":
        raise Refusal("This site is on PostgreSQL. Use pg_dump and pg_restore, and copy the data directory as well.")
    return Path(connection.settings_dict["NAME"])


def backups_dir() -> Path:
    return Path(settings.DATA_DIR) / "backups"


def stamp() -> str:
    return f"{timezone.now():%Y%m%d-%H%M%S-%f}"[:-3]


def write_backup(target: Path, *, uploads: bool = True) -> Path:
    """Safe while the site runs. The target appears only once it is whole."""
    source = database_file()
    if not source.is_file() or not source.stat().st_size:
        raise Refusal(f"There is no site to back up in {settings.DATA_DIR}. Check POSTAPOC_DATA_DIR.")
    if target.exists():
        raise Refusal(f"{target} is already there. Give another name.")
    with (
        appearing_whole(target) as partial,
        zipfile.ZipFile(partial, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive,
        tempfile.TemporaryDirectory(dir=target.parent, prefix=".backup-") as scratch,
    ):
        archive.writestr(MANIFEST, json.dumps(FORMAT | {"made": timezone.now().isoformat(), "uploads": uploads}))
        # The database goes first: a file is saved before the row that names it, so none named here is missed.
        with closing(sqlite3.connect(source, timeout=20)) as live, closing(sqlite3.connect(f"{scratch}/db")) as copy:
            live.backup(copy)
        archive.write(f"{scratch}/db", DATABASE)
        if (settings.DATA_DIR / SECRET).exists():
            archive.write(settings.DATA_DIR / SECRET, SECRET)
        root = Path(settings.MEDIA_ROOT)
        for path in sorted(root.rglob("*")) if uploads else ():
            with suppress(FileNotFoundError):
                if path.is_file():
                    archive.write(path, f"{UPLOADS}/{path.relative_to(root)}", zipfile.ZIP_STORED)
    if uploads:
        with suppress(OSError):
            (settings.DATA_DIR / LAST_BACKUP).touch()
    return target


def last_backup() -> datetime | None:
    return touched_at(settings.DATA_DIR / LAST_BACKUP)


def snapshot_before_migrating() -> Path:
    """A migration leaves the uploads alone, so this backup leaves them out."""
    return write_backup(backups_dir() / f"before-upgrade-{stamp()}.zip", uploads=False)


def prune_snapshots() -> None:
    """Call only after a migration has worked: one that keeps failing must not push out the last good copy."""
    for old in sorted(backups_dir().glob("before-upgrade-*.zip"))[:-SNAPSHOTS_KEPT]:
        old.unlink()
