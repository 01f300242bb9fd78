"""Who reads a limited scene as its cast and their players change, and what becomes of what is owed in it."""

import pytest

from campaigns import audiences
from campaigns.models import Place, Role
from characters.access import access_character
from characters.sheet_views import sheet_for
from moves.access import open_prompts
from moves.models import Roll
from play import members, personas, rolls, sheet_commands, sheets, threads
from rulebook.dice import ScriptedDice
from threads.access import visible_threads


def ids(table, *names):
    return [table.characters[name].persona_id for name in names]


def limited(table, *names, opener="GM"):
    return threads.create_thread(member=table.member(opener), title="Cellar", cast=ids(table, *names), limited=True)


def recast(table, thread, *names):
    threads.update_thread(member=table.gm, thread_id=thread.pk, cast=ids(table, *names), limited=True)


def sees(table, who, thread):
    return visible_threads(table.member(who)).filter(pk=thread.pk).exists()


def hand_on(table, name, to):
    seat = table.member(to).seat if to else None
    personas.hand_on(member=table.gm, character_id=table.characters[name].pk, seat=seat)


def owed(table, who):
    return [prompt.waiting_for for prompt in table.prompts(who) if not prompt.optional]


@pytest.mark.parametrize("heir", ["Rook", None])
@pytest.mark.parametrize("opener", ["GM", "Vega"])
def test_a_player_loses_the_scene_with_the_character(table, heir, opener):
    cellar = limited(table, "Vega", opener=opener)
    hand_on(table, "Vega", heir)
    assert not sees(table, "Vega", cellar)
    hand_on(table, "Vega", "Vega")
    assert (sees(table, "Vega", cellar), sees(table, "Rook", cellar)) == (True, False)


def test_a_player_with_another_character_in_the_scene_keeps_it(table):
    cellar = limited(table, "Vega", "Rook")
    hand_on(table, "Rook", "Vega")
    hand_on(table, "Vega", None)
    assert (sees(table, "Vega", cellar), sees(table, "Rook", cellar)) == (True, False)


def test_a_gm_who_hands_over_loses_the_scenes_that_they_opened(table):
    cellar = limited(table, "Rook")
    # Stored campaigns have the seat of the GM who opened a scene among its readers.
    older = limited(table, "Rook")
    with_the_gm = audiences.of_seats([table.gm.seat, table.member("Rook").seat])
    Place.objects.filter(pk=older.pk).update(audience=with_the_gm)
    members.hand_over(member=table.gm, seat=table.member("Vega").seat)
    assert (sees(table, "GM", cellar), sees(table, "GM", older)) == (False, False)
    assert sees(table, "Rook", older)


def test_a_second_gm_who_steps_down_keeps_only_their_characters_scenes(table):
    seat = table.member("Vega").seat
    members.change_role(member=table.gm, seat=seat, role=Role.GM)
    own, other = limited(table, "Vega", opener="Vega"), limited(table, "Rook", opener="Vega")
    table.post("Vega", "/read-a-sitch", dice=[6, 6], thread=other)
    recast(table, other, "Rook")
    members.change_role(member=table.gm, seat=seat, role=Role.PLAYER)
    assert (sees(table, "Vega", own), sees(table, "Vega", other)) == (True, False)
    assert owed(table, "GM") == ["a choice"]


def test_saving_the_settings_keeps_an_opener_who_is_not_in_the_cast(table):
    cellar = limited(table, "Rook", opener="Vega")
    recast(table, cellar, "Rook", "Dremmer")
    assert sees(table, "Vega", cellar)


def test_an_opener_goes_when_their_character_is_taken_out(table):
    cellar = limited(table, "Vega", "Rook", opener="Vega")
    for _ in range(2):
        recast(table, cellar, "Rook")
        assert not sees(table, "Vega", cellar)


