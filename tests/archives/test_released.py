"""What a release stored opens whole in this version."""

import json
from pathlib import Path

import pytest

from archives.format.container import VERSION
from archives.importer import import_archive
from play import world
from tests.archives.reopening import play_on
from tests.support.archives import archive_of, entries, rows_in, saved, with_rows
from tests.support.site import ROOT, postapoc
from tests.support.visitor import Visitor
from threads.world.access import page_named, visible_pages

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


@pytest.mark.parametrize("version", ["1", "2"])
def test_reference_pages_from_before_the_world_come_into_it_with_their_readers(version, heir, tmp_path):
    files = entries((Path(__file__).parent / "released" / version / "campaign.postapoc.zip").read_bytes())
    threads = rows_in(files, "threads")
    for thread in threads:
        if thread["title"] in ("The scene", "CELLAR"):
            thread["kind"] = "reference"
    gm = import_archive(heir, saved(tmp_path, with_rows(files, "threads", threads)))
    vega, rook = (gm.campaign.personas.get(name=name).owner for name in ("Vega", "Rook"))

    assert {"The scene", "CELLAR", "Vega", "Dremmer", "HIDDENNPC"} <= {page.name for page in visible_pages(gm)}
    assert not {"CELLAR", "HIDDENNPC"} & {page.name for page in visible_pages(vega)}
    assert "INTHECELLAR" in world.text_for(rook, page_named(rook, "CELLAR"))
    page = page_named(rook, "The scene")
    assert page.locked
    assert "FORROOK" in world.text_for(rook, page)
    assert "VEGASECRET" not in world.text_for(rook, page)

    shown = Visitor(heir).get("thread", gm.campaign_id, page.thread_id)
    assert shown.wsgi_request.path == page.get_absolute_url()
    for words in ("at dusk", "VEGASECRET", "I stroll.", "I go over the wall."):
        assert words in shown.text


@each_release
def test_its_site_migrates_whole_and_play_goes_on(folder, tmp_path):
    code = f"from tests.archives.reopening import open_site; open_site({str(folder / 'site.zip')!r})"
    done = postapoc("shell", "-v0", "-c", code, data_dir=tmp_path, PYTHONPATH=str(ROOT), SITE_URL="http://testserver")
    assert done.returncode == 0, done.stderr
    assert json.loads(done.stdout).items() >= json.loads((folder / "rows.json").read_text()).items()
