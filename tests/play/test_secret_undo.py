"""/undo, where the roll or the command is a secret."""

import pytest

from rulebook.errors import Refusal
from threads.access import visible_posts

PRIVATE_ROLL = "[private=GM]\n/act-under-fire\n[/private]"


def test_a_private_reason_is_not_put_on_a_public_roll(table):
    post = table.post("Vega", "/act-under-fire", dice=[3, 3])
    with pytest.raises(Refusal, match="reason"):
        table.post("GM", "[private=Rook]\n/undo the mole swapped her gun\n[/private]")
    assert not post.rolls.get().event.voided


def test_a_private_reason_goes_on_a_roll_with_the_same_readers(table):
    post = table.post("Vega", PRIVATE_ROLL, dice=[3, 3])
    table.post("GM", "[private=Vega]\n/undo wrong move\n[/private]")
    assert post.rolls.get().shown["void_reason"] == "wrong move"


def test_undoing_a_private_roll_shows_outsiders_no_empty_post(table):
    table.post("Vega", PRIVATE_ROLL, dice=[3, 3])
    undo = table.post("GM", "/undo wrong move")
    assert not visible_posts(table.member("Rook")).exists()
    assert undo in visible_posts(table.member("Vega"))


def test_undoing_a_public_roll_is_public(table):
    table.post("Vega", "/act-under-fire", dice=[3, 3])
    assert table.post("GM", "/undo") in visible_posts(table.member("Rook"))
