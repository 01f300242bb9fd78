"""The backup that a SQLite site makes of itself each night, and which of them it keeps.

The files in the folder are the only record of what has been done. So a night that was missed is made up for at the
next look, and so is a backup that has gone missing.
"""

import fcntl
import logging
import os
import shutil
import sqlite3
from contextlib import ExitStack, suppress
from dataclasses import dataclass
from datetime import UTC, date, datetime, timedelta, tzinfo
from pathlib import Path
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from django.conf import settings
from django.db import connection
from django.utils import timezone
from django.utils.crypto import salted_hmac

from accounts.files import locked
from accounts.models import User
from archives.backup import ANY_STAMP, backup_folder, database_file, stamp, write_backup
from rulebook.errors import Refusal

# In the first administrator's time zone.
HOUR = 3
DAYS_KEPT = 7
# This week and the four before it.
WEEKS_KEPT = 5
_MB = 2**20
# A backup must not fill the disk that posts are saved on.
ROOM_LEFT_FOR_PLAY = 100 * _MB
# A file in the data directory, there for as long as the latest attempt has failed. It holds the reason.
_FAILURE = "backup-failed"

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class NightlyBackup:
    path: Path
    made: datetime
    size: int


def backs_up_nightly() -> bool:
    return settings.NIGHTLY_BACKUP and connection.vendor == "sqlite"


def back_up_if_due() -> None:
    """Make the latest night's backup, unless it is there or another process is making it."""
    if not backs_up_nightly():
        return
    with ExitStack() as stack:
        try:
            stack.enter_context(locked(settings.DATA_DIR / ".backup.lock", fcntl.LOCK_EX | fcntl.LOCK_NB))
        except BlockingIOError:
            return
        try:
            zone = _hosts_time_zone()
            if _is_due(zone):
                _back_up()
                _prune(zone)
        except Refusal as refusal:
            _record_failure(refusal.message)
        except OSError as error:
            _record_failure(f"{error.strerror or error}: {error.filename or backup_folder()}")
        except sqlite3.Error as error:
            _record_failure(f"The database could not be copied to {backup_folder()}: {error}.")
        else:
            (settings.DATA_DIR / _FAILURE).unlink(missing_ok=True)


def nightly_backups() -> list[NightlyBackup]:
    """This site's own, newest first. Any that a wrong clock dated in the future is left out, and so left alone."""
    ending = f"-{_site_mark()}.zip"
    backups = []
    for path in backup_folder().glob(f"nightly-{ANY_STAMP}{ending}"):
        stamped = path.name.removeprefix("nightly-").removesuffix(ending)
        # The worker may delete a file after it is listed, and not all digits are a date.
        with suppress(FileNotFoundError, ValueError):
            made = datetime.strptime(stamped, "%Y%m%d-%H%M%S-%f").replace(tzinfo=UTC)
            if made <= timezone.now():
                backups.append(NightlyBackup(path, made, path.stat().st_size))
    return sorted(backups, key=lambda backup: backup.made, reverse=True)


def last_failure() -> str:
    """Why the latest attempt failed, or nothing if it worked."""
    try:
        reason = (settings.DATA_DIR / _FAILURE).read_text(encoding="utf-8", errors="replace")
    except FileNotFoundError:
        return ""
    # A full disk has room for a file's name, but not for its text.
    return reason or "The disk is full."


def _site_mark() -> str:
    """Part of each file's name. With it, a site never deletes the backups of another that uses the same folder."""
    return salted_hmac("nightly backup", "", algorithm="sha256").hexdigest()[:8]


def _hosts_time_zone() -> tzinfo:
    name = User.objects.filter(is_admin=True).order_by("joined_at").values_list("timezone", flat=True).first()
    try:
        return ZoneInfo(name or "UTC")
    except ZoneInfoNotFoundError:
        return UTC


def _night_of(moment: datetime, zone: tzinfo) -> date:
    """The day on which the backup's hour last struck."""
    return (moment.astimezone(zone) - timedelta(hours=HOUR)).date()


def _is_due(zone: tzinfo) -> bool:
    backups = nightly_backups()
    return not backups or _night_of(backups[0].made, zone) < _night_of(timezone.now(), zone)


def _back_up() -> None:
    folder = backup_folder()
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    # Its name is fixed, so that what a killed worker left in it is cleared by the next.
    workspace = folder / f".nightly-{_site_mark()}"
    shutil.rmtree(workspace, ignore_errors=True)
    _check_room(folder)
    workspace.mkdir(mode=0o700)
    try:
        name = f"nightly-{stamp()}-{_site_mark()}.zip"
        write_backup(workspace / name).rename(folder / name)
    finally:
        shutil.rmtree(workspace, ignore_errors=True)
    _flush(folder)


def _check_room(folder: Path) -> None:
    database = database_file()
    # An unpacked copy of the database lies beside the zip file for a while.
    needed = 2 * _size_of([database, Path(f"{database}-wal")])
    needed += _size_of(list(Path(settings.MEDIA_ROOT).rglob("*")))
    if folder.stat().st_dev == database.stat().st_dev:
        needed += ROOM_LEFT_FOR_PLAY
    free = shutil.disk_usage(folder).free
    if free < needed:
        raise Refusal(
            f"The disk is too full. A backup needs {needed / _MB:,.1f} MB free in {folder}, "
            f"which has {free / _MB:,.1f} MB."
        )


def _size_of(paths: list[Path]) -> int:
    size = 0
    for path in paths:
        with suppress(FileNotFoundError):
            size += path.stat().st_size
    return size


def _flush(folder: Path) -> None:
    """Put the new file's name on the disk before old ones are deleted. Some network disks can't."""
    descriptor = os.open(folder, os.O_RDONLY)
    with suppress(OSError):
        os.fsync(descriptor)
    os.close(descriptor)


def _prune(zone: tzinfo) -> None:
    """Only days and weeks that have a backup count, so a machine that was off for months keeps its old ones."""
    backups = nightly_backups()
    first_of_week = {}
    for backup in backups:
        year, week, _ = _night_of(backup.made, zone).isocalendar()
        # The list runs from new to old, so each week ends up with its earliest.
        first_of_week[year, week] = backup
    kept = backups[:DAYS_KEPT] + list(first_of_week.values())[:WEEKS_KEPT]
    for backup in backups:
        if backup not in kept:
            backup.path.unlink(missing_ok=True)


def _record_failure(reason: str) -> None:
    log.error("The nightly backup failed. %s", reason)
    with suppress(OSError):
        (settings.DATA_DIR / _FAILURE).write_text(reason, encoding="utf-8", errors="replace")
