import re

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from moves.access import visible_rolls
from pages.campaign import roll_log
from pages.campaign.dice_spread import spread_of
from pages.campaign.reference.moves import move_entry
from pages.campaign.sheet_text import gear_line, spell_line
from play import personas, sheets
from play.invitations import invite
from play.members import keep_seat
from rulebook.format.base import Gear, Spell
from rulebook.format.pack_files import builtin_ids, builtin_pack
from tests.support.harbour import HARBOUR


@pytest.mark.parametrize("pack_id", builtin_ids())
def test_the_reference_has_every_move_option_and_ruling_with_no_blank_left_in(make_table, visit, pack_id):
    pack = builtin_pack(pack_id)
    text = visit("GM", make_table(pack=pack_id, cast={})).open("rules", all="").text
    wanted = [*pack.rulings, pack.credit[:30]]
    for move in pack.moves:
        wanted.append(f'id="move-{move.id}"')
        wanted += [option.text for option in move.options if "{" not in option.text]
    assert [words for words in wanted if words not in text] == []
    assert re.findall(r"\{\w+\}", text) == []


def test_each_result_says_who_picks_and_how_many():
    pack = builtin_pack("wasteland")

    def does(move):
        return [row.does for row in move_entry(pack, pack.move[move]).rows]

    assert does("seize-by-force") == [f"You choose {n}. Harm is exchanged." for n in (3, 2, 1)]
    assert does("board-vehicle") == ["", "", pack.worded("The GM chooses 1.")]
    assert move_entry(pack, pack.move["board-vehicle"]).aside.startswith("Roll + Cool − ")


def test_a_result_names_the_options_that_it_is_limited_to_and_gives_each_count_once():
    pack = builtin_pack("wasteland")

    def does(move):
        return [row.does for row in move_entry(pack, pack.move[move]).rows]

    assert does("go-aggro")[0] == "The target chooses 1: “Refuse, and take the harm” or “Give in and do as they say”."
    assert does("back-roads") == ["", "", ""]
    assert does("end-of-session") == ["You choose 1."]


@pytest.mark.parametrize("pack_id", builtin_ids())
def test_what_comes_off_a_roll_is_shown_with_a_minus(pack_id):
    pack = builtin_pack(pack_id)
    # The sign is read from the front of the amount, so "1 - promises" would be shown as a bonus.
    amounts = [str(addend.amount) for move in pack.moves if move.roll for addend in move.roll.add]
    assert [amount for amount in amounts if re.match(r"\d+ - ", amount)] == []


def test_a_search_puts_names_first_and_reads_past_case_and_punctuation(table, visit):
    page = visit("Vega")
    found = re.findall(r'class="entry" id="([\w-]+)"', page.open("rules", q="UNDER-fire ").text)
    assert found[0] == "move-act-under-fire"
    assert "move-manipulate" in found
    assert "move-augury" not in found
    assert "No rule has all of those words" in page.open("rules", q="zeppelin\0").text


def totals(page):
    return re.findall(r'class="number band-\w*">([^<]*)', page.text)


def test_the_log_is_filtered_by_character_and_move_and_paged(table, visit, monkeypatch):
    table.post("Vega", "/act-under-fire", dice=[1, 2])
    table.post("Rook", "/act-under-fire", dice=[4, 4])
    table.post("Rook", "/open-your-brain\n/roll d20", dice=[6, 6, 17])
    page, rook = visit("Vega"), table.characters["Rook"].pk
    assert totals(page.open("roll_log")) == ["17", "12", "9", "3"]
    assert totals(page.open("roll_log", character=rook, move="act-under-fire")) == ["9"]
    assert totals(page.open("roll_log", move="/roll")) == ["17"]
    assert totals(page.open("roll_log", move="\0", before="9" * 30)) == ["17", "12", "9", "3"]
    monkeypatch.setattr(roll_log, "PAGE", 2)
    older = re.search(r'href="(\?[^"]*before=\d+)"', page.open("roll_log", character=rook).text)[1]
    assert totals(page.open(page.address.partition("?")[0] + older)) == ["9"]


