"""A move that is rolled as a session starts stands on no post, so other pages must show it."""

import pytest

from play import sessions
from tests.support.mail import Postbox, clock  # noqa: F401


@pytest.fixture
def table(make_table):
    table = make_table(cast={"Oda": {"playbook": "keeper", "whole": True}, "Rook": {}})
    sessions.end_session(member=table.gm, number=1)
    return table


def test_a_miss_comes_with_its_result_and_the_gms_moves(table, visit, dice):
    dice(1, 1)
    sessions.start_session(member=table.gm)
    desk = visit("GM").read("dashboard")
    assert "Miss. Nothing comes in." in desk
    assert "Your moves and principles" in desk
    assert "Miss. Nothing comes in." in visit("Oda").read("inbox")


def test_a_hit_that_asks_nothing_is_told_to_its_player_and_can_be_voided(table, visit, dice):
    barter = table.sheet("Oda").number("barter")
    dice(6, 6)
    sessions.start_session(member=table.gm)
    assert "Oda: Tithe: 14, strong hit. All is well." in visit("Oda").read("campaign")
    assert "Tithe" not in visit("Rook").read("campaign")
    recap = visit("Rook").read("recap", 2)
    assert f"Barter {barter} → {barter + 1}" in recap
    assert "Void it" not in recap

    gm = visit("GM").open("recap", 2).press("Void it", {"reason": "The town is under siege"})
    assert "The town is under siege" in gm.text
    assert table.sheet("Oda").number("barter") == barter
    assert "Tithe" not in visit("Oda").read("campaign")


def test_mail_says_why_it_asks_and_its_recap_lists_the_roll(table, dice):
    postbox = Postbox(table)
    dice(1, 1)
    sessions.start_session(member=table.gm)
    assert any("Miss. Nothing comes in." in message.body for message in postbox.tick()["Oda"])
    sessions.end_session(member=table.gm)
    assert any("Oda: Tithe: 4, miss" in message.body for message in postbox.tick()["Rook"])


def test_a_roll_that_asks_nothing_is_mailed_to_its_player_alone(table, dice):
    postbox = Postbox(table)
    dice(6, 6)
    sessions.start_session(member=table.gm)
    told = {who for who, sent in postbox.tick().items() for message in sent if "All is well." in message.body}
    assert told == {"Oda"}
    assert postbox.tick() == {}


@pytest.mark.parametrize("mode", ["at-once", "digest"])
def test_the_gms_answer_on_it_is_mailed_to_its_player(make_table, dice, clock, mode):  # noqa: F811
    table = make_table("city-shadows", {"Bo": {"playbook": "sexton", "whole": True}, "Ada": {}})
    sessions.end_session(member=table.gm, number=1)
    dice(6, 6)
    sessions.start_session(member=table.gm)
    postbox = Postbox(table)
    for who in ("Bo", "Ada"):
        postbox.choose(who, mode, hour=0)
    table.answer("GM", table.prompts("GM")[-1], text="The old sexton walks.")
    clock.forward(days=1)
    told = {who for who, sent in postbox.tick().items() for message in sent if "old sexton" in message.body}
    assert told == {"Bo"}


def test_an_award_at_the_end_of_a_session_is_mailed_to_its_player(make_table):
    table = make_table("delvers", {"Hild": {}})
    sessions.end_session(member=table.gm, number=1)
    postbox = Postbox(table)
    table.answer("GM", number=3)
    assert "XP 0 → 3" in postbox.one_for("Hild").body
