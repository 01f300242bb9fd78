"""NPCs from the pack's names, and copies of them."""

import pytest
from django.http import Http404

from campaigns.models import Persona
from campaigns.packs import pack_of
from characters.ledger import replayed
from characters.models import Character
from play import npcs, sheets, world
from rulebook.format.pack_files import builtin_ids, builtin_pack
from tests.support.pages import words


@pytest.mark.parametrize("pack_id", builtin_ids())
def test_every_built_in_pack_has_threat_kinds_and_names(pack_id):
    pack = builtin_pack(pack_id)
    assert pack.threat_kinds
    assert all(kind.impulse and kind.moves for kind in pack.threat_kinds)
    names = [name for name_list in pack.name_lists for name in name_list.names]
    assert len(set(names)) == len(names) > 40


def test_a_name_is_repeated_only_when_its_list_is_used_up(table):
    name_list = pack_of(table.campaign).name_lists[0]
    last, *others = name_list.names
    Persona.objects.bulk_create(Persona(campaign=table.campaign, name=name.upper()) for name in others)
    assert npcs.name_or_drawn(table.gm, " ", name_list.id) == last
    assert [name for name, list_name in npcs.suggested_names(table.gm) if list_name == name_list.name] == [last]
    Persona.objects.create(campaign=table.campaign, name=last)
    assert npcs.name_or_drawn(table.gm, "", name_list.id).removesuffix(" 2") in name_list.names
    assert npcs.name_or_drawn(table.gm, "Typed", name_list.id) == "Typed"


def test_the_cast_page_and_the_composer_draw_names(table, visit):
    name_list = pack_of(table.campaign).name_lists[1]
    gm = visit("GM")
    gm.post("cast", kind="npc", **{"npc-list": name_list.id})
    gm.compose(do="npc", **{"npc-list": name_list.id})
    assert Persona.objects.filter(name__in=name_list.names).count() == 2
    assert "no names in that list" in words(gm.post("cast", kind="npc", **{"npc-list": "gone"}))


def test_a_copy_has_the_sheet_but_not_the_wounds_and_is_as_hidden(table, visit):
    edits = {"armor": "2", "notes": "Owes Rook."}
    original = sheets.create_character(member=table.gm, name="Raider", kind="npc", hidden=True, edits=edits)
    sheets.save_gear(member=table.gm, character_id=original.pk, name="Flail")
    world.write_page(member=table.gm, token=original.persona.world_page.token, text="All scars.")
    gm = visit("GM")
    unhurt = Character.objects.get(pk=original.pk).fields
    sheets.edit_sheet(member=table.gm, character_id=original.pk, edits={"harm": "2", "dead": "yes"})
    gm.open("character_copy", original.pk)
    gm.press("Make the copy")
    copy = Character.objects.get(persona__name="Raider 2")
    assert copy.fields == unhurt == replayed(copy)
    assert copy.persona.hidden
    assert world.text_for(table.gm, copy.persona.world_page) == "All scars."
    assert npcs.next_name_after(table.gm, "Raider 2") == "Raider 3"


def test_a_copy_has_none_of_the_secrets_that_players_share_in(table):
    dremmer = table.characters["Dremmer"]
    token = dremmer.persona.world_page.token
    world.write_page(member=table.gm, token=token, text="Big. [private=GM]Lame.[/private] [note=Vega]Kin.[/note]")
    world.write_page(member=table.member("Rook"), token=token, text="[private=GM]He dies.[/private]\n\nBig.")
    copy = npcs.copy_character(member=table.gm, character_id=dremmer.pk, name="Twin")
    assert world.text_for(table.gm, copy.persona.world_page) == "Big. [private=GM]Lame.[/private]"


def test_a_pc_is_not_copied(table):
    with pytest.raises(Http404):
        npcs.copy_character(member=table.gm, character_id=table.characters["Vega"].pk, name="Twin")
