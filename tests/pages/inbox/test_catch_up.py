import re

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from play import sheets, threads
from tests.support.pages import words
from threads import catching_up


@pytest.fixture
def cellar(table):
    return threads.create_thread(member=table.gm, title="The cellar")


def test_it_gives_what_is_new_in_order_then_the_sheet_then_what_is_owed(table, cellar, visit):
    table.post("GM", "Old news.\n/set @Vega barter=9")
    vega = visit("Vega")
    vega.thread()
    sheets.edit_sheet(member=table.gm, character_id=table.characters["Vega"].pk, edits={"armor": "2"})
    table.post("Rook", "First.")
    assert "Catch up" not in vega.read("home")
    table.post("Rook", "Second. [private=GM]Hush.[/private]", thread=cellar)
    table.post("GM", "Third.\n/set @Vega barter=1\n/set @Rook barter=7", up_next=[table.characters["Vega"].pk])
    assert "Catch up" in vega.read("home")
    assert "Catch up" in vega.read("campaign")
    story, _, rest = words(vega.get("catch_up")).partition("That is everything.")
    places = [story.index(said) for said in ("First.", "The cellar", "Second.", "Third.")]
    assert places == sorted(places)
    assert "Old news" not in story
    assert "Hush" not in story
    assert rest.index("Armor 1 → 2") < rest.index("Barter 9 → 1") < rest.index("Vega is up next")
    assert rest.count("Barter") == 1
    assert "You have read everything" in vega.read("home")
    assert "Nothing is new" in vega.read("catch_up")


def test_a_page_marks_only_what_it_showed_and_can_be_loaded_again(table, cellar, visit, monkeypatch):
    monkeypatch.setattr(catching_up, "PAGE_SIZE", 2)
    for number, thread in enumerate([table.scene, cellar, table.scene]):
        table.post("Rook", f"Post {number}.", thread=thread)
    vega = visit("Vega").open("catch_up")
    assert re.findall(r"Post \d", vega.text) == ["Post 0", "Post 1"]
    assert re.findall(r"Post \d", vega.client.get(vega.address).text) == ["Post 0", "Post 1"]
    assert re.findall(r"\d new", vega.read("home")) == ["1 new"]
    read_on = re.search(r'href="([^"]+)">Read on', vega.text)[1]
    assert re.findall(r"Post \d", vega.client.get(read_on, follow=True).text) == ["Post 2"]


def test_another_readers_address_and_viewing_as_mark_nothing_of_mine(table, visit):
    table.post("Rook", "News.")
    gm = visit("GM")
    address = gm.open("catch_up").address
    gm.post("view_as", seat=table.member("Vega").seat)
    assert "News." in gm.open("catch_up").text
    assert visit("Vega").client.get(address).status_code == 302
    assert "1 new" in visit("Vega").read("home")


def test_it_takes_as_many_queries_for_many_scenes_as_for_one(table, visit):
    vega = visit("Vega")

    def queries(scenes):
        for number in range(scenes):
            scene = threads.create_thread(member=table.gm, title=f"Scene {number}")
            table.post("Rook", "/act-under-fire", dice=[5, 5], thread=scene)
        with CaptureQueriesContext(connection) as made:
            vega.get("catch_up")
        return len(made)

    queries(1)
    assert queries(1) == queries(4)
