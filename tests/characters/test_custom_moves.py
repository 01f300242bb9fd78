import json

import pytest

from campaigns.packs import pack_of
from play import packs
from rulebook.errors import Refusal


def test_only_the_gm_gives_one_characters_custom_move_to_another(table, visit):
    gm = table.gm
    packs.give_custom_move(
        member=gm,
        character_id=table.characters["Vega"].pk,
        data=json.loads(gm.campaign.pack_version.data),
        move={"id": "second-sight", "name": "Second Sight", "text": "You see."},
        digest=gm.campaign.pack_digest,
    )
    assert "second-sight" in pack_of(table.gm.campaign).move
    with pytest.raises(Refusal, match="written for another character"):
        table.post("Rook", "/set move.second-sight=yes")
    with pytest.raises(Refusal, match="written for another character"):
        table.post("Rook", "/second-sight")
    sheets = [visit(who).read("sheet", "Rook", open="new-move") for who in ("Rook", "GM")]
    assert ["Second Sight" in sheet for sheet in sheets] == [False, True]
    table.post("Vega", "/set move.second-sight=no\n/set move.second-sight=yes")
    table.post("GM", "/set @Rook move.second-sight=yes")
    assert "move.second-sight" in table.sheet("Rook").fields
