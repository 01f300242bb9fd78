import pytest

from tests.support.worlds import Game


def with_gangs():
    sizes = [{"id": size, "name": size} for size in ("single", "small", "medium")]
    return Game(
        groups={"sizes": sizes, "holds_up_to": {"strong": 4, "weak": 3}, "held_by": ["alpha"]},
        tags=[{"id": "area", "name": "Area", "effect": "area"}],
    )


@pytest.mark.parametrize(("tags", "marked"), [([], 1), (["area"], 3), (["ap"], 3)])
def test_each_step_of_size_is_one_less_harm_suffered(tags, marked):
    game = with_gangs()
    gang = game.add("Dogs", "gang", size="medium")
    game.arm(game.rook, "gun", harm=3, tags=tags)
    game.harm(gang, by="rook")
    assert gang.number("harm") == marked


def test_a_gang_deals_and_takes_its_leaders_harm():
    game = with_gangs()
    gang = game.add("Dogs", "gang", size="small")
    game.arm(gang, "pipes", harm=2)
    game.arm(game.dremmer, "gun", harm=3)
    game.do({"do": "exchange"}, targets=["dremmer"], proxy="dogs", weapon="pipes")
    assert [sheet.number("harm") for sheet in (game.dremmer, gang, game.rook)] == [3, 2, 0]


@pytest.mark.parametrize(
    ("fields", "broken"), [({}, False), ({"leader": "weak"}, True), ({"leader": "weak", "tags": ["alpha"]}, False)]
)
def test_a_gang_breaks_past_what_its_leader_can_hold(fields, broken):
    game = with_gangs()
    gang = game.add("Dogs", "gang", size="small", **fields)
    game.harm(gang, 4)
    assert gang.has("broken") == broken
