import pytest

from rulebook.engine import answers
from rulebook.errors import Refusal
from tests.support.worlds import Game, lines, move


def test_a_questions_own_effects_wait_for_a_number_in_range():
    game = Game()
    award = {"do": "adjust", "field": "xp", "by": "answer"}
    result = game.do(
        {"do": "ask", "text": "How much?", "number": {"min": 0, "max": 5}, "effects": [award]},
        {"do": "note", "text": "Meanwhile."},
    )
    assert lines(result) == ["Meanwhile."]
    with pytest.raises(Refusal, match="from 0 to 5"):
        game.answer(result.offers[0], text="6")
    game.answer(result.offers[0], text="Call it 3.")
    assert game.rook.number("xp") == 3


def test_the_gm_is_asked_for_a_modifier_before_any_die():
    game = Game(move(roll={"gm_modifier": {"min": -2, "max": 2}}))
    [ruling] = game.make().outcome.offers
    with pytest.raises(Refusal, match="can’t be taken"):
        game.answer(ruling, 2)
    [card] = game.answer(ruling, 1, number=-2, dice=[4, 5]).cards
    assert card.total == 7


def test_skipping_a_pick_goes_on_with_the_rest():
    game = Game()
    [offer] = game.do({"do": "choose", "options": [{"text": "One"}]}, {"do": "note", "text": "After."}).offers
    assert lines(answers.skip(game.world(), offer)) == ["After."]
