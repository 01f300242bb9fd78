import pytest

from rulebook.engine import actions
from rulebook.engine.data import Frame
from tests.support.worlds import Game, lines, move


@pytest.mark.parametrize(("dice", "tier"), [([3, 3], "miss"), ([3, 4], "weak"), ([4, 5], "weak"), ([5, 5], "strong")])
def test_the_standard_bands(dice, tier):
    assert Game().make(dice=dice).tier == tier


def test_a_band_without_a_result_takes_that_of_the_band_it_is_like():
    bands = [
        {"id": "low", "name": "Low", "max": 9, "tone": "miss"},
        {"id": "high", "name": "High", "min": 10, "max": 11, "tone": "strong"},
        {"id": "top", "name": "Top", "min": 12, "tone": "strong", "like": "high"},
    ]
    card = Game(move(bands=bands, results={"high": {"text": "{mover} does it."}})).make(dice=[6, 6])
    assert (card.tier, card.text.full) == ("top", "Rook does it.")


def test_only_a_miss_marks_xp_and_tells_the_gm_to_make_a_move():
    game = Game(advancement={"on_miss": 1})
    assert game.make(dice=[3, 4]).outcome.offers == []
    [reminder] = game.make(dice=[3, 3]).outcome.offers
    assert (reminder.owner, reminder.text.full) == ("", "Make a move on Rook.")
    assert game.rook.number("xp") == 1


@pytest.mark.parametrize(("mode", "total"), [("adv", 9), ("dis", 4)])
def test_advantage_and_disadvantage_keep_two_dice_of_three(mode, total):
    assert Game().make(dice=[3, 6, 1], mode=mode).total == total


def test_an_outcome_made_again_keeps_the_dice_that_it_drew():
    game = Game(move(always=[{"do": "adjust", "field": "xp", "by": "d6"}]))
    first = game.world([5, 5, 4])
    card = actions.make_move(first, Frame(move="act", mover="rook"))
    del game.rook.fields["xp"]
    second = game.world()
    second.memory = first.memory
    actions.remake(second, card.move, card.rolled)
    assert game.rook.number("xp") == 4


def test_an_effect_that_fails_after_the_dice_becomes_a_note():
    effects = [{"do": "adjust", "field": "xp", "by": "6 / hard"}, {"do": "note", "text": "On we go."}]
    failure, after = lines(Game(move(always=effects)).make(dice=[5, 5]))
    assert "divides by zero" in failure
    assert after == "On we go."


def test_a_pc_who_is_rolled_against_may_interfere():
    game = Game(move(), move("interfere", does=[{"do": "assist", "amount": -2}]))
    [call] = game.make(dice=[5, 5], targets=["vega"]).paid.offers
    assert (call.owner, call.frame.move, call.frame.targets) == ("vega", "interfere", ["rook"])
    assert game.make(dice=[5, 5], targets=["dremmer"]).paid.offers == []
