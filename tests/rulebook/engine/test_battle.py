import pytest

from rulebook.engine import battle
from rulebook.errors import Refusal
from tests.support.worlds import Game, move


def in_battle():
    game = Game(
        move("dig-in", does=[{"do": "hold", "amount": 1}]),
        battle={"incidental_ticks": 1, "concentrated_ticks": 2, "shelter": "dig-in"},
    )
    game.arm(game.dremmer, "machine-gun", harm=3)
    battle.start(game.world(), game.dremmer)
    return game


def tick(game):
    """The harm that the GM is offered for each PC."""
    return {offer.about: offer.data["totals"][0] for offer in battle.tick(game.world(), []).offers}


def test_fire_is_incidental_then_concentrated_until_the_clock_runs_out():
    game = in_battle()
    assert [tick(game)["rook"] for _ in range(3)] == [1, 3, 3]
    assert game.rook.number("harm") == 0
    with pytest.raises(Refusal, match="run out"):
        tick(game)


def test_cover_and_hold_each_serve_for_one_tick():
    game = in_battle()
    tick(game)
    game.make("dig-in")
    game.do({"do": "bonus", "alters": "fire", "amount": 0}, mover="vega")
    assert tick(game) == {"rook": 1}
    assert tick(game) == {"rook": 3, "vega": 3}


def test_there_is_no_tick_once_the_battle_is_over():
    game = in_battle()
    battle.end(game.world())
    with pytest.raises(Refusal, match="No battle"):
        tick(game)