def test_the_spread_expects_what_fair_dice_give_with_each_rolls_modifier(table):
    table.post("Vega", "/act-under-fire", dice=[3, 4])
    table.post("Rook", "/act-under-fire", dice=[6, 6])
    table.post("Vega", "/act-under-fire adv", dice=[1, 3, 4])
    spread = spread_of(table.gm, visible_rolls(table.gm))
    seven, twelve = spread.bars[5], spread.bars[10]
    assert (seven.count, twelve.count) == (2, 1)
    assert (seven.expected, twelve.expected) == pytest.approx((12 / 36 + 27 / 216, 2 / 36 + 16 / 216))
    assert [share.count for share in spread.shares] == [1, 2, 0]
    assert spread.shares[0].expected == pytest.approx(6 / 36 + 10 / 36 + 77 / 216)


def test_secret_rolls_and_hidden_characters_leave_no_trace_in_a_players_log(table, visit):
    table.post("Vega", "[private=GM]\n/augury\n[/private]\n/gmroll d20", dice=[1, 1, 19])
    table.post("Dremmer", "/act-under-fire", dice=[2, 3])
    personas.hide(member=table.gm, character_id=table.characters["Dremmer"].pk, hidden=True)
    for who, sees in (("GM", True), ("Rook", False)):
        text = visit(who).open("roll_log").text
        assert [words in text for words in ("Augury", ">19<", "Dremmer", "2 came up 1 time")] == [sees] * 4


@pytest.mark.parametrize(
    "page", [["cast"], ["members"], ["roll_log"], ["rules"], ["sheet", "Vega"], ["ledger", "Vega"]]
)
def test_a_page_makes_no_more_queries_as_the_table_grows(table, visit, page):
    gm = visit("GM")

    def grow_and_count(names):
        for name in names:
            owner = table.seat(name, "player")
            sheets.create_character(member=owner, name=name)
            sheets.create_character(member=table.gm, name=f"Old {name}", kind="npc")
            kept = keep_seat(member=table.gm, name=name)
            invite(member=table.gm, seat=kept.seat)
            table.post("Vega", f"/read-a-person @{name}", dice=[6, 6])
        gm.open(*page)
        with CaptureQueriesContext(connection) as queries:
            assert gm.open(*page).status == 200
        return len(queries)

    assert grow_and_count(["Ash"]) == grow_and_count(["Bo", "Cy", "Di"])


def test_a_playbook_tells_its_sections_questions_and_improvements(make_table, visit):
    page = visit("GM", make_table(pack=HARBOUR, cast={}))
    text = page.read("rules", all="")
    wanted = [
        "Assign +2, −1.",
        "Pick 2 Porters. (a crew; ticked from the start) A crane. (+1 cargo, +1 crew size)",
        "A lighthouse. (after 3 improvements)",
        "At most 2 + Nerve",
        "Which of you sank my boat? (your Trust −1, their Trust +2)",
        "More porters (after 5 improvements)",
        "Tick a box of Your wharf.",
        "___ owes me a berth.",
        "Turn the weather.",
    ]
    assert [words for words in wanted if words not in text] == []
    assert "<td>Rope</td>" in page.open("rules", all="").text


def test_entries_are_folded_but_for_the_one_linked_to_and_each_has_one_anchor(make_table, visit):
    page = visit("GM", make_table(pack=HARBOUR, cast={}))
    unfolded = re.compile(r'class="entry" id="([\w.-]+)" open')
    assert unfolded.findall(page.open("rules", all="").text) == []
    assert page.text.count('id="move-sing"') == 1
    assert unfolded.findall(page.open("rules", open="move-pray").text) == ["playbook-factor", "move-pray"]
    assert unfolded.findall(page.open("rules", q="crane").text) == ["playbook-factor-wharf"]


def test_gear_and_spells_say_their_numbers():
    pack = builtin_pack("delvers")
    assert gear_line(pack, Gear(name="mail", armor=1, uses=3, weight=2)) == "mail (1 armor, 3 uses, weight 2)"
    spark = Spell(name="Spark", grade=1, school="fire", damage="d6")
    assert spell_line(pack, spark) == "Spark (grade 1, fire, d6 damage)"
