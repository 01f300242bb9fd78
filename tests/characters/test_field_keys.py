"""What a field is called never decides whether it is stored, shown or archived."""

import pytest

from archives.importer import import_archive
from characters.ledger import Roster
from characters.sheet_views import ledger_for, sheet_for
from play import sheets
from rulebook.errors import Refusal
from rulebook.format.pack_files import builtin_pack
from rulebook.format.validation import checked
from tests.support.archives import archive_of, saved


def imported_fields(table, tmp_path):
    gm = import_archive(table.user("GM"), saved(tmp_path, archive_of(table.gm)))
    return Roster(gm.campaign).sheets()[table.characters["Vega"].key].fields


def test_a_name_that_grows_when_it_is_normalized_is_stored_and_imported(table, tmp_path):
    sheets.save_gear(member=table.gm, character_id=table.characters["Vega"].pk, name="ﷺ" * 80)
    assert imported_fields(table, tmp_path) == table.sheet("Vega").fields


def test_a_weakness_that_adds_harm_is_imported(table, tmp_path):
    table.post("Vega", "/set weak_to=fire")
    assert imported_fields(table, tmp_path)["weak_to"] == {"fire": 1}


@pytest.mark.parametrize("track", ["harmony", "shields", "healthy", "advances_owed"])
def test_a_track_that_starts_like_a_built_in_field_is_shown(make_table, track):
    data = builtin_pack("wasteland").model_dump(mode="json", exclude_unset=True, by_alias=True)
    data["tracks"].append({"id": track, "name": "Odd"})
    table = make_table(checked(data), {"Vega": {}})
    post = table.post("Vega", f"/set {track}=2")
    vega = table.characters["Vega"]
    assert table.cards("Vega", post)[0].lines[0].text == "Vega: Odd 0 → 2"
    assert ledger_for(table.gm, vega)[0].text == "Odd 0 → 2"
    assert "Odd 2" in sheet_for(table.gm, vega).summary


@pytest.mark.parametrize("key", ["notes.foo", "tags.foo", "harm.foo", "stunned.foo", "advances", "kept_turns"])
def test_set_writes_no_field_that_a_sheet_does_not_show(table, key):
    with pytest.raises(Refusal, match="A sheet has no"):
        table.post("Vega", f"/set {key}=1")
