import pytest

from tests.support.worlds import Game, move


def with_a_clock(*on_a_miss):
    suffer = move(
        "suffer",
        by="server",
        roll={"add": [{"label": "harm", "amount": "amount"}], "bonuses": False, "high_is_bad": True},
        results={"miss": {"effects": list(on_a_miss)}},
    )
    clock = {"segments": ["3", "6", "9", "10", "11", "12"], "when_full": "untenable"}
    return Game(suffer, move("untenable", by="server", does=[]), harm={"clock": clock, "move": "suffer"})


@pytest.mark.parametrize(("armor", "total"), [(1, 10), (5, 8)])
def test_a_harmed_pc_rolls_the_harm_after_armor_even_if_that_is_none(armor, total):
    game = with_a_clock()
    game.rook.fields["armor"] = armor
    [card] = game.harm(game.rook, 3, dice=[4, 4]).cards
    assert (card.move.id, card.total) == ("suffer", total)


def test_an_npc_rolls_no_harm_move():
    game = with_a_clock()
    assert game.harm(game.dremmer, 3).cards == []


@pytest.mark.parametrize(("amount", "marked", "follows"), [(1, 5, []), (2, 6, ["untenable"])])
def test_a_full_clock_waits_for_the_harm_move_to_take_one_back(amount, marked, follows):
    game = with_a_clock({"do": "worsen", "by": -1})
    game.rook.fields["harm"] = 5
    [card] = game.harm(game.rook, amount, dice=[1, 1]).cards
    assert game.rook.number("harm") == marked
    assert [follow_on.move.id for follow_on in card.outcome.cards] == follows


@pytest.mark.parametrize(("pick", "amounts", "marked"), [(1, {}, 3), (2, {}, 0), (1, {0: 1}, 1)])
def test_a_players_harm_can_wait_for_the_gm_to_apply_waive_or_change_it(pick, amounts, marked):
    game = Game()
    game.setting["confirm_harm"] = True
    [offer] = game.harm(game.dremmer, 3, by="rook").offers
    assert game.dremmer.number("harm") == 0
    game.answer(offer, pick, amounts=amounts)
    assert game.dremmer.number("harm") == marked


def test_a_special_kind_of_harm_runs_its_move_and_marks_nothing():
    stun = move("stun", by="server", does=[{"do": "condition", "condition": "stunned"}])
    game = Game(stun, harm={"kinds": [{"id": "s", "name": "s-harm", "move": "stun"}]})
    game.harm(game.rook, 2, kind="s")
    assert game.rook.fields == {"is.stunned": True}


def test_harm_and_healing_move_ties_by_the_points_that_counted():
    game = Game(
        ties=[{"id": "hx", "name": "Hx"}], harm={"tie_when_harmed": {"tie": "hx"}, "tie_when_healing": {"tie": "hx"}}
    )
    game.vega.fields["armor"] = 1
    game.harm(game.vega, 3, by="rook")
    game.heal(game.vega, 5, by="rook")
    assert (game.vega.number("hx.rook"), game.rook.number("hx.vega")) == (2, 2)
