"""One search finds every kind of thing, and matches only the words that its reader may read."""

import pytest

from pages.scene.finders.kinds import find_kinds
from play import sheets, threats, world
from play.sections import add_section
from tests.support.pages import words
from threads import drafts
from threads.models import LaterPost
from threads.search_query import read_query
from threads.search_texts import Matcher


def found(table, who, typed):
    kinds = find_kinds(table.member(who), read_query(typed), with_personal=True)
    return {kind.key: [each.name for each in kind.found] for kind in kinds}


@pytest.mark.parametrize(
    ("typed", "text", "expected"),
    [
        ("carried", "They carry it", True),
        ("cafe zoe", "ZOË’s Café", True),
        ("rook's", "Rook’s knife", True),
        ("rat", "a pirate", False),
        ("of", "often", False),
        ('"salt road"', "the Salt Road", True),
        ('"salt road"', "road of salt", False),
        ("の道", "塩の道を行く", True),
        ("salt ash", "salt", False),
    ],
)
def test_other_texts_are_matched_as_posts_are(typed, text, expected):
    assert Matcher(read_query(typed)).finds(text) is expected


def test_each_reader_finds_only_what_they_may_read(table):
    gm, vega = table.gm, table.member("Vega")
    world.create_page(member=gm, name="Well", group="places", text="Dry. [private=Vega]An éel lives here.[/private]")
    world.create_page(member=gm, name="Eel pit", group="places", text="Deep.", hidden=True)
    sheets.create_character(member=gm, name="Eel King", kind="npc", hidden=True)
    threats.save_threat(member=gm, name="Drought", text="It spreads.", notes="The eels die.", hidden=False)
    threats.save_threat(member=gm, name="Eel plague")
    sheets.edit_sheet(member=gm, character_id=table.characters["Dremmer"].pk, edits={"text.notes": "Fears eels."})
    own = {"member": vega, "character_id": table.characters["Vega"].pk}
    section = add_section(**own, name="Dream", kind="text", private=True)
    sheets.edit_sheet(**own, edits={f"text.{section}": "An éel.", "text.look": "Freckled"})
    drafts.save_notepad(vega, "Buy eels")
    LaterPost.objects.create(member=gm, title="Ambush", text="Eels!")

    assert found(table, "Rook", "eel") == {}
    assert found(table, "Vega", "eel") == {"pages": ["Well"], "notes": ["Your notepad", "Vega"]}
    of_gm = found(table, "GM", "eel")
    assert sorted(of_gm.pop("notes")) == ["Ambush", "Dremmer", "Vega"]
    assert of_gm == {"characters": ["Eel King"], "pages": ["Eel pit", "Well"], "threats": ["Eel plague", "Drought"]}
    assert found(table, "Rook", "freckled") == {"characters": ["Vega"]}
    assert found(table, "Rook", "drought spreads") == {"threats": ["Drought"]}
    assert found(table, "Rook", "dremmer") == {"characters": ["Dremmer"]}


def test_viewing_as_someone_does_not_search_their_notepad(table, visit):
    drafts.save_notepad(table.member("Vega"), "Buy zebras")
    gm = visit("GM")
    gm.send("view_as", seat=table.member("Vega").seat)
    assert "Nothing matches" in gm.read("search", words="zebra")
    assert "Buy zebras" in visit("Vega").read("search", words="zebra")


def test_a_name_ranks_first_and_each_kind_leads_to_more(table, visit):
    for number in range(22):
        world.create_page(member=table.gm, name=f"Camp {number:02}", group="places", text="Always under fire.")
    table.post("Vega", "Under fire at [[Camp 01|the camp]].")
    vega = visit("Vega")
    page = vega.get("search", words="under fire")
    text = words(page)
    assert text.index("Act Under Fire") < text.index("Camp 02") < text.index("at the camp.")
    assert "Camp 03" not in text
    assert text.count("Always") == 3
    assert "only=pages" in page.text
    more = vega.get("search", words="under fire", only="pages")
    assert "Camp 19" in more.text
    assert "start=20" in more.text
    assert vega.read("search", words="under fire", only="pages", start=20).count("Always") == 2
    assert "Written by" in vega.get("search", words="fire", only="posts").text
    assert vega.get("search", words="fire", only="pages", start="9" * 18).status_code == 200
