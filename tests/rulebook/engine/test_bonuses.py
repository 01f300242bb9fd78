import pytest

from rulebook.engine.bonuses import end_modifiers
from rulebook.errors import Refusal
from tests.support.worlds import Game, move


def test_forward_adds_up_and_is_used_by_the_next_move():
    game = Game()
    game.do({"do": "bonus", "amount": 1}, {"do": "bonus", "amount": 2, "uses": 2})
    assert [game.added() for _ in range(3)] == [3, 2, 0]


def test_a_roll_that_takes_no_bonuses_leaves_forward_alone():
    game = Game(move(), move("suffer", roll={"bonuses": False}))
    game.do({"do": "bonus", "amount": 1})
    assert game.added("suffer") == 0
    assert game.added() == 1


def test_a_conditional_bonus_applies_once_when_ticked_until_the_scene_closes():
    bonus = {"do": "bonus", "amount": 1, "conditional": True, "uses": "ongoing", "until": "scene"}
    game = Game(move(), move("read", does=[bonus]))
    game.make("read")
    game.make("read")
    assert game.added() == 0
    end_modifiers(game.world(), "scene", place="road")
    assert game.added(use=["read"]) == 1
    end_modifiers(game.world(), "scene", place="bar")
    assert game.rook.modifiers() == {}


def test_a_bonus_reaches_moves_by_group_and_by_what_they_count_as():
    game = Game(
        move(), move("seize", groups=["battle"]), move("volley", counts_as=["seize"]), move("duel", groups=["battle"])
    )
    game.do({"do": "bonus", "amount": 1, "uses": "ongoing", "moves": ["battle"], "except_moves": ["duel"]})
    game.do({"do": "bonus", "amount": 2, "uses": "ongoing", "moves": ["seize"]})
    assert [game.added(name) for name in ("act", "seize", "volley", "duel")] == [0, 3, 2, 0]


def test_a_bonus_against_a_type_waits_for_an_enemy_of_that_type():
    game = Game()
    game.dremmer.fields["type"] = "Raider"
    game.add("Krin", "npc", type="raider")
    game.do({"do": "bonus", "amount": 1, "against": "target-type"}, targets=["dremmer"])
    assert game.added(targets=["vega"]) == 0
    assert game.added(targets=["krin"]) == 1


def test_advantage_and_disadvantage_cancel():
    game = Game()
    game.do({"do": "bonus", "alters": "disadvantage"})
    assert len(game.make(dice=[1, 6], mode="adv").rolled.faces) == 2


@pytest.mark.parametrize("dice", [[6, 5, 1, 2], [1, 2, 6, 5]])
def test_rolling_twice_keeps_the_worse(dice):
    game = Game()
    game.do({"do": "bonus", "alters": "roll-twice-worse"})
    assert game.make(dice=dice).total == 3


def test_a_lock_lasts_its_turns():
    game = Game()
    game.do({"do": "bonus", "alters": "lock", "turns": 2, "label": "drained"})
    game.rook.posts += 2
    with pytest.raises(Refusal, match="drained. Post again first"):
        game.make()
    game.rook.posts += 1
    assert game.added() == 0


def test_a_bonus_gained_in_private_does_not_name_its_source_to_others():
    game = Game()
    game.setting["audience"] = "1"
    game.do({"do": "bonus", "amount": 1, "label": "the bribe"})
    game.setting["overheard"] = lambda audience: True
    assert game.make(dice=[3, 3]).rolled.terms[-1].label == "bonus"
