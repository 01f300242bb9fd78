"""Trying a move outside any campaign."""

import pytest

from rulebook.format.pack_files import builtin_ids, builtin_pack
from rulebook.trials import Setup, try_move


@pytest.mark.parametrize("pack_id", builtin_ids())
def test_every_built_in_move_can_be_tried(pack_id):
    pack = builtin_pack(pack_id)
    for move in pack.moves:
        card = try_move(pack, move, Setup([])).card
        assert card.move.id == move.id
        assert (card.total is not None) == bool(move.roll) or move.roll.skip
