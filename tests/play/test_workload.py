"""What a post's commands may cost under the lock, counted in commands run and sheets read."""

import pytest

from characters.ledger import Roster
from play import characters, personas
from play.commands import workload
from rulebook.engine import actions
from rulebook.errors import Refusal
from threads.models import Post


def calls_of(monkeypatch, owner, name):
    calls = []
    original = getattr(owner, name)

    def counted(*args, **kwargs):
        calls.append(args)
        return original(*args, **kwargs)

    monkeypatch.setattr(owner, name, counted)
    return calls


@pytest.fixture
def harms(table, monkeypatch):
    return calls_of(monkeypatch, actions, "inflict")


@pytest.mark.parametrize(
    ("harm", "mistake"),
    [("1", "/harm @Nobody 1"), ("1d4", "/harm @Nobody 1"), ("1", "/heal @Dremmer"), ("1", "/roll 2d6+nosuch")],
)
def test_a_mistake_that_no_dice_could_mend_is_found_in_one_rehearsal(table, harms, harm, mistake):
    with pytest.raises(Refusal):
        table.post("GM", f"/harm @Dremmer {harm}\n{mistake}")
    assert len(harms) == 1
    assert not Post.objects.exists()


def test_commands_that_want_no_dice_run_once(table, harms):
    post = table.post("GM", "/harm @Dremmer 1\n/harm @Dremmer 1")
    assert len(harms) == len(table.cards("GM", post)) == 2


def test_a_long_post_is_not_rehearsed_over_and_over(table, harms):
    with pytest.raises(Refusal, match="who is healed"):
        table.post("GM", "/harm @Dremmer 1d4\n" * 19 + "/heal @Dremmer")
    assert len(harms) == 19


def test_free_rolls_do_not_each_read_the_sheets(table, monkeypatch):
    reads = calls_of(monkeypatch, Roster, "sheets")
    table.post("Vega", "/roll 1d6+hard\n" * 10, dice=[1] * 10)
    assert len(reads) == 2


def test_a_free_roll_uses_a_stat_that_its_post_has_just_changed(table):
    post = table.post("Vega", "/set hard==0\n/roll 1d6+hard\n/set hard==3\n/roll 1d6+hard", dice=[1, 1])
    assert [roll.total for roll in post.rolls.filter(kind="dice").order_by("pk")] == [1, 4]


@pytest.mark.parametrize(
    ("text", "limit"),
    [
        (("/harm " + "@Dremmer," * 40 + " 1\n") * 2, "80 names"),
        ("/undo\n" * 6, "/undo 5 times"),
        ("/session end\n/session start\n/session end", "/session 2 times"),
    ],
)
def test_too_much_for_one_post_is_refused_with_the_limit(table, text, limit):
    with pytest.raises(Refusal, match=limit):
        table.post("GM", text)


def test_a_very_large_campaign_takes_fewer_commands_in_a_post(table, monkeypatch):
    monkeypatch.setattr(workload, "LARGE_CAST", 2)
    assert table.post("GM", "/harm @Dremmer 1\n" * 5)
    with pytest.raises(Refusal, match="as large as this"):
        table.post("GM", "/harm @Dremmer 1\n" * 6)


def test_player_characters_are_limited_until_one_retires(table, monkeypatch):
    pcs = sum(character.is_pc for character in table.characters.values())
    monkeypatch.setattr(characters, "MOST_PCS", pcs)
    with pytest.raises(Refusal, match=f"{pcs} player characters"):
        characters.create_character(member=table.gm, name="Juno")
    characters.create_character(member=table.gm, name="Wick the Younger", kind="npc")
    vega = table.characters["Vega"].pk
    personas.retire(member=table.gm, character_id=vega, retired=True)
    characters.create_character(member=table.gm, name="Juno")
    with pytest.raises(Refusal, match=f"{pcs} player characters"):
        personas.retire(member=table.gm, character_id=vega, retired=False)


def test_many_addresses_run_together_are_refused_and_spaced_ones_are_linked(table):
    with pytest.raises(Refusal, match="addresses are run together"):
        table.post("Vega", "https://example.com/" * 200)
    post = table.post("Vega", "https://example.com/ " * 200)
    assert post.parts.get().html.count("<a ") == 200
