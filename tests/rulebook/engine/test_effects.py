import pytest

from tests.support.worlds import Game, lines, move


def test_a_shared_pool_changes_once_for_the_whole_party():
    game = Game(tracks=[{"id": "luck", "name": "Luck", "shared": True}])
    game.do({"do": "adjust", "on": "party", "field": "luck", "by": 2})
    assert game.table.fields == {"luck": 2}
    assert game.rook.fields == {}


@pytest.mark.parametrize(
    ("change", "cool"), [({"by": 9}, 3), ({"by": -9}, -3), ({"by": 9, "max": 2}, 2), ({"to": -1}, -1)]
)
def test_a_stat_is_adjusted_within_its_range(change, cool):
    game = Game()
    game.rook.fields["stats.cool"] = 1
    game.do({"do": "adjust", "field": "cool", **change})
    assert game.rook.number("stats.cool") == cool


def test_aid_lands_on_an_open_roll():
    game = Game()
    game.setting["has_open_roll"] = lambda key: key == "vega"
    [(helped, aid)] = game.do({"do": "assist", "amount": 1}, targets=["vega"]).helps
    assert (helped, aid.amount, aid.label) == ("vega", 1, "aid from Rook")
    assert game.added(mover="vega") == 0


def test_aid_otherwise_waits_for_the_next_move_in_that_scene():
    game = Game()
    game.do({"do": "assist", "amount": 1}, targets=["vega"])
    game.setting["place"] = "road"
    assert game.added(mover="vega") == 0
    game.setting["place"] = "bar"
    assert [game.added(mover="vega") for _ in range(2)] == [1, 0]


def test_running_a_result_takes_it_without_a_roll():
    game = Game(move(results={"strong": {"text": "They agree."}}))
    assert lines(game.do({"do": "run", "move": "act", "result": "strong"})) == ["They agree."]


def test_a_counterattack_waits_for_the_gm():
    game = Game()
    game.arm(game.dremmer, "club", harm=2)
    [offer] = game.do({"do": "exposed"}, targets=["dremmer"]).offers
    game.answer(offer, 2)
    assert game.rook.number("harm") == 0
    game.answer(offer, 1)
    assert game.rook.number("harm") == 2
