"""The backup that a SQLite site makes of itself."""

import errno
import fcntl
import shutil
import sqlite3
import stat
import zipfile
from contextlib import closing
from datetime import UTC, datetime, timedelta

import pytest
import time_machine
from django.db import connection

from accounts.files import locked
from accounts.models import User
from archives import backup
from archives.nightly_backups import ROOM_LEFT_FOR_PLAY, last_failure, nightly_backups
from archives.tasks import back_up
from tests.support.processes import wait_for
from tests.support.site import postapoc

# A Monday.
NIGHT = datetime(2030, 1, 7, 3, 5, tzinfo=UTC)
DAY = timedelta(days=1)


@pytest.fixture
def folder(db, settings, tmp_path, monkeypatch):
    """The backup folder of a tiny site, which is quick to back up for months on end."""
    if connection.vendor != "sqlite":
        monkeypatch.setattr("archives.nightly_backups.backs_up_nightly", lambda: True)
    settings.DATA_DIR = tmp_path
    settings.BACKUP_DIR = tmp_path / "elsewhere/backups"
    database = tmp_path / "tiny.sqlite3"
    with closing(sqlite3.connect(database)) as tiny:
        tiny.executescript("PRAGMA journal_mode=WAL; CREATE TABLE django_migrations (name)")
    for module in ("backup", "nightly_backups"):
        monkeypatch.setattr(f"archives.{module}.database_file", lambda: database)
    return settings.BACKUP_DIR


def look_at(moment):
    """Run the task, and return when each backup that is then kept was made."""
    with time_machine.travel(moment, tick=False):
        back_up()
        return [kept.made for kept in nightly_backups()]


def test_it_backs_up_once_a_night_and_makes_up_for_a_night_asleep(folder):
    assert look_at(NIGHT) == [NIGHT]
    assert look_at(NIGHT + timedelta(hours=23)) == [NIGHT]
    assert look_at(NIGHT + DAY) == [NIGHT + DAY, NIGHT]
    noon = NIGHT + timedelta(days=3, hours=9)
    assert look_at(noon)[0] == noon
    assert look_at(NIGHT + 4 * DAY)[0] == NIGHT + 4 * DAY


def test_night_is_the_administrators(folder):
    User.objects.create_user("ada@example.com", is_admin=True, timezone="Asia/Tokyo")
    look_at(NIGHT)
    three_in_tokyo = NIGHT.replace(hour=18)
    assert look_at(three_in_tokyo - timedelta(minutes=10)) == [NIGHT]
    assert look_at(three_in_tokyo) == [three_in_tokyo, NIGHT]


def test_it_keeps_a_week_of_days_and_a_month_of_weeks(folder):
    for day in range(60):
        kept = look_at(NIGHT + day * DAY)
        assert kept[-1] <= NIGHT + max(day - 28, 0) * DAY
    assert [(made - NIGHT).days for made in kept] == [59, 58, 57, 56, 55, 54, 53, 49, 42, 35, 28]
    assert len(list(folder.iterdir())) == len(kept)
    # Months with the machine off cost it no more than any one night.
    assert len(look_at(NIGHT + 300 * DAY)) >= len(kept) - 1


def test_it_deletes_only_what_it_made(folder, settings):
    look_at(NIGHT)
    [first] = folder.iterdir()
    shutil.copy(first, first.with_stem(f"{first.stem} (copy)"))
    backup.write_backup(folder / "postapoc-20300107-030500-000.zip")
    (folder / "nightly-notes.zip").touch()
    (folder / ".other.partial").touch()
    others = set(folder.iterdir())
    settings.SECRET_KEY = "the key of another site"
    for week in range(15):
        look_at(NIGHT + 7 * week * DAY)
    assert others < set(folder.iterdir())
    assert len(set(folder.iterdir()) - others) == 7


def test_a_backup_from_a_wrong_clock_does_not_stop_the_next(folder):
    look_at(NIGHT + 900 * DAY)
    assert look_at(NIGHT) == [NIGHT]


def test_only_the_owner_can_read_them(folder):
    look_at(NIGHT)
    assert [stat.S_IMODE(path.stat().st_mode) for path in (folder, *folder.iterdir())] == [0o700, 0o600]


