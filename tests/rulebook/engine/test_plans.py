import pytest

from rulebook.errors import Refusal
from tests.support.worlds import Game, move


def test_a_roll_adds_the_stat_and_the_situation():
    game = Game()
    game.rook.fields["stats.cool"] = 2
    card = game.make(dice=[3, 4], bonus=-1)
    assert [(term.label, term.value) for term in card.rolled.terms] == [("Cool", 2), ("situation", -1)]
    assert card.total == 8


@pytest.mark.parametrize(
    ("keys", "frame", "refusal"),
    [
        ({"by": "server"}, {}, "happens by itself"),
        ({"basic": False}, {}, "doesn’t have the move"),
        ({"rule": "war"}, {}, "optional rule"),
        ({}, {"mover": ""}, "needs a character"),
        ({"target": {"need": "required"}}, {}, "needs a target"),
        ({"target": {"need": "required", "role": "ally"}}, {"targets": ["vega"]}, "needs an ally"),
        ({"target": {"need": "required"}}, {"targets": ["rook"]}, "target of their own"),
        ({"target": {"pc": True}}, {"targets": ["dremmer"]}, "Dremmer is not one"),
        ({}, {"targets": ["vega", "dremmer"]}, "takes one target"),
        ({}, {"stat": "hard"}, "doesn’t use Hard"),
        ({"roll": {"stats": ["any"]}}, {}, "Say which stat"),
        ({"roll": {"bonuses": False}}, {"bonus": 1}, "Nothing can be added"),
        ({"roll": None}, {"mode": "adv"}, "rolls no dice"),
        ({"requires": [{"when": "is:down", "otherwise": "{mover} is up."}]}, {}, "Rook is up."),
        ({}, {"use": ["act"]}, "no bonus from Act"),
        ({}, {"prefer": [1]}, "no list"),
        ({}, {"spend": 1}, "nothing to spend"),
        ({"costs": [{"track": "ammo", "min": 1, "max": 3}]}, {}, "Say how much ammo"),
        ({"costs": [{"track": "ammo", "max": 3}]}, {"spend": 4}, "from 0 to 3 ammo here, not 4"),
        ({"costs": [{"track": "ammo", "max": 3}]}, {"spend": 2}, "costs 2 ammo, and Rook has 1"),
    ],
)
def test_a_move_is_refused_before_any_die_or_change(keys, frame, refusal):
    game = Game(move(**keys), tracks=[{"id": "ammo", "name": "Ammo"}], optional_rules=[{"id": "war", "name": "War"}])
    game.rook.fields["ammo"] = 1
    with pytest.raises(Refusal, match=refusal):
        game.make(**frame)
    assert game.rook.fields == {"ammo": 1}


def test_the_dead_make_no_moves_unless_a_rule_makes_them():
    game = Game()
    game.rook.fields["is.dead"] = True
    with pytest.raises(Refusal, match="is dead"):
        game.make()
    assert game.make(dice=[1, 2], forced=True).total == 3


def test_what_is_spent_is_paid_on_a_miss_too():
    game = Game(move(costs=[{"track": "ammo", "max": 3, "roll": 1}]), tracks=[{"id": "ammo", "name": "Ammo"}])
    game.rook.fields["ammo"] = 3
    assert game.make(dice=[1, 1], spend=2).total == 4
    assert game.rook.number("ammo") == 1


def test_the_first_case_that_holds_narrows_the_stats():
    cases = [{"when": "target:pc", "stats": ["hard"]}, {"when": "has:target", "stats": ["cool"]}]
    game = Game(move(roll={"stats": ["any"], "cases": cases}))
    game.rook.fields |= {"stats.cool": 1, "stats.hard": 2}
    assert game.added(targets=["vega"]) == 2
    assert game.added(targets=["dremmer"]) == 1
