import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rulebook.dice import FixedDice, ScriptedDice, SystemDice
from rulebook.engine.totals import spread
from rulebook.errors import Refusal
from rulebook.evaluation import Evaluation
from rulebook.expressions import MAX_DICE, dice_in, parse


class SeededDice:
    def __init__(self, seed):
        self.random = random.Random(seed)

    def roll(self, sides):
        return self.random.randint(1, sides)


def total(text, faces):
    dice = ScriptedDice(faces)
    result = Evaluation(dice, {"hard": 2, "dex": 1}.__getitem__).total(parse(text))
    assert not dice.left
    return result


@pytest.mark.parametrize(
    ("text", "faces", "expected"),
    [
        ("2d6+1", [3, 4], 8),
        ("D20", [17], 17),
        ("d%", [100], 100),
        ("4dF", [1, 2, 3, 3], 1),
        ("2d6 \u2212 hard", [3, 4], 5),
        ("2d6\u00a0+\u00a0dex", [3, 4], 8),
        ("2+3*d4", [2], 8),
        ("(d6-9)/2", [2], -4),
        ("-d4", [3], -3),
        ("4d6kh3", [1, 5, 3, 6], 14),
        ("4d6k3", [1, 5, 3, 6], 14),
        ("2d20kl", [15, 4], 4),
        ("4d6dl1", [1, 5, 3, 6], 14),
        ("4d6dh2", [1, 5, 3, 6], 4),
        ("2d6kh9", [1, 5], 6),
        ("2d6!", [6, 2, 6, 1], 15),
        ("2d6ro", [1, 4, 1], 5),
        ("2d6ro2", [2, 1, 5], 6),
        ("3d6ro<3", [2, 3, 1, 6, 6], 15),
        ("\uff12d\uff16", [1, 2], 3),
    ],
)
def test_dice_come_to_their_total(text, faces, expected):
    assert total(text, faces) == expected


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "Say which dice"),
        ("2d6+", "stops too soon"),
        ("2d6 for luck", "“for luck”"),
        ("(2d6", "stops too soon"),
        ("0d6", "from 1 to 1,000 dice"),
        ("1001d6", "from 1 to 1,000 dice"),
        ("600d6+600d6", "more than 1,000 dice"),
        ("d10001", "10,000 sides"),
        ("d0", "10,000 sides"),
        ("d1!", "explode for ever"),
        ("d6/0", "divides by zero"),
        ("1.5d6", "not understood"),
        ("(" * 30 + "1" + ")" * 30, "nest"),
        ("1+" * 200 + "1", "200 characters"),
    ],
)
def test_bad_dice_are_refused_with_the_cause(text, cause):
    with pytest.raises(Refusal, match=cause):
        parse(text)


def test_explosions_stop_at_the_budget():
    evaluation = Evaluation(FixedDice(6), int, spare=5)
    assert evaluation.total(parse("d6!")) == 36
    assert evaluation.cut_short


def test_system_dice_show_every_face_and_no_other():
    assert {SystemDice().roll(6) for _ in range(600)} == {1, 2, 3, 4, 5, 6}


def test_the_spread_of_each_way_of_rolling():
    assert spread()[7] * 36 == 6
    assert spread("adv")[12] * 216 == spread("dis")[2] * 216 == 16
    assert spread(twice=True)[12] * 1296 == 1


PIECES = ["d", "D", "6", "2", "0", "1", "100", "99999", "%", "F", "!", "k", "kh", "dl", "ro", "<", "+", "-", "*", "/"]
PIECES += ["(", ")", " ", ",", "max", "half", "hard", "\u2212", "\u0663", "\u00b2", ".", "\x00"]


@settings(max_examples=1500)
@given(st.lists(st.sampled_from(PIECES), max_size=12).map("".join) | st.text(max_size=20), st.integers(0, 99))
def test_any_dice_text_gives_a_result_or_a_clear_error(text, seed):
    try:
        node = parse(text)
        evaluation = Evaluation(SeededDice(seed), lambda name: 1, spare=MAX_DICE - dice_in(node))
        result = evaluation.total(node)
    except Refusal as refusal:
        assert refusal.message.endswith(".")
        assert len(refusal.message.split()) > 3
    else:
        assert isinstance(result, int)
        assert len(evaluation.faces) <= MAX_DICE
