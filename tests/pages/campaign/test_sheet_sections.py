"""Sections on a sheet's page, on the cast page and on the desk."""

import pytest

from archives.book.contents import Book
from characters.field_handles import handle_of
from pages.graphics import initials_of
from tests.support.keeper_pack import keepers_table
from tests.support.pages import Controls, words
from tests.support.pictures import png


@pytest.fixture
def table(make_table):
    return keepers_table(make_table)


@pytest.fixture
def page(table, visit):
    return visit("Vega").open("sheet", "Vega")


def buttons(page):
    return {button.words: button.attributes for button in Controls(page.response).buttons}


def test_the_playbooks_own_parts_come_first_in_the_games_own_words(page):
    page.press("Save", {"text.look": "Wet boots."}, panel="write-look")
    said = words(page.response)
    order = ["The Keeper", "Wet boots.", "Nerve", "Your lock house", "Grit 0", "Open the Sluice", "Improvements"]
    assert sorted(order, key=said.index) == order
    assert said.index("Not yet learnt (1)") < said.index("Take a Toll")
    assert "A second lock Opens after 5 improvements." in said
    assert "River moves Wade In" in words(page.unfold().response)


def test_a_condition_that_is_a_box_is_ticked_there_and_nowhere_else(table, page):
    assert [button.words for button in Controls(page.response).buttons].count("Soaked") == 1
    page.press("Soaked")
    assert table.sheet("Vega").has("soaked")


def test_only_a_move_that_the_character_has_can_be_started(page):
    assert "not a move that Vega can make" in page.post("sheet", "Vega", start="toll").text
    assert 'name="m-do" value="move:sluice"' in page.press("Make the move Open the Sluice").text


def test_a_box_uses_a_pick_takes_a_blank_and_gives_back_what_it_gave(table, page):
    assert "1 to pick" in page.text
    assert "disabled" in buttons(page)["A chain ferry. Opens after 2 improvements."]
    market = next(label for label in buttons(page) if label.startswith("A market"))
    assert page.press(market).press("Save", {"house.market": "None"}, panel="blank-house.market").status == 422
    page.press("Save", {"house.market": "eels"}, panel="blank-house.market")
    assert ("known for eels." in page.text, "to pick" in page.text) == (True, False)
    assert table.sheet("Vega").number("stock") == 2
    assert "no pick left" in page.press("A mill.").text
    page.press(market.replace("___", "eels"))
    assert table.sheet("Vega").number("stock") == 1


def test_counters_and_uses_are_tapped(table, page):
    page.press("Stock 4").press("Uses of rations 3")
    sheet = table.sheet("Vega")
    assert (sheet.number("stock"), sheet.item("rations").uses) == (4, 2)
    assert "Load 3 of 6" in words(page.response)


def test_gear_keeps_and_changes_its_uses_weight_and_armor(table, page):
    page.press("Uses of rations 3").press("Save", {"name": "dried eel"}, panel="item-rations")
    page.press("Save", {"name": "vest", "armor": 2, "weight": 4}, panel="new-item")
    eel, vest = (table.sheet("Vega").item(name) for name in ("dried-eel", "vest"))
    assert (eel.uses, eel.most_uses, eel.weight, vest.armor) == (2, 3, 2, 2)
    assert "Load 7 of 6" in words(page.response)


def test_an_entry_names_someone_and_is_changed_and_removed(table, page):
    rook = table.characters["Rook"].pk
    page.press("Add", {"text": "___ owes me a crossing.", "about": rook}, panel="new-line-section-debts")
    assert "Rook owes me a crossing." in words(page.response)
    assert page.url("sheet", "Rook") in Controls(page.response).links
    (key,) = [key for key in table.sheet("Vega").fields if key.startswith("entry-line.")]
    page.press("Save", {"text": "Two crossings."}, panel=f"line-{handle_of(key)}")
    assert "Rook: Two crossings." in words(page.response)
    assert "Two crossings" not in page.post("sheet", "Vega", **{"remove-entry": key}).text


def test_texts_are_formatted_and_run_nothing(table, page):
    text = "**Bold** <script>x</script>\n\n/set stock=6\n\n[private]aside[/private]"
    for panel, key in (("write", "text.notes"), ("write-section-doubts", "text.doubts")):
        page.press("Save", {key: text}, panel=panel)
    assert page.text.count("<strong>Bold</strong>") == 2
    assert "<script>x" not in page.response.text
    assert table.sheet("Vega").number("stock") == 1


