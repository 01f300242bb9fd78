import pytest

from rulebook.engine import actions
from tests.support.worlds import Game, lines

HX = {"id": "hx", "name": "Hx", "min": -3, "max": 4}


@pytest.mark.parametrize(("by", "hx", "xp"), [(1, 3, 0), (2, 1, 1), (3, 2, 1), (5, 1, 2), (-5, 0, 1)])
def test_a_tie_moves_a_point_at_a_time_and_rolls_over(by, hx, xp):
    game = Game(ties=[HX | {"rollovers": [{"at": 4, "to": 1}, {"at": -3, "to": 0}]}])
    game.rook.fields["hx.vega"] = 2
    game.do({"do": "tie", "tie": "hx", "by": by}, targets=["vega", "dremmer"])
    assert (game.rook.number("hx.vega"), game.rook.number("xp")) == (hx, xp)
    assert "hx.dremmer" not in game.rook.fields


def test_full_ties_mark_xp_once_at_a_sessions_end():
    game = Game(ties=[HX | {"with_npcs": True, "at_session_end": {"at": 4, "to": 1}}])
    game.do({"do": "tie", "tie": "hx", "by": 9}, targets=["vega", "dremmer"])
    assert game.rook.under("hx") == {"vega": 4, "dremmer": 4}
    actions.end_session(game.world())
    assert game.rook.fields == {"hx.vega": 1, "hx.dremmer": 1, "xp": 1}


def test_xp_that_is_lost_and_regained_earns_nothing_twice():
    game = Game(advancement={"every": 5, "improvements": [{"text": "Grow"}]})
    offered = [len(game.do({"do": "adjust", "field": "xp", "to": xp}).offers) for xp in (4, 5, 4, 5, 15)]
    assert offered == [0, 1, 0, 0, 2]


def test_every_level_passed_gives_its_reward():
    levels = [{"xp": xp, "effects": [{"do": "adjust", "field": "armor", "by": 1}]} for xp in (7, 15, 24)]
    game = Game(advancement={"levels": levels})
    assert "Rook reaches level 3." in lines(game.do({"do": "adjust", "field": "xp", "by": 15}))
    assert game.rook.number("armor") == 2
