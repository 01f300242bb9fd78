"""Backing up, restoring and moving a SQLite site, through the real commands."""

import fcntl
import json
import shutil
import sqlite3
import zipfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from accounts.files import locked
from archives.backup import prune_snapshots
from archives.restore import restore_backup
from rulebook.errors import Refusal
from tests.support.site import postapoc


def succeed(*args, **options):
    done = postapoc(*args, **options)
    assert done.returncode == 0, done.stderr
    return done.stdout


def sql(folder, statement):
    with closing(sqlite3.connect(folder / "postapoc.sqlite3", timeout=60)) as database, database:
        return database.execute(statement).fetchall()


@pytest.fixture(scope="module")
def sample(tmp_path_factory):
    folder = tmp_path_factory.mktemp("sample")
    succeed("prepare", "--demo", data_dir=folder)
    (folder / "uploads/pictures").mkdir(parents=True, exist_ok=True)
    (folder / "uploads/pictures/map.png").write_bytes(b"a map")
    succeed("backup", folder / "good.zip", data_dir=folder)
    return folder


@pytest.fixture
def data(sample, tmp_path):
    return shutil.copytree(sample, tmp_path / "data")


def test_a_backup_taken_during_writes_restores_whole_elsewhere(data, tmp_path):
    sql(data, "CREATE TABLE pair AS SELECT 0 AS n UNION ALL SELECT 0")
    # While this is open, what is written stays in the write-ahead log, where a plain copy would miss it.
    with closing(sqlite3.connect(data / "postapoc.sqlite3")) as reader, ThreadPoolExecutor() as pool:
        reader.execute("SELECT * FROM pair").fetchall()
        sql(data, "UPDATE pair SET n = n + 1")
        backup = pool.submit(succeed, "backup", data_dir=data)
        while not backup.done():
            sql(data, "UPDATE pair SET n = n + 1")
    new = tmp_path / "new"
    succeed("restore", backup.result().strip(), data_dir=new)
    [(first,), (second,)] = sql(new, "SELECT n FROM pair")
    assert first == second > 0
    assert sql(new, "SELECT * FROM threads_part") == sql(data, "SELECT * FROM threads_part") != []
    assert (new / "uploads/pictures/map.png").read_bytes() == b"a map"
    assert (new / "secret-key").read_text() == (data / "secret-key").read_text()


def test_the_push_key_survives_a_backup_and_the_next_start(sample, tmp_path):
    """With another key, no device that has subscribed would get a push again."""
    [key] = sql(sample, "SELECT * FROM notifications_pushkey")
    succeed("restore", sample / "good.zip", data_dir=tmp_path)
    succeed("prepare", data_dir=tmp_path)
    assert sql(tmp_path, "SELECT * FROM notifications_pushkey") == [key]


def test_restoring_over_a_site_needs_it_stopped_and_keeps_what_it_replaces(data):
    sql(data, "UPDATE accounts_user SET name = 'Newer'")
    assert "Add --replace" in postapoc("restore", data / "good.zip", data_dir=data).stderr
    with locked(data / ".running.lock", fcntl.LOCK_SH):
        assert "Stop it first" in postapoc("restore", data / "good.zip", "--replace", data_dir=data).stderr
    succeed("restore", data / "good.zip", "--replace", data_dir=data)
    [aside] = (data / "backups").glob("replaced-*")
    assert ("Newer",) not in sql(data, "SELECT name FROM accounts_user")
    assert ("Newer",) in sql(aside, "SELECT name FROM accounts_user")


def test_restore_says_what_it_set_aside_even_where_there_was_no_site(sample, tmp_path):
    (tmp_path / "uploads").mkdir()
    (tmp_path / "uploads/mine.png").write_bytes(b"mine")
    said = succeed("restore", sample / "good.zip", data_dir=tmp_path)
    [aside] = (tmp_path / "backups").iterdir()
    assert (aside / "uploads/mine.png").exists()
    assert str(aside) in said


