"""A move belongs to those who were given it, and the GM hears of any that a player adds."""

import re

import pytest

from moves.models import Prompt
from play import sheets
from rulebook.errors import Refusal
from rulebook.format.validation import checked
from rulebook.sections import is_ticked
from tests.support.harbour import CAST, HARBOUR


@pytest.fixture
def table(make_table):
    return make_table(pack=HARBOUR, cast=CAST)


def edit(table, who, edits, by=None):
    sheets.edit_sheet(member=table.member(by or who), character_id=table.characters[who].pk, edits=edits)


@pytest.mark.parametrize(("who", "own"), [("Oda", {"unload"}), ("Bo", set())])
def test_the_picker_and_completions_offer_basic_moves_and_ones_own(table, visit, who, own):
    wanted = {"haggle", "row", "wait", *own}
    assert set(re.findall(r'data-move="move:([\w-]+)"', visit(who).compose(route="picker", htmx=True).text)) == wanted
    completions = {entry["text"][1:] for entry in visit(who).get("words").json()["/"]}
    assert completions & {*HARBOUR.move, "harm", "heal"} == wanted


def test_a_name_that_two_playbooks_moves_share_means_ones_own(make_table):
    moves = [
        {"id": key, "name": "Last Word", "basic": False, "outcome": {"text": f"Said by {key}."}}
        for key in ("last-word", "last-word-cook")
    ]
    table = make_table(pack=checked({"id": "ferry", "name": "Ferry", "moves": moves}), cast={"Bo": {}})
    edit(table, "Bo", {"move.last-word-cook": "yes"}, by="GM")
    post = table.post("Bo", "/last word")
    table.post("GM", "/call @Bo last word")
    assert "Said by last-word-cook." in str(table.cards("Bo", post))
    assert Prompt.objects.filter(topic="last-word-cook").count() == 1


def test_the_gm_takes_back_a_move_from_the_desk(table, visit):
    edit(table, "Bo", {"move.pray": "yes"})
    assert table.prompts("Bo") == []
    gm = visit("GM").open("dashboard")
    assert "Bo now has the move Pray, which no rule gave them." in gm.text
    gm.press("Take it back")
    assert table.prompts("GM") == []
    with pytest.raises(Refusal, match="Pray"):
        table.post("Bo", "/pray")


def test_the_gm_lets_a_move_stand(table, visit):
    edit(table, "Bo", {"move.sing": "yes"})
    visit("GM").open("dashboard").press("Let it stand")
    assert (table.prompts("GM"), table.sheet("Bo").fields["move.sing"]) == ([], True)


def test_the_gm_takes_back_a_playbook_and_its_sections(table):
    table.post("Bo", "/set playbook=factor")
    assert is_ticked(table.sheet("Bo"), HARBOUR.section["wharf"], "porters")
    table.answer("GM", table.prompts("GM")[0], picks=[1])
    assert table.sheet("Bo").fields["playbook"] == "pilot"
    assert not is_ticked(table.sheet("Bo"), HARBOUR.section["wharf"], "porters")


def test_a_pick_that_was_left_open_is_not_reported_but_one_more_is(table):
    edit(table, "Oda", {"move.pray": "yes"})
    assert table.prompts("GM") == []
    edit(table, "Oda", {"move.sing": "yes"})
    edit(table, "Oda", {"move.sing": "yes"})
    assert len(table.prompts("GM")) == 1


def test_what_the_gm_gives_is_not_reported(table):
    edit(table, "Bo", {"move.pray": "yes", "playbook": "factor"}, by="GM")
    assert table.prompts("GM") == []


def test_the_item_lapses_when_the_move_goes_but_outlasts_its_scene(table):
    table.post("Bo", "/set move.pray=yes")
    sheets.scene_closed(member=table.gm, thread=table.scene)
    assert len(table.prompts("GM")) == 1
    edit(table, "Bo", {"move.pray": "no"})
    assert table.prompts("GM") == []
