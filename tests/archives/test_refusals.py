"""An archive is untrusted: a broken one is refused with its cause, and leaves nothing behind."""

import io
import json
import random
from copy import deepcopy

import pytest
from PIL import Image

from archives.format import container
from archives.format.tables import TABLES
from archives.importer import import_archive
from campaigns.models import PackVersion
from rulebook.errors import Refusal
from tests.support.archives import archive_of, census, entries, rows_in, saved, with_rows, zipped
from tests.support.pictures import png
from threads.markup.stored import clean_stored
from threads.models import Part, Revision

HOLE = '<span data-hole="1"></span>'
# The table, the row, what is changed in it, and the cause given.
WRONG_ROWS = [
    ("packs", 0, {"data": '{"id": "x"}'}, "packs.jsonl, row 1: .*required"),
    ("campaign", 0, {"name": "x" * 121}, "“name” is over 120 characters"),
    ("campaign", 0, {"pace_days": 40_000}, "“pace_days” should be a whole number"),
    ("campaign", 0, {"blurb": "a\0b"}, "NUL"),
    ("campaign", 0, {"blurb": "\ud800"}, "broken character"),
    ("members", 0, {"user": 1}, "“user” is unknown"),
    ("members", 0, {"role": "player"}, "seat is not a GM’s"),
    ("members", 1, {"role": "king"}, "should be one of gm, player, spectator"),
    ("members", 1, {"seat": 0}, "numbered from 1"),
    ("members", 1, {"seat": 1}, "two rows have what only one can have"),
    ("personas", 0, {"portrait": "../../secret-key"}, "the file is missing"),
    ("personas", 0, {"portrait": "archive.json"}, "not a JPEG"),
    ("personas", 0, {"languages": "Cant"}, "wrong shape"),
    ("places", 0, {"audience": "2"}, "seat numbers between commas"),
    ("events", 0, {"cause": 1}, "“cause” should be the number of a row of events"),
    ("events", 0, {"actor": 6}, "row of members, up to 5"),
    ("events", 0, {"at": "yesterday"}, "a time with its zone"),
    ("events", 0, {"seq": 2**60}, "too large"),
    ("pictures", 0, {"token": "../x"}, "hexadecimal"),
    ("posts", 0, {"thread": None}, "row of threads"),
    ("parts", 0, {"number": 1024}, "at most 1,000 parts"),
    ("parts", 0, {"inside": 1}, "nested over"),
    ("parts", 0, {"source": "<\ufdd0h0>"}, "a secret that is not inside"),
    ("parts", 0, {"frame": HOLE * 2}, "damaged mark"),
    ("parts", 0, {"frame": "<div>" * 50_000}, "nested over 200 deep"),
    ("revisions", 0, {"parts": [{"number": 0}]}, "wrong shape"),
    ("characters", 0, {"fields": {"gear.gun": 3}}, "gear.gun"),
    ("characters", 0, {"fields": {"barter": "lots"}}, "don’t fit the campaign’s rules"),
    ("threats", 0, {"segments": 30_000}, "at most 12 segments"),
    ("rolls", 0, {"shown": {"faces": [[1]]}}, "wrong shape at faces"),
    ("prompts", -1, {"offer": {"kind": "pick"}}, "wrong shape at text"),
]


@pytest.fixture
def files(rich):
    return entries(archive_of(rich.gm))


@pytest.fixture
def refused(heir, tmp_path, settings):
    def check(archive, cause):
        before = census(settings.MEDIA_ROOT)
        with pytest.raises(Refusal, match=cause):
            import_archive(heir, saved(tmp_path, archive))
        assert census(settings.MEDIA_ROOT) == before

    return check


def changed(files, table, index, values):
    rows = rows_in(files, table)
    rows[index] |= values
    return with_rows(files, table, rows)


def test_a_pack_that_was_stored_with_a_slip_is_imported(files, heir, tmp_path):
    rules = json.loads(rows_in(files, "packs")[0]["data"])
    rules["playbooks"] = [*rules.get("playbooks", ()), {"id": "pilot", "name": "Pilot", "pick_moves": 1}]
    files = changed(files, "packs", 0, {"data": json.dumps(rules)})
    import_archive(heir, saved(tmp_path, files))
    assert PackVersion.objects.filter(data__contains='"name":"Pilot"').exists()


def test_a_wrong_row_is_refused_with_its_cause(files, refused):
    for table, index, values, cause in WRONG_ROWS:
        refused(changed(files, table, index, values), cause)