def test_it_leaves_the_night_to_a_process_that_is_already_at_it(folder, tmp_path):
    with locked(tmp_path / ".backup.lock", fcntl.LOCK_EX):
        assert look_at(NIGHT) == []
    assert not last_failure()


def test_it_needs_no_write_lock(folder, tmp_path):
    with closing(sqlite3.connect(tmp_path / "tiny.sqlite3")) as player:
        player.execute("BEGIN IMMEDIATE")
        assert look_at(NIGHT) == [NIGHT]


def test_it_can_be_turned_off(folder, settings, monkeypatch):
    monkeypatch.undo()
    settings.NIGHTLY_BACKUP = False
    assert look_at(NIGHT) == []
    assert not last_failure()


def fill_the_disk_half_way_through(monkeypatch):
    def no_room(archive):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(backup, "_add_uploads", no_room)


def leave_room_only_for_play(monkeypatch):
    usage = shutil.disk_usage("/")._replace(free=ROOM_LEFT_FOR_PLAY)
    monkeypatch.setattr(shutil, "disk_usage", lambda path: usage)


def spoil_the_database(monkeypatch):
    monkeypatch.setattr(backup, "_copy_database", lambda source, target: target.write_bytes(b"noise" * 1000))


def spoil_a_picture(monkeypatch):
    write_zip = backup._write_zip

    def write_badly(source, target, *, uploads):
        write_zip(source, target, uploads=uploads)
        with zipfile.ZipFile(target, "a") as archive:
            archive.writestr("uploads/map.png", "a good map")
        target.write_bytes(target.read_bytes().replace(b"a good map", b"a torn map"))

    monkeypatch.setattr(backup, "_write_zip", write_badly)


@pytest.mark.parametrize(
    ("fault", "words"),
    [
        (fill_the_disk_half_way_through, "No space"),
        (leave_room_only_for_play, "too full"),
        (spoil_the_database, "did not open"),
        (spoil_a_picture, "map.png"),
    ],
)
def test_a_failure_is_reported_leaves_no_half_file_and_costs_no_old_backup(folder, fault, words):
    for day in range(9):
        look_at(NIGHT + day * DAY)
    before = set(folder.iterdir())
    last_good = backup.last_backup()
    with pytest.MonkeyPatch.context() as monkeypatch:
        fault(monkeypatch)
        look_at(NIGHT + 100 * DAY)
    assert words in last_failure()
    assert set(folder.iterdir()) == before
    assert backup.last_backup() == last_good

    assert look_at(NIGHT + 100 * DAY)[0] == NIGHT + 100 * DAY
    assert not last_failure()


def test_a_folder_that_cannot_be_written_is_named(folder):
    folder.parent.write_text("a file")
    assert look_at(NIGHT) == []
    assert str(folder) in last_failure()


def test_what_a_killed_worker_left_is_cleared(folder, monkeypatch):
    with monkeypatch.context() as killed:
        fill_the_disk_half_way_through(killed)
        killed.setattr(shutil, "rmtree", lambda *args, **options: None)
        look_at(NIGHT)
    assert list(folder.iterdir())
    look_at(NIGHT)
    assert [path.suffix for path in folder.iterdir()] == [".zip"]


@pytest.mark.sqlite_only
@pytest.mark.parametrize("queue", ["files", "redis"])
def test_real_workers_make_one_backup_between_them_and_it_restores(launch, tmp_path, request, queue):
    folder = tmp_path / "other disk"
    variables = {"POSTAPOC_BACKUP_DIR": str(folder)}
    if queue == "redis":
        variables["REDIS_URL"] = request.getfixturevalue("redis").url
    assert postapoc("prepare", data_dir=tmp_path).returncode == 0
    launch("worker", "--beat", **variables)
    site = launch("serve", **variables).wait_until_up()
    wait_for(lambda: list(folder.glob("*.zip")), lambda: site.log)
    again = postapoc("shell", "-c", "from archives.tasks import back_up; back_up()", data_dir=tmp_path, **variables)
    assert again.returncode == 0, again.stderr
    [made] = folder.glob("*.zip")

    restored = postapoc("restore", made, data_dir=tmp_path / "new")
    assert restored.returncode == 0, restored.stderr
    assert (tmp_path / "new/secret-key").read_text() == (tmp_path / "secret-key").read_text()
