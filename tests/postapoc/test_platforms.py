"""Installing on the less common systems, and running on one that has changed."""

import runpy
import sys
import tomllib

import psycopg
import pytest
from packaging.requirements import Requirement

from postapoc.datadir import database_settings
from postapoc.environment import SettingsError, read_environment
from tests.support.site import ROOT, postapoc

ONLY_SOME_WHEELS = {"psycopg-binary", "pillow-heif"}
PINS = (ROOT / "requirements/base.txt").read_text()
DECLARED = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"]


def installed_on(system, machine, lines):
    names = set()
    for line in lines:
        if line.startswith("#"):
            continue
        requirement = Requirement(line)
        if not requirement.marker or requirement.marker.evaluate({"sys_platform": system, "platform_machine": machine}):
            names.add(requirement.name)
            names.update(f"{requirement.name}-{extra}" for extra in requirement.extras)
    return names


@pytest.mark.parametrize("lines", [PINS.splitlines(), DECLARED], ids=["pins", "declared"])
@pytest.mark.parametrize(
    ("system", "machine", "expected"),
    [
        ("linux", "x86_64", ONLY_SOME_WHEELS),
        ("linux", "aarch64", ONLY_SOME_WHEELS),
        ("darwin", "arm64", ONLY_SOME_WHEELS),
        ("linux", "ppc64le", {"psycopg-binary"}),
        ("linux", "armv7l", set()),
        ("linux", "i686", set()),
        ("freebsd14", "amd64", set()),
        ("freebsd14", "arm64", set()),
    ],
)
def test_a_package_is_asked_for_only_where_it_has_wheels(lines, system, machine, expected):
    names = installed_on(system, machine, lines)
    assert names & ONLY_SOME_WHEELS == expected
    assert "psycopg" in names


def test_run_leaves_them_out_for_a_32_bit_python_on_a_64_bit_kernel(monkeypatch):
    pins_for_this_python = runpy.run_path(str(ROOT / "run"))["pins_for_this_python"]
    monkeypatch.setattr(sys, "maxsize", 2**31 - 1)
    left = installed_on("linux", "aarch64", pins_for_this_python(PINS).splitlines())
    assert installed_on("linux", "aarch64", PINS.splitlines()) - left == ONLY_SOME_WHEELS


def test_only_a_postgres_site_needs_libpq_and_is_told_so(monkeypatch):
    monkeypatch.setitem(sys.modules, "psycopg", None)
    assert "sqlite" in database_settings(read_environment({}))["ENGINE"]
    with pytest.raises(SettingsError, match="libpq"):
        database_settings(read_environment({"DATABASE_URL": "postgres://localhost/postapoc"}))


def test_indexes_are_rebuilt_once_when_postgres_sorts_text_differently(postgres, tmp_path):
    with psycopg.connect(postgres.url, autocommit=True) as server:
        if server.info.server_version < 150000:
            pytest.skip("This PostgreSQL doesn't record how it sorted.")
        server.execute(
            "CREATE DATABASE old TEMPLATE template0 LOCALE_PROVIDER icu ICU_LOCALE 'en' COLLATION_VERSION '1'"
        )
    url = postgres.url.removesuffix("/postgres") + "/old"

    def file_of_the_index():
        with psycopg.connect(url) as database:
            database.execute("CREATE TABLE IF NOT EXISTS words (word text PRIMARY KEY)")
            return database.execute("SELECT pg_relation_filenode('words_pkey')").fetchone()

    files = [file_of_the_index()]
    for _ in range(2):
        done = postapoc("prepare", data_dir=tmp_path, DATABASE_URL=url)
        assert done.returncode == 0, done.stderr
        files.append(file_of_the_index())
    assert files[0] != files[1] == files[2]
