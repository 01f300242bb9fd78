"""Maps and their pins."""

import io
import re
import zipfile
from datetime import timedelta

import pytest
from django.utils import timezone

from archives.book.epub.writer import write_epub
from archives.book.html import write_html
from archives.book.markdown import write_markdown
from archives.importer import import_archive
from play import maps, world
from rulebook.errors import Refusal
from tests.support.archives import archive_of, saved
from tests.support.pictures import png
from threads.access import visible_posts
from threads.models import Map, Picture, Pin
from threads.pictures import discard_unused
from threads.post_views import show_posts
from threads.world import mentions
from threads.world.access import page_named


@pytest.fixture
def valley(table):
    page = world.create_page(member=table.gm, name="The valley", group="places", text="Green.")
    maps.set_map(member=table.gm, token=page.token, upload=png())
    return page


def pin(table, page, letter, who="GM", **fields):
    fields = {"across": 10, "down": 90} | fields
    return maps.save_pin(member=table.member(who), token=page.token, pin_token=letter * 12, **fields)


def test_a_map_keeps_its_pixels_and_shows_a_small_copy_to_those_who_see_its_page(table, visit):
    page = world.create_page(member=table.gm, name="Vault", group="places", text="Shut.", hidden=True)
    visit("GM").post("world_map", page.token, picture=png(size=(4000, 500)))
    small, large = page.map.small, page.map.large
    assert (small.width, large.width) == (1600, 4000)
    vega = visit("Vega")

    def statuses():
        addresses = [
            ("picture", small.token),
            ("picture", large.token),
            ("world_map", page.token),
            ("world_card", page.token),
        ]
        return {vega.status_of(*address) for address in addresses}

    assert statuses() == {404}
    world.show_page(member=table.gm, token=page.token)
    assert statuses() == {200}
    html = vega.get("world_page", page.token).text
    assert small.token in html
    assert large.token not in html
    Picture.objects.update(created_at=timezone.now() - timedelta(days=99))
    assert discard_unused() == 0


def test_a_pin_is_placed_moved_and_removed_without_scripts(table, visit, valley):
    vega = visit("Vega").open("world_map", valley.token, pin="new")
    vega.press("Save the pin", {"leads_to": "Nowhere", "label": "Kept"})
    assert (vega.status, "No page is called “Nowhere”" in vega.text, 'value="Kept"' in vega.text) == (422, True, True)
    vega.press("Save the pin", {"leads_to": "dremmer", "label": "", "across": "12.5", "down": "0"})
    placed = Pin.objects.get()
    assert (str(placed), placed.across, placed.whereabouts) == ("Dremmer", 1250, "top left")
    vega.open("world_map", valley.token, pin=placed.token).press("Save the pin", {"across": "100", "down": "100"})
    assert "bottom right" in vega.text
    vega.open("world_map", valley.token, pin=placed.token).press("Remove")
    assert not Pin.objects.exists()


def test_a_hidden_pin_and_a_pin_to_a_hidden_page_are_absent_and_out_of_reach(table, visit, valley):
    world.create_page(member=table.gm, name="Vault", group="places", text="Shut.", hidden=True)
    vega = visit("Vega")

    def seen():
        return [vega.read(route, valley.token) for route in ("world_page", "world_map")]

    before = seen()
    pin(table, valley, "a", label="Mines", hidden=True)
    pin(table, valley, "b", label="A door", leads_to="Vault")
    assert seen() == before
    assert "A door" in visit("GM").read("world_page", valley.token)
    with pytest.raises(Refusal, match="No page is called"):
        pin(table, valley, "c", "Vega", leads_to="Vault")
    assert vega.send("world_pin", valley.token, pin="a" * 12, label="x", across=1, down=1).status_code == 404
    vega.send("world_pin", valley.token, pin="b" * 12, remove="yes")
    vega.send("world_map", valley.token, remove="")
    assert (Pin.objects.count(), Map.objects.count()) == (2, 0)


def test_a_pin_sent_twice_is_one_and_bad_ones_are_refused(table, valley):
    for _ in range(2):
        pin(table, valley, "a", "Vega", label="Camp", hidden=True)
    assert [each.hidden for each in Pin.objects.all()] == [False]
    for fields in ({"label": " "}, {"label": "x", "across": 101}, {"label": "x", "down": float("nan")}):
        with pytest.raises(Refusal):
            pin(table, valley, "b", **fields)
    world.lock_page(member=table.gm, token=valley.token, locked=True)
    with pytest.raises(Refusal, match="locked"):
        pin(table, valley, "a", "Vega", label="Moved")


def test_maps_pins_and_links_come_through_an_archive(table, valley, tmp_path):
    maps.set_map(member=table.gm, token=valley.token, upload=png(size=(4000, 500)))
    pin(table, valley, "a", leads_to="Dremmer", hidden=True)
    table.post("Vega", "To [[the valley]].")
    world.write_page(member=table.gm, token=valley.token, name="The gorge", text="Green.")
    world.create_page(member=table.gm, name="The valley", group="places", text="Another.")

    gm = import_archive(table.user("Rook"), saved(tmp_path, archive_of(table.gm)))
    gorge = page_named(gm, "The gorge")
    assert (gorge.map.small.width, gorge.map.large.width) == (1600, 4000)
    assert [(each.target.campaign_id, each.hidden) for each in gorge.pins.all()] == [(gm.campaign_id, True)]
    (view,) = show_posts(gm, visible_posts(gm).filter(thread__kind="scene"))
    assert gorge.get_absolute_url() in view.html
    assert mentions.mentions_of(gm, gorge).count() == 1


def test_editing_a_page_keeps_what_its_links_mean(table, visit, valley):
    road = world.create_page(member=table.gm, name="Road", group="places", text="To [[the valley]].")
    world.write_page(member=table.gm, token=valley.token, name="The gorge", text="Green.")
    later = world.create_page(member=table.gm, name="The valley", group="places", text="Another.")
    world.write_page(member=table.member("Vega"), token=road.token, text="Down to [[the valley]] and [[the ford]].")
    rook = visit("Rook")
    html = rook.get("world_page", road.token).text
    assert (valley.token in html, later.token in html, "name=the+ford" in html) == (True, False, True)
    assert "Mentioned in Road" in rook.read("world_page", valley.token)
    assert "the ford" in rook.read("world")
    assert "Down to the valley" in rook.read("world_card", road.token)


def test_downloads_have_the_map_its_pins_and_links_that_stay_in_the_book(table, valley):
    pin(table, valley, "a", label="The ford")
    pin(table, valley, "b", label="Mines", hidden=True)
    table.post("Vega", "To [[the valley]].")
    html, markdown, epub = (download(table.member("Rook"), write) for write in (write_html, write_markdown, write_epub))
    for text in (html, markdown, epub):
        assert "The ford: bottom left, 10% across and 90% down" in text
        assert "Mines" not in text
    assert re.search(r'<a href="#thread-\d+" class="page-link">the valley</a>', html)
    assert re.search(r"\[the valley\]\(\d+-the-valley.md\)", markdown)
    assert markdown.count(f"pictures/{valley.map.large.token}.webp") == 2
    assert 'src="picture-1.jpg"' in epub


def download(member, write):
    out = io.BytesIO()
    write(member, out)
    if not zipfile.is_zipfile(out):
        return out.getvalue().decode()
    with zipfile.ZipFile(out) as files:
        return "".join(name + files.read(name).decode(errors="ignore") for name in files.namelist())