def test_a_wrong_file_is_refused_with_its_cause(files, refused, monkeypatch):
    whole, manifest = zipped(files), json.loads(files["archive.json"])
    refused(b"", "not a campaign’s archive")
    refused(b"<!doctype html>", "not a campaign’s archive")
    refused({"README.md": b"# Hello"}, "not a campaign’s archive")
    refused({"backup.json": b"{}"}, "backup of a whole site")
    refused(whole[: len(whole) // 2], "cut short")
    at = whole.index(b"tables/prompts.jsonl") + 200
    refused(whole[:at] + bytes(40) + whole[at + 40 :], "damaged. In tables/prompts.jsonl")
    refused(files | {"archive.json": json.dumps(manifest | {"version": 99})}, "version 99 .* upgrade")
    more_tables = manifest | {"rows": manifest["rows"] | {"holograms": 1}}
    refused(files | {"archive.json": json.dumps(more_tables)}, "“holograms”.* upgrade")
    refused(files | {"archive.json": b"[" * 100_000}, "not readable JSON")
    refused({name: data for name, data in files.items() if "rolls" not in name}, "rolls.jsonl: the file is missing")
    refused(files | {"tables/notepads.jsonl": b""}, "it has 0 of the 1 rows")
    refused(files | {"tables/notepads.jsonl": files["tables/notepads.jsonl"] * 2}, "more than the 1 rows")
    refused(files | {"tables/notepads.jsonl": b" " * (8 * 2**20 + 1)}, "a row is over 8 MB")
    refused(files | {"files/pictures-2.webp": files["files/pictures-2.webp"][:-9]}, "pictures-2.webp: That")
    refused(files | {"padding": bytes(120 * 2**20)}, "unpacks to over")
    manifest["rows"]["events"] = 10**9
    refused(files | {"archive.json": json.dumps(manifest)}, "at most 5,000,000 rows")
    monkeypatch.setattr(container._Bounded, "most", 1000)
    refused(whole, "too many files")


def test_stored_html_is_sanitized_wherever_it_is(files, heir, tmp_path):
    html = (
        '<p onclick="x()">Kept<script>x()</script><img src="https://example.com/eye.png">'
        '<a href="javascript:x()">link</a></p><div class="roll roll-move">12</div><form><input></form>'
    )
    clean = '<p>Kept<a rel="nofollow noopener noreferrer">link</a></p><div>12</div>'
    [revision, *_] = rows_in(files, "revisions")
    files = changed(files, "revisions", 0, {"parts": [revision["parts"][0] | {"frame": html}]})
    files = changed(files, "parts", 0, {"frame": html + HOLE, "html": "<script>x()</script>"})
    files = changed(files, "parts", -1, {"html": html})
    campaign = import_archive(heir, saved(tmp_path, files)).campaign
    parts = Part.objects.filter(event__campaign=campaign)
    assert (parts.earliest("pk").frame, parts.earliest("pk").html) == (clean + HOLE, clean)
    assert parts.latest("pk").html == clean
    assert Revision.objects.filter(event__campaign=campaign).earliest("pk").parts[0]["frame"] == clean


def test_text_that_only_looks_like_a_mark_is_kept():
    html = '<p dir="auto">type &lt;span data-hole="x"&gt; or start="y"</p>'
    assert clean_stored(html) == html


def test_a_picture_with_anything_but_pixels_is_drawn_again(files, heir, tmp_path):
    tagged = io.BytesIO()
    Image.new("RGB", (8192, 100)).save(tagged, "WEBP", xmp=b"WHEREILIVE")
    files["files/pictures-1.webp"] = tagged.getvalue()
    files["files/pictures-2.webp"] += b"STOWAWAY"
    files["files/personas-1.webp"] = png("red").read()
    campaign = import_archive(heir, saved(tmp_path, files)).campaign
    wide, other = campaign.pictures.order_by("pk")[:2]
    # It may be a map, which keeps the most pixels.
    assert (wide.width, wide.height) == (4096, 50)
    for file in (wide.file, other.file, campaign.personas.get(name="Vega").portrait):
        with file.open() as opened:
            data = opened.read()
        assert data[8:12] == b"WEBP" and b"WHEREILIVE" not in data and b"STOWAWAY" not in data


def spoil(value, dice):
    """Put something odd at one place, however deep."""
    if isinstance(value, dict | list) and value and dice.random() < 0.85:
        key = dice.choice(list(value) if isinstance(value, dict) else range(len(value)))
        value[key] = spoil(value[key], dice)
        return value
    return deepcopy(dice.choice([None, -1, 0, 1, 3, 2**40, "", "x", True, [], {}, [[]], {"a": 1}, 1.5]))


def test_any_one_wrong_value_is_refused_or_gives_a_campaign_that_opens(files, heir, tmp_path, visit):
    dice, outcomes = random.Random(7), set()
    visitor = visit(heir)
    for table in TABLES * 2:
        rows = rows_in(files, table.name)
        if table.optional and not rows:
            continue
        index = dice.randrange(len(rows))
        rows[index] = spoil(rows[index], dice)
        try:
            campaign = import_archive(heir, saved(tmp_path, with_rows(files, table.name, rows))).campaign
        except Refusal:
            outcomes.add("refused")
            continue
        outcomes.add("opened")
        scene = campaign.threads.order_by("pk")[1]
        for page in ("", f"t/{scene.pk}/", "cast/", "rolls/"):
            assert visitor.status_of(f"/c/{campaign.pk}/{page}") == 200
    assert outcomes == {"refused", "opened"}
