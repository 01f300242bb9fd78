"""A field that is declared in `built_in_fields`, and nowhere else, works throughout the site."""

import importlib
from dataclasses import dataclass, replace

import pytest

from accounts.models import User
from archives.format.records import check_sheet_field
from archives.importer import import_archive
from campaigns.events import acting
from campaigns.packs import builtin_version
from characters.ledger import Roster
from characters.sheet_views import ledger_for
from moves.game import Game
from moves.models import Roll
from play import rolls
from play.packs import preview_switch, switch_pack
from play.scripts.runner import play_script
from rulebook import fields
from rulebook.built_in_fields import BUILT_IN
from rulebook.errors import Refusal
from rulebook.field_types import Field, Number, Switch, Text
from rulebook.format import checks
from rulebook.format.pack_files import builtin_pack
from tests.support.archives import archive_of, saved


@dataclass
class Case:
    field: Field
    typed: str
    stored: object
    ledger_line: str
    # What the sheet's page says while the field is set.
    on_page: str


LUCK = Case(Number("luck", label="good luck", most=7), "5", 5, "good luck 0 → 5", "Good luck 5")
WANTED = Case(Switch("wanted", label="on the run"), "yes", True, "now on the run", "On the run")
MOTTO = Case(Text("motto", label="war cry"), "Onward", "Onward", "war cry: Onward", "War cry Onward")


@pytest.fixture
def declare():
    """Does what a new line in `built_in_fields` does. `fields` is loaded again because it keeps lists of keys."""
    before = dict(BUILT_IN)

    def add(field):
        BUILT_IN[field.key] = field
        importlib.reload(fields)

    yield add
    BUILT_IN.clear()
    BUILT_IN.update(before)
    importlib.reload(fields)


@pytest.fixture(params=[LUCK, WANTED, MOTTO], ids=["number", "switch", "text"])
def case(request, declare):
    declare(request.param.field)
    return request.param


def set_by_command(table, case):
    return table.post("Vega", f"/set {case.field.name}={case.typed}")


def stored(table, field):
    return table.sheet("Vega").fields.get(field.key)


def ledger(table, who):
    return [line.text for line in ledger_for(table.member(who), table.characters["Vega"])]


def switch_to(table, pack_id):
    version = builtin_version(pack_id)
    switch_pack(member=table.gm, version=version, consent=preview_switch(table.gm, version).consent)


@pytest.mark.parametrize("undeclared", [LUCK, WANTED, MOTTO])
def test_without_its_declaration_there_is_no_such_field(table, undeclared):
    with pytest.raises(Refusal, match="A sheet has no"):
        set_by_command(table, undeclared)


def test_it_is_set_by_command_worded_in_the_ledger_and_shown_on_the_sheet(table, visit, case):
    rook = visit("Rook")
    assert case.on_page not in rook.read("sheet", "Vega")
    set_by_command(table, case)
    assert stored(table, case.field) == case.stored
    assert ledger(table, "Rook")[0] == case.ledger_line
    assert case.on_page in rook.read("sheet", "Vega")


def test_it_is_edited_on_the_sheet(table, visit, case):
    page = visit("Vega").open("sheet", "Vega")
    if case is LUCK:
        page.press("Save", {"luck": 5}, panel="correct")
    elif case is WANTED:
        page.press("On the run")
    else:
        page.press("Save", {"text.motto": "Onward"}, panel="write")
    assert stored(table, case.field) == case.stored


def test_it_is_undone(table, case):
    post = set_by_command(table, case)
    # The site has no button to void a /set, so this calls what the button for a roll does.
    with acting(table.gm):
        rolls.void_roll(Game(table.gm), Roll.objects.get(post=post), "A slip")
    assert stored(table, case.field) is None


def test_it_is_kept_across_a_change_of_pack(table, case):
    set_by_command(table, case)
    switch_to(table, "delvers")
    assert stored(table, case.field) == case.stored


def test_it_can_be_declared_to_go_with_its_rules(table, case, declare):
    declare(replace(case.field, in_pack=lambda pack: pack.id == "wasteland", lost_with_its_rules=True))
    set_by_command(table, case)
    losses = preview_switch(table.gm, builtin_version("delvers")).carried.losses
    assert any(case.field.label in loss for loss in losses)
    switch_to(table, "delvers")
    assert stored(table, case.field) is None


def test_it_is_exported_and_imported(table, case, tmp_path):
    set_by_command(table, case)
    heir = User.objects.create_user("heir@example.com", name="Heir")
    gm = import_archive(heir, saved(tmp_path, archive_of(table.gm)))
    sheet = Roster(gm.campaign).sheets()[table.characters["Vega"].key]
    assert sheet.fields[case.field.key] == case.stored


def test_an_archive_must_hold_it_as_its_type(case):
    with pytest.raises(Refusal, match="wrong shape"):
        check_sheet_field(case.field.key, ["a list"])


def test_a_private_one_is_for_its_player_and_the_gm(table, visit, case, declare):
    declare(replace(case.field, private=True))
    post = set_by_command(table, case)
    for who in ("Vega", "GM"):
        assert case.ledger_line in ledger(table, who)
        assert case.field.heading in visit(who).read("sheet", "Vega")
    assert case.field.label not in visit("Rook").read("sheet", "Vega").lower()
    assert case.field.label in repr(table.cards("GM", post))
    assert case.field.label not in repr(table.cards("Rook", post))


def test_it_opens_only_on_the_kinds_of_sheet_that_have_it(make_table, visit, case, declare):
    declare(replace(case.field, kinds=("pc",), opening=lambda pack: case.stored))
    table = make_table()
    assert stored(table, case.field) == case.stored
    assert case.field.key not in table.sheet("Dremmer").fields
    assert case.field.heading not in visit("GM", table).read("sheet", "Dremmer")


def test_a_play_script_can_give_it_and_expect_it(db, case, tmp_path):
    script = {
        "title": "A declared field",
        "pack": "wasteland",
        "cast": {"Vega": {case.field.name: case.stored}, "Rook": {}},
        "steps": [
            {"Vega": "Hello.", "expect": {f"Vega.{case.field.key}": case.stored}},
            {"Rook": "Hello.", "expect": {f"Rook.{case.field.key}": case.field.blank}},
        ],
    }
    assert play_script(script, tmp_path, {}) == []


def test_a_number_keeps_to_its_range_and_is_open_to_packs(table, declare):
    declare(LUCK.field)
    with pytest.raises(Refusal, match="Good luck goes from 0 to 7"):
        table.post("Vega", "/set luck=8")
    with pytest.raises(Refusal, match="Did you mean luck"):
        table.post("Vega", "/set luk=1")
    assert "luck" in checks.known_names(builtin_pack("wasteland"))["number on a sheet"]
    assert "luck" in fields.BUILT_IN_WORDS
    assert fields.BUILT_IN_WORDS - {"luck"} <= checks.RESERVED
