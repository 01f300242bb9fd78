"""What a release stored opens whole in this version."""

import json
from pathlib import Path

import pytest

from archives.format.container import VERSION
from archives.importer import import_archive
from tests.archives.reopening import play_on
from tests.support.archives import archive_of, entries
from tests.support.site import ROOT, postapoc

RELEASED = sorted((Path(__file__).parent / "released").iterdir())
each_release = pytest.mark.parametrize("folder", RELEASED, ids=lambda folder: folder.name)


def test_every_version_of_the_archive_format_has_its_fixtures():
    assert {folder.name for folder in RELEASED} >= {str(version) for version in range(1, VERSION + 1)}


@each_release
def test_its_archive_imports_whole_and_play_goes_on(folder, heir):
    path = folder / "campaign.postapoc.zip"
    gm = import_archive(heir, path)
    then, now = (json.loads(entries(data)["archive.json"])["rows"] for data in (path.read_bytes(), archive_of(gm)))
    # The import is an event itself.
    assert now.items() >= (then | {"events": then["events"] + 1}).items()
    play_on(gm)


@each_release
def test_its_site_migrates_whole_and_play_goes_on(folder, tmp_path):
    code = f"from tests.archives.reopening import open_site; open_site({str(folder / 'site.zip')!r})"
    done = postapoc("shell", "-v0", "-c", code, data_dir=tmp_path, PYTHONPATH=str(ROOT), SITE_URL="http://testserver")
    assert done.returncode == 0, done.stderr
    assert json.loads(done.stdout).items() >= json.loads((folder / "rows.json").read_text()).items()
