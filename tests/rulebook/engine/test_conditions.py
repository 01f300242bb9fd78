import pytest

from tests.support.worlds import Game, move


def making_a_last_stand(enemy_health):
    """Rook is down, with Cool +1 and so two attacks of 2 damage."""
    shoot = move(attack=True, results={"strong": {"effects": [{"do": "harm", "amount": 2}]}})
    respawn = move("respawn", by="server", does=[{"do": "revive", "full": True}])
    game = Game(shoot, respawn, harm={"health": {"last_stand": {"stat": "cool", "on_failure": "respawn"}}})
    game.rook.fields |= {"health": 9, "health_max": 9, "stats.cool": 1}
    game.dremmer.fields |= {"health": enemy_health, "health_max": enemy_health}
    game.harm(game.rook, 9)
    return game


@pytest.mark.parametrize(("enemy_health", "health"), [(4, 5), (5, 9)], ids=["a kill", "no kill"])
def test_a_last_stand_ends_at_half_health_or_in_a_respawn(enemy_health, health):
    game = making_a_last_stand(enemy_health)
    game.make(dice=[5, 5], targets=["dremmer"])
    assert game.rook.has("down")
    game.make(dice=[5, 5], targets=["dremmer"])
    assert (game.rook.has("down"), game.rook.number("health")) == (False, health)


def test_a_miss_ends_a_last_stand_at_once():
    [follow_on] = making_a_last_stand(4).make(dice=[1, 1], targets=["dremmer"]).outcome.cards
    assert follow_on.move.id == "respawn"


def test_acting_breaks_cover_unless_the_gm_lets_it_last():
    game = Game(conditions=[{"id": "hidden", "name": "Hidden", "ends_on_action": True}])
    game.rook.fields["is.hidden"] = True
    [offer] = game.make(dice=[5, 5]).paid.offers
    assert not game.rook.has("hidden")
    game.answer(offer, 1)
    assert game.rook.has("hidden")