@pytest.mark.parametrize(
    ("form", "press", "typed", "summed_up"),
    [
        ({"kind": "counter", "most": 4, "style": "clock"}, "Fuel 3", None, "Fuel 3 of 4"),
        ({"kind": "list", "options": "Diesel\r\n\r\n- [ ] Peat"}, "Peat", None, "Fuel Peat"),
        ({"kind": "entries"}, "Add", {"text": "Half a can"}, "Fuel Half a can"),
        ({"kind": "text"}, "Save", "Under the floor", "Fuel Under the floor"),
    ],
)
def test_a_section_of_ones_own_is_added_used_renamed_and_removed(table, visit, page, form, press, typed, summed_up):
    before = table.sheet("Vega").fields
    page.press("Add", {"name": "Oil", **form}, panel="new-section")
    (own,) = table.sheet("Vega").under("own-section")
    if form["kind"] == "text":
        page.press(press, {f"text.{own}": typed}, panel=f"write-section-{own}")
    elif typed:
        page.press(press, typed, panel=f"new-line-section-{own}")
    else:
        page.press(press.replace("Fuel", "Oil"))
    page.press("Save", {"name": "Fuel"}, panel=f"change-section-{own}")
    assert summed_up in visit("GM").read("dashboard")
    page.post("sheet", "Vega", **{"remove-section": own})
    assert table.sheet("Vega").fields == before


def test_a_list_with_no_boxes_is_refused_and_what_was_typed_stays(table, page):
    page.press("Add", {"name": "Fuel", "kind": "list"}, panel="new-section")
    assert (page.status, 'value="Fuel"' in page.text, 'id="new-section-options_error"' in page.text) == (
        422,
        True,
        True,
    )


def test_a_private_section_reaches_only_its_player_and_the_gm(table, visit, page):
    page.press("Add", {"name": "Treason", "kind": "list", "options": "Poison", "private": "on"}, panel="new-section")
    page.press("Poison").press("Save", {"text.doubts": "The gate leaks."}, panel="write-section-doubts")
    page.press("Stock 5")
    for who, sees in (("Vega", True), ("GM", True), ("Rook", False)):
        book = str([facts for _, facts in Book(table.member(who), lambda *_: None).sheets])
        for text in (visit(who).read("sheet", "Vega"), book):
            assert [secret in text for secret in ("Treason", "Poison", "gate leaks")] == [sees] * 3
        assert "5 of 6" in book


def test_an_npc_has_sections_too(visit):
    page = visit("GM").open("sheet", "Dremmer").press("Save", {"text.wants": "The key."}, panel="write-section-wants")
    page.press("Add", {"name": "Patience", "kind": "counter"}, panel="new-section").press("Patience 2")
    assert "The key." in page.text
    assert 'aria-label="Patience: 2 of 6"' in page.text


def test_a_player_reaches_and_edits_their_companion(table, visit, page):
    dog = table.campaign.characters.get(persona__name="Biscuit")
    address = page.url("sheet", dog.pk)
    assert address in Controls(page.response).links
    page.open(address).press("Armor: one more")
    dog.refresh_from_db()
    assert dog.fields["armor"] == 1
    assert visit("Rook").send(address, more="armor").status_code == 404


def test_a_player_names_and_pictures_their_companion(table, visit, page):
    dog = table.campaign.personas.get(name="Biscuit")
    address = page.url("character_edit", dog.character.pk)
    assert address in Controls(page.open("sheet", dog.character.pk).response).links
    assert visit("Rook").send(address, name="Mine", portrait=png("blue")).status_code == 404
    page.send(address, name="Crumb", portrait=png("blue"))
    dog.refresh_from_db()
    assert (dog.name, bool(dog.portrait)) == ("Crumb", True)


def test_a_nickname_in_quotation_marks_gives_its_letter_to_the_portrait():
    assert [initials_of(name) for name in ('Zoë "Ash" Vane', "‘Big’ (Al)", '"')] == ["ZA", "BA", '"']


def test_the_tables_sections_are_tapped_by_players_and_added_by_the_gm(table, visit):
    gm = visit("GM").open("cast")
    assert gm.press("Add", {"name": "Omens", "kind": "list"}, panel="new-section").status == 422
    gm.press("Add", {"options": "Dead fish"}, panel="new-section")
    rook = visit("Rook").open("cast").press("The flood 2").press("Dead fish")
    desk = gm.read("dashboard")
    assert ("The flood 2 of 4" in desk, "Omens Dead fish" in desk) == (True, True)
    assert "new-section" not in rook.text
    assert 'role="alert">' in rook.post("table_sheet", panel="new-section", name="Mine", kind="text").text
    assert rook.send("table_sheet", **{"remove-section": "own-omens"}).status_code == 404
    assert "Mine" not in gm.read("cast")
    assert "Omens" not in gm.open("cast").press("Remove").text
