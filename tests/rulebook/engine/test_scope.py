import pytest

from rulebook.engine.data import Frame
from rulebook.engine.scope import Scope
from rulebook.format.base import FACTS
from tests.support.worlds import Game


def scope(*dice, **frame):
    game = Game(tracks=[{"id": "speed", "name": "Speed"}], ties=[{"id": "hx", "name": "Hx"}])
    game.add("Bike", "vehicle", speed=3)
    game.arm(game.rook, "pistol", harm=2, tags=["loud"])
    game.rook.fields |= {"stats.cool": 2, "stats.hard": -1, "hx.vega": 1, "is.stunned": True, "shield_die": "d6"}
    game.vega.fields |= {"armor": 2, "hx.rook": 3, "vehicle": "bike"}
    return Scope(
        game.world(dice),
        Frame(mover="rook", targets=["vega"], weapon="pistol", inputs={"grade": 4}, total=9, stat="cool", **frame),
    )


@pytest.mark.parametrize(
    ("written", "value"),
    [
        ("1 + cool * 3", 7),
        ("max(cool, hard)", 2),
        ("abs(hard)", 1),
        ("half(total)", 5),
        ("total / 2", 4),
        ("-grade", -4),
        ("hx", 1),
        ("target.hx", 3),
        ("target.vehicle.speed - vehicle.speed", 3),
        ("d8 - target.armor", 3),
        ("shield_die", 5),
        ("ally.armor", 0),
        ("level", 1),
    ],
)
def test_arithmetic_reads_the_sheets_and_the_move(written, value):
    assert scope(5).amount(written).value == value


def test_an_amount_is_secret_if_it_reads_a_secret_number():
    assert scope(ally="dremmer").amount("cool + ally.armor").secret
    assert scope(amount_secret=True).amount("amount + 1").secret
    assert not scope(amount_secret=True).amount("cool + target.armor").secret


@pytest.mark.parametrize(
    ("true", "false"),
    [
        ("total >= 9", "total > 9"),
        ("is:stunned", "target-is:stunned"),
        ("target:pc", "target:npc"),
        ("stat:cool", "stat:hard"),
        ("weapon:loud", "weapon:unarmed"),
        ("input:grade=4", "input:grade=3"),
        ("input:grade", "input:spell"),
        ("has:target", "has:ally"),
        ("has:weapon", "has:vehicle"),
        ("has:shield-die", "has:gang"),
    ],
)
def test_guards(true, false):
    assert scope().holds(true)
    assert not scope().holds(false)


@pytest.mark.parametrize("fact", FACTS)
def test_every_fact_of_the_format_is_decided(fact):
    assert scope().holds(f"{fact}:nothing") is False
