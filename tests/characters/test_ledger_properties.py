import os
from itertools import product

import pytest

from campaigns.packs import pack_of
from characters.ledger import Roster, replayed
from rulebook import fields
from rulebook.format.pack_files import builtin_ids
from tests.characters.random_play import RandomPlayer
from tests.support.any_pack import cast_for

SEEDS = range(int(os.environ.get("PROPERTY_SEEDS", "2")))
everywhere = pytest.mark.parametrize(("pack", "seed"), list(product(builtin_ids(), SEEDS)))


@everywhere
def test_any_run_of_moves_undone_in_reverse_restores_every_sheet(make_table, pack, seed):
    player = RandomPlayer(make_table(pack, cast_for(pack), confirm_harm=seed % 2 == 0), seed)
    before = player.fields()
    while player.accepted < 10 or player.fields() == before:
        player.act()
        player.answer_all()
    while tops := [roll for roll in player.standing() if roll.parent_id is None]:
        player.void(tops[-1])
    assert player.fields() == before


@everywhere
def test_a_sheet_equals_its_ledger_and_stays_in_range_whatever_is_undone_or_edited(make_table, pack, seed):
    table = make_table(pack, cast_for(pack), confirm_harm=seed % 2 == 1)
    player = RandomPlayer(table, 1000 + seed)
    for _ in range(14):
        player.act()
        player.answer_all(share=0.7)
        if player.random.random() < 0.4:
            player.edit_by_hand()
        if player.random.random() < 0.4 and player.standing():
            player.void(player.random.choice(player.standing()))
        roster = Roster(table.campaign)
        for key, sheet in roster.sheets().items():
            assert replayed(roster.characters[key]) == sheet.fields
            for name, value in sheet.fields.items():
                low, high = fields.range_of(pack_of(table.campaign), sheet, name) or (None, None)
                assert low is None or low <= value <= high, (sheet.name, name)
    assert player.accepted > 3
