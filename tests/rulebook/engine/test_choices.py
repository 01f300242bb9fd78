import pytest

from rulebook.errors import Refusal
from tests.support.worlds import Game, lines, move

OPTIONS = [
    {"text": "Learn", "stacks": 2, "effects": [{"do": "adjust", "field": "xp", "by": 1}]},
    {"text": "Brace", "id": "brace", "effects": [{"do": "adjust", "field": "armor", "by": 1}]},
    {"text": "Leave"},
]


def choosing(*after, **choose):
    return Game(move(does=[{"do": "choose", **choose}, *after], options=OPTIONS))


def test_a_choice_holds_up_the_effects_after_it():
    game = choosing({"do": "note", "text": "Braced.", "when": "picked:brace"})
    card = game.make()
    assert lines(card) == []
    [offer] = card.outcome.offers
    assert lines(game.answer(offer, 2))[-1] == "Braced."
    assert game.rook.fields == {"armor": 1}


@pytest.mark.parametrize("picks", [[], [1], [2, 2], [1, 4], [1, 2, 3]])
def test_choose_two_takes_exactly_two_and_only_one_that_stacks_twice(picks):
    game = choosing(count=2)
    [offer] = game.make().outcome.offers
    with pytest.raises(Refusal):
        game.answer(offer, *picks)
    game.answer(offer, 1, 1)
    assert game.rook.fields == {"xp": 2}


@pytest.mark.parametrize(
    ("who", "target", "owner"),
    [("mover", "vega", "rook"), ("gm", "vega", ""), ("target", "vega", "vega"), ("target", "dremmer", "")],
)
def test_who_picks(who, target, owner):
    [offer] = choosing(who=who).make(targets=[target]).outcome.offers
    assert offer.owner == owner


def test_flipped_options_are_read_from_the_targets_side():
    game = choosing(who="target", flip=True)
    [offer] = game.make(targets=["vega"]).outcome.offers
    game.answer(offer, 1)
    assert (game.rook.number("xp"), game.vega.number("xp")) == (0, 1)


def test_picks_given_beforehand_need_no_prompt():
    game = choosing()
    assert game.make(prefer=[2, 1]).outcome.offers == []
    assert game.rook.fields == {"armor": 1}


def test_an_extra_choice_adds_a_pick_once():
    game = choosing()
    game.do({"do": "bonus", "alters": "choices", "amount": 1})
    assert game.make().outcome.offers[0].most == 2
    assert game.make().outcome.offers[0].most == 1
