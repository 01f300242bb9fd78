"""/undo, where the roll or the command is a secret."""

import pytest

from rulebook.errors import Refusal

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