def test_what_is_owed_follows_a_player_out_of_the_cast_and_back(table):
    cellar = limited(table, "Vega")
    table.post("Vega", "/read-a-sitch", dice=[6, 6], thread=cellar)
    table.post("GM", "/call @Vega act-under-fire", thread=cellar, up_next=[table.characters["Vega"].pk])
    recast(table, cellar, "Rook")
    assert owed(table, "GM") == ["a choice"]
    assert not open_prompts(table.gm).filter(member=table.member("Vega"), thread=cellar).exists()
    recast(table, cellar, "Vega")
    assert (owed(table, "Vega"), owed(table, "GM")) == (["a choice"], [])


@pytest.fixture
def earning(table):
    """The post in which Vega earned an improvement, in a scene that then went on without her."""
    vega = table.characters["Vega"].pk
    sheets.edit_sheet(member=table.gm, character_id=vega, edits={"xp": "4", "highlighted": "cool"})
    post = table.post("Vega", "/act-under-fire", dice=[5, 5])
    recast(table, table.scene, "Rook")
    return post


def test_an_improvement_can_be_taken_by_a_player_who_is_shut_out_of_its_scene(table, earning, visit):
    assert owed(table, "Vega") == ["an improvement"]
    assert table.scene.title not in visit("Vega").read("campaign")
    table.answer("Vega", picks=[1])
    assert owed(table, "Vega") == []


def test_voiding_its_roll_still_takes_that_improvement_back(table, earning):
    rolls.void(member=table.gm, roll_id=table.cards("GM", earning)[0].id, reason="She was never there")
    assert (owed(table, "Vega"), owed(table, "GM"), table.sheet("Vega").number("xp")) == ([], [], 4)


def harm_vega(table):
    sheet_commands.harm(member=table.gm, character_id=table.characters["Vega"].pk, amount=2, dice=ScriptedDice([1, 1]))
    return Roll.objects.filter(kind="harm").last().thread_id


def test_harm_from_the_sheet_is_not_posted_where_its_victim_cannot_look(table):
    table.post("Vega", "I wait.")
    cellar = limited(table, "Vega")
    table.post("Vega", "I go down.", thread=cellar)
    recast(table, cellar, "Rook")
    assert harm_vega(table) == table.scene.pk


def test_the_sheet_says_when_harm_would_be_posted_in_a_limited_scene(table, visit):
    table.post("Vega", "I wait.")
    cellar = limited(table, "Vega")
    assert "Cellar" not in visit("GM").read("sheet", "Vega", open="suffer")
    table.post("Vega", "I go down.", thread=cellar)
    assert "Cellar" in visit("GM").read("sheet", "Vega", open="suffer")
    assert harm_vega(table) == cellar.pk


def holds_seen_by_rook(table):
    rook = table.member("Rook")
    sheet = sheet_for(rook, access_character(rook, table.characters["Vega"].pk))
    return [hold.amount for hold in sheet.holds]


def test_hold_that_was_won_in_the_scene_goes_to_the_new_player_and_can_still_be_voided(table):
    cellar = limited(table, "Vega")
    won = table.post("Vega", "/read-a-person @Dremmer", dice=[6, 6], thread=cellar)
    spent = table.post("Vega", "/spend read-a-person 1", thread=cellar)
    hand_on(table, "Vega", "Rook")
    assert holds_seen_by_rook(table) == [2]
    for post, left in ((spent, [3]), (won, [])):
        rolls.void(member=table.gm, roll_id=table.cards("GM", post)[0].id, reason="A slip")
        assert holds_seen_by_rook(table) == left
    assert owed(table, "GM") == []


def test_hold_that_was_won_in_a_whisper_is_kept_from_the_new_player(table):
    cellar = limited(table, "Vega")
    table.post("Vega", "[private=GM]\n/read-a-person @Rook\n[/private]", dice=[6, 6], thread=cellar)
    hand_on(table, "Vega", "Rook")
    assert holds_seen_by_rook(table) == []
