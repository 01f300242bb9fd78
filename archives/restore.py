"""Putting a backup back. Nothing of the present site is touched until all of the backup has been read."""

import fcntl
import shutil
import sqlite3
import tempfile
from contextlib import ExitStack, closing
from pathlib import Path

from django.conf import settings
from django.db import connection

from accounts.files import locked
from archives.backup import backups_dir, database_file, stamp
from archives.backup_format import DATABASE, SECRET, UPLOADS, unpack
from rulebook.errors import Refusal
from threads.models import LaterPost


def restore_backup(source: Path, *, replace: bool = False) -> Path | None:
    """Returns the folder that now holds whatever was replaced, if anything was."""
    database = database_file()
    with site_stopped(), tempfile.TemporaryDirectory(dir=settings.DATA_DIR, prefix=".restore-") as scratch:
        unpacked = Path(scratch)
        unpack(source, unpacked)
        if database.exists() and database.stat().st_size and not replace:
            raise Refusal(f"{settings.DATA_DIR} holds a site already. Add --replace to set it aside and restore.")
        _stop_scheduled_posts(unpacked / DATABASE)
        connection.close()
        return _move_into_place(unpacked, database)


def _stop_scheduled_posts(database: Path) -> None:
    """They may have been posted or cancelled since the backup. Long overdue, each goes back to its writer."""
    table = LaterPost._meta.db_table
    with closing(sqlite3.connect(database)) as copy, copy:
        # A backup from an earlier release has no such table.
        if copy.execute("SELECT 1 FROM sqlite_master WHERE name = ?", [table]).fetchone():
            copy.execute(f"UPDATE {table} SET due_at = '2000-01-01 00:00:00' WHERE due_at IS NOT NULL")


def _move_into_place(unpacked: Path, database: Path) -> Path | None:
    """Put the backup's files where the site keeps them. Return the folder that the site's own were moved to."""
    all_places = {DATABASE: database, SECRET: settings.DATA_DIR / SECRET, UPLOADS: Path(settings.MEDIA_ROOT)}
    places = {name: place for name, place in all_places.items() if (unpacked / name).exists()}
    # A write-ahead log left beside the new database would be replayed into it.
    in_the_way = [*places.values(), Path(f"{database}-wal"), Path(f"{database}-shm")]
    replaced = [path for path in in_the_way if path.exists()]
    aside = None
    if replaced:
        aside = backups_dir() / f"replaced-{stamp()}"
        aside.mkdir(mode=0o700, parents=True)
        for path in replaced:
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
