import pytest

from tests.support.worlds import Game, lines


@pytest.mark.parametrize(
    ("amount", "effect", "marked"), [(3, {}, 1), (1, {}, 0), (3, {"ap": True}, 3), (7, {"half": True}, 2)]
)
def test_armor_comes_off_unless_it_is_pierced_and_halves_round_up(amount, effect, marked):
    game = Game()
    game.vega.fields["armor"] = 2
    game.harm(game.vega, amount, by="rook", **effect)
    assert game.vega.number("harm") == marked


def test_players_do_not_learn_an_npcs_armor():
    game = Game()
    game.arm(game.rook, "shotgun", harm=3)
    game.dremmer.fields["armor"] = 1
    result = game.harm(game.dremmer, by="rook")
    assert lines(result)[0] == "Dremmer, harm from Rook: 3 shotgun − 1 armor = 2"
    assert lines(result, gm=False) == ["Dremmer, harm from Rook: 3 shotgun − ? armor = ?"]


@pytest.mark.parametrize(("weak_to", "marked"), [({}, 1), ({"silver": "harm"}, 2), ({"silver": "ap"}, 3)])
def test_a_weakness_adds_harm_or_pierces_armor_and_stays_secret(weak_to, marked):
    game = Game(tags=[{"id": "silver", "name": "Silver", "effect": "bane"}])
    game.arm(game.rook, "knife", harm=3, tags=["silver"])
    game.dremmer.fields |= {"armor": 2, "weak_to": weak_to}
    result = game.harm(game.dremmer, by="rook")
    assert game.dremmer.number("harm") == marked
    assert lines(result, gm=False) == ["Dremmer, harm from Rook: 3 knife − ? armor = ?"]


def test_a_defender_takes_one_hit_meant_for_their_ally():
    game = Game()
    game.do({"do": "bonus", "alters": "redirect", "on": "ally"}, ally="vega")
    game.harm(game.vega, 3)
    game.harm(game.vega, 1)
    assert (game.rook.number("harm"), game.vega.number("harm")) == (3, 1)