def test_only_the_sites_own_snapshots_are_pruned(settings, tmp_path):
    settings.DATA_DIR = tmp_path
    (tmp_path / "backups").mkdir()
    names = ["before-upgrade-1.0.zip", *(f"before-upgrade-2030010{day}-000000-000.zip" for day in range(1, 7))]
    for name in names:
        (tmp_path / "backups" / name).touch()
    prune_snapshots()
    assert sorted(path.name for path in (tmp_path / "backups").iterdir()) == [names[0], *names[2:]]


def rezipped(good, path, changes):
    with zipfile.ZipFile(good) as old, zipfile.ZipFile(path, "w") as new:
        for name, content in ({name: old.read(name) for name in old.namelist()} | changes).items():
            if content is not None:
                new.writestr(name, content)
    return path


@pytest.fixture
def here(data, settings, monkeypatch):
    """The sample as this process's own site, which is quicker than a command for each case."""
    settings.DATA_DIR, settings.MEDIA_ROOT = data, data / "uploads"
    monkeypatch.setattr("archives.restore.database_file", lambda: data / "postapoc.sqlite3")
    return data


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"backup.json": None}, "not a site’s backup"),
        ({"backup.json": "{"}, "damaged"),
        ({"backup.json": '{"format": "postapoc-backup", "version": 2}'}, "Upgrade Postapoc"),
        ({"postapoc.sqlite3": "not a database"}, "damaged"),
        ({"postapoc.sqlite3": ""}, "damaged"),
        (None, "damaged"),
    ],
)
def test_a_broken_backup_is_refused_and_changes_nothing(here, tmp_path, changes, words):
    broken = tmp_path / "broken.zip"
    if changes:
        rezipped(here / "good.zip", broken, changes)
    else:
        broken.write_bytes((here / "good.zip").read_bytes()[:-100])

    def contents():
        return {path: path.read_bytes() for path in here.rglob("*") if path.is_file() and path.suffix != ".lock"}

    before = contents()
    with pytest.raises(Refusal, match=words):
        restore_backup(broken, replace=True)
    assert contents() == before


def test_a_name_in_a_backup_cannot_reach_outside_the_uploads(here, tmp_path):
    restore_backup(rezipped(here / "good.zip", tmp_path / "odd.zip", {"uploads/../../../out": "x"}), replace=True)
    assert list(tmp_path.rglob("out")) == [here / "uploads/out"]


def test_the_database_is_saved_before_it_is_migrated_and_a_newer_one_is_refused(data):
    succeed("migrate", "sessions", "zero", data_dir=data)
    assert "before-upgrade" in succeed("prepare", data_dir=data)
    [saved] = (data / "backups").iterdir()
    zipfile.ZipFile(saved).extractall(data / "saved")
    tables = "SELECT name FROM sqlite_master WHERE name = 'django_session'"
    assert (sql(data / "saved", tables), sql(data, tables)) == ([], [("django_session",)])

    sql(data, "INSERT INTO django_migrations (app, name, applied) VALUES ('threads', '9999_later', '2099-01-01')")
    assert "newer Postapoc" in postapoc("prepare", data_dir=data).stderr


def test_a_site_moves_to_postgres_row_for_row(data, postgres):
    def rows(**variables):
        dump = succeed("dumpdata", "--all", "-e", "contenttypes", "-e", "auth", data_dir=data, **variables)
        return {(row["model"], row["pk"]): row["fields"] for row in json.loads(dump)}

    on_postgres = {"DATABASE_URL": postgres.url}
    succeed("move-to-postgres", data_dir=data, **on_postgres)
    moved = rows(**on_postgres)
    assert moved == rows()
    assert {"threads.post", "moves.roll", "characters.change"} <= {model for model, _ in moved}
    assert "not empty" in postapoc("move-to-postgres", data_dir=data, **on_postgres).stderr

    carry_on = """
from threads.search import search
print(len(search(Member.objects.filter(role="gm").first(), max(Part.objects.first().text.split(), key=len)).hits) > 0)
print(User.objects.create_user("new@example.com").pk == User.objects.count())
"""
    assert succeed("shell", "-v0", "-c", carry_on, data_dir=data, **on_postgres).split() == ["True", "True"]
