import pytest

from tests.support.worlds import Game, move


def test_one_damage_roll_serves_every_target_and_a_percentage_rounds_up_before_armor():
    game = Game()
    game.arm(game.rook, "axe", damage="d8")
    game.dremmer.fields["armor"] = 2
    game.do(
        {"do": "tally", "label": "reckless", "percent": 50},
        {"do": "harm"},
        weapon="axe",
        targets=["vega", "dremmer"],
        dice=[5],
    )
    assert (game.vega.number("harm"), game.dremmer.number("harm")) == (8, 6)


def test_an_exchange_counts_terrible_harm_and_little_harm():
    game = Game(move(does=[{"do": "tally", "label": "seized", "inflict": 1, "suffer": -1}, {"do": "exchange"}]))
    game.arm(game.rook, "knife", harm=2)
    game.arm(game.dremmer, "shotgun", harm=3)
    game.make(targets=["dremmer"])
    assert (game.rook.number("harm"), game.dremmer.number("harm")) == (2, 3)


@pytest.mark.parametrize(
    ("kind", "hit", "massive", "marked", "shaken"),
    [
        ("npc", "glancing", 0, 2, 0),
        ("npc", "direct", 0, 5, 0),
        ("vehicle", "direct", 1, 3, 0),
        ("vehicle", "glancing", 1, 0, 1),
        ("vehicle", "direct", 4, 0, 0),
    ],
)
def test_a_vehicle_as_a_weapon(kind, hit, massive, marked, shaken):
    game = Game(
        move("shake", by="server", does=[{"do": "adjust", "field": "shaken", "by": "amount"}]),
        tracks=[{"id": name, "name": name, "kinds": ["vehicle"]} for name in ("massive", "handling", "shaken")],
        harm={"kinds": [{"id": "v", "name": "v-harm", "move": "shake"}]},
        vehicles={"harm_kind": "v"},
    )
    game.add("Truck", "vehicle", massive=2)
    victim = game.add("Victim", kind, armor=1, massive=massive)
    game.harm(victim, by="rook", frame={"proxy": "truck", "inputs": {"hit": hit}})
    assert (victim.number("harm"), victim.number("shaken")) == (marked, shaken)
