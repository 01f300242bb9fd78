"""The sheet and the cast page draw what is wanted now, and lead to the rest."""

import re

import pytest
from django.utils import timezone

from campaigns.models import Persona
from characters.models import Character
from pages.campaign.cast_cards import CARDS_A_PAGE
from pages.campaign.cast_list import MOST_EXTRAS
from play.characters import create_character
from play.sheets import edit_sheet
from rulebook.format.pack_files import load_pack
from tests.support.pages import Controls
from tests.support.queries import queries


def add_drifters(table, numbers):
    """Straight into the database, which is much quicker than making each."""
    personas = [Persona(campaign=table.campaign, name=f"Drifter {number}") for number in numbers]
    rows = [
        Character(campaign=table.campaign, kind="npc", persona=one) for one in Persona.objects.bulk_create(personas)
    ]
    return Character.objects.bulk_create(rows)


def cards(response):
    return re.findall(r'-name"><a href="[^"]*"><bdi>(.*?)</bdi>', response.text)


@pytest.mark.parametrize("who", ["Vega", "GM"])
def test_more_npcs_cost_neither_page_a_query_a_row_or_a_line(table, visit, who, monkeypatch):
    visitor = visit(who)
    read = []
    from_db = Character.from_db
    monkeypatch.setattr(Character, "from_db", lambda *row: read.append(row) or from_db(*row))

    def cost(*page):
        lines = visitor.get(*page).content.count(b"\n")
        read.clear()
        return queries(lambda: visitor.get(*page)), len(read), lines

    add_drifters(table, range(12))
    few = [cost("sheet", "Vega"), cost("cast")]
    add_drifters(table, range(12, 60))
    assert [cost("sheet", "Vega"), cost("cast")] == few
    assert read


def test_a_form_is_drawn_only_when_asked_for_or_refused(table, visit):
    vega = visit("Vega")

    def panels(response):
        return [form.values["panel"][0] for form in Controls(response).forms if "panel" in form.values]

    assert panels(vega.get("sheet", "Vega")) == []
    assert panels(vega.get("sheet", "Vega", open=["bonus", "no such form"])) == ["bonus"]
    refused = vega.client.post(vega.url("sheet", "Vega"), {"panel": "new-item"}, headers={"Opened": "bonus"})
    assert (refused.status_code, panels(refused)) == (422, ["bonus", "new-item"])
    assert panels(visit("Rook").get("sheet", "Vega", open="bonus")) == []


def test_a_kept_drawing_gives_an_onlooker_no_buttons(table, visit):
    assert 'name="tap"' in visit("Vega").get("sheet", "Vega").text
    assert 'form="press-' not in visit("Rook").get("sheet", "Vega").text


def test_the_cast_shows_companions_and_those_lately_in_play_before_older_npcs(table, visit):
    create_character(member=table.gm, name="Biscuit", kind="npc", edits={"belongs_to": "Vega"})
    in_the_scene, *_ = add_drifters(table, range(30))
    table.scene.cast.add(in_the_scene.persona)
    assert "Dremmer" not in cards(visit("Rook").get("cast"))
    table.post("Vega", "/read-a-person @Dremmer", dice=[6, 6])
    shown = cards(visit("Rook").get("cast"))
    assert {"Vega", "Rook", "Biscuit", "Dremmer", "Drifter 0", "Drifter 29"} <= set(shown)
    assert sum(name.startswith("Dr") for name in shown) == MOST_EXTRAS


def test_a_secret_move_brings_its_target_forward_only_for_those_who_saw_it(table, visit):
    add_drifters(table, range(30))
    table.post("Vega", "[private=GM]\n/read-a-person @Dremmer\n[/private]", dice=[6, 6])
    assert ["Dremmer" in cards(visit(who).get("cast")) for who in ("Vega", "Rook")] == [True, False]


def test_everyone_is_listed_or_found_but_the_hidden(table, visit):
    retired, hidden, *_ = add_drifters(table, range(CARDS_A_PAGE))
    Persona.objects.filter(pk=retired.persona_id).update(retired_at=timezone.now())
    Persona.objects.filter(pk=hidden.persona_id).update(hidden=True)
    vega = visit("Vega")
    listed = cards(vega.get("cast", name="")) + cards(vega.get("cast", name="", page=2))
    assert listed == sorted(Persona.objects.filter(hidden=False).values_list("name", flat=True))
    assert cards(vega.get("cast", name=" DREM ")) == ["Dremmer"]
    assert "Nobody has that name" in vega.read("cast", name="Zed\0", page="x")


def test_a_button_on_a_card_that_was_found_comes_back_to_it(table, visit):
    add_drifters(table, range(12))
    page = visit("GM").open("cast", name="dremmer").press("Harm: one more")
    assert (cards(page.response), table.sheet("Dremmer").number("harm")) == (["Dremmer"], 1)


def test_an_old_npc_is_still_named_and_offered_on_a_sheet(table, visit):
    gang = create_character(member=table.gm, name="The Dogs", kind="gang", edits={"led_by": "Dremmer"})
    add_drifters(table, range(12))
    assert "Led by Dremmer" in visit("GM").read("sheet", gang.pk)
    assert "Drifter 0" in visit("GM").read("sheet", gang.pk, open="describe")


def test_a_tie_with_an_npc_is_listed_once_it_has_a_number(make_table, visit):
    pack = load_pack("{id: pull, name: Pull, ties: [{id: pull, name: Pull, min: 0, max: 3, with_npcs: true}]}")
    table = make_table(pack=pack, cast={"Vega": {}, "Dremmer": {"kind": "npc"}, "Tum": {"kind": "npc"}})
    edit_sheet(member=table.gm, character_id=table.characters["Vega"].pk, edits={"pull.Tum": "1"})
    page = visit("Vega", table).open("sheet", "Vega")
    assert ("Pull with Tum" in page.text, "Dremmer" in page.text) == (True, False)
    assert "Pull with Dremmer" in page.press("Pull with Dremmer: one more").text
