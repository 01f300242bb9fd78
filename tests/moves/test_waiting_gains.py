"""XP and ties that are gained in private change nothing that others see until they are marked."""

import pytest

from archives.importer import import_archive
from campaigns.events import acting
from campaigns.packs import builtin_version
from characters.ledger import Roster
from characters.sheet_views import ledger_for, sheets_for
from moves import undo
from moves.access import open_prompts
from moves.game import Game
from play import packs, rolls, sessions, sheets, threads
from rulebook.fields import GAIN_WAITS
from tests.support.archives import archive_of, saved

WHISPERED = "Hm.\n[private=GM]\n/act-under-fire\n[/private]"


@pytest.fixture
def table(table):
    """Vega's next roll of Cool earns an improvement."""
    vega = table.characters["Vega"].pk
    sheets.edit_sheet(member=table.gm, character_id=vega, edits={"xp": "4", "highlighted": "cool"})
    return table


def seen_by_rook(table):
    rook = table.member("Rook")
    return repr((sheets_for(rook), ledger_for(rook, None), list(open_prompts(rook))))


def xp_and_improvements(table):
    owed = [prompt for prompt in table.prompts("Vega") if prompt.topic == "improvement"]
    return table.sheet("Vega").number("xp"), len(owed)


def void(table, post):
    rolls.void(member=table.gm, roll_id=table.cards("GM", post)[0].id, reason="She was never there")


def test_xp_waits_for_the_end_of_the_session_and_only_its_player_is_told(table, visit):
    before = seen_by_rook(table)
    table.post("Vega", WHISPERED, dice=[5, 5])
    assert seen_by_rook(table) == before
    assert "the session’s end: +1 XP" in visit("Vega").read("sheet", "Vega")
    sessions.end_session(member=table.gm)
    assert xp_and_improvements(table) == (5, 1)
    assert "Act Under Fire".lower() not in seen_by_rook(table).lower()
    sessions.start_session(member=table.gm, quietly=True)
    sessions.end_session(member=table.gm)
    assert xp_and_improvements(table) == (5, 1)


def test_xp_waits_in_a_limited_scene(table):
    aside = threads.create_thread(
        member=table.gm, title="Aside", cast=[table.characters["Vega"].persona_id], limited=True
    )
    before = seen_by_rook(table)
    table.post("Vega", "/act-under-fire", dice=[5, 5], thread=aside)
    assert seen_by_rook(table) == before


def test_a_tie_waits_too(table):
    table.post("GM", "[private=GM]\n/harm @Vega by=Rook\n[/private]", dice=[1, 1])
    with_rook = f"hx.{table.characters['Rook'].key}"
    assert table.sheet("Vega").number(with_rook) == 0
    sessions.end_session(member=table.gm)
    assert table.sheet("Vega").number(with_rook) == 1


def test_a_voided_roll_marks_nothing_later(table):
    void(table, table.post("Vega", WHISPERED, dice=[5, 5]))
    sessions.end_session(member=table.gm)
    assert xp_and_improvements(table) == (4, 0)


def test_voiding_takes_back_what_was_marked_without_naming_the_roll(table):
    post = table.post("Vega", WHISPERED, dice=[5, 5])
    sessions.end_session(member=table.gm)
    void(table, post)
    assert (xp_and_improvements(table), table.sheet("Vega").waiting_gains()) == ((4, 0), {})
    assert "never there" not in seen_by_rook(table)


def test_it_waits_through_a_change_of_rules(table):
    table.post("Vega", WHISPERED, dice=[5, 5])
    version = builtin_version("delvers")
    packs.switch_pack(member=table.gm, version=version, consent=packs.preview_switch(table.gm, version).consent)
    sessions.end_session(member=table.gm)
    assert table.sheet("Vega").number("xp") == 5


def test_it_waits_through_an_export(table, tmp_path):
    table.post("Vega", WHISPERED, dice=[5, 5])
    gm = import_archive(table.user("GM"), saved(tmp_path, archive_of(table.gm)))
    sessions.end_session(member=gm)
    assert Roster(gm.campaign).sheets()[table.characters["Vega"].key].number("xp") == 5


def test_a_reveal_marks_it_only_when_it_is_to_everyone(table):
    post = table.post("Vega", WHISPERED, dice=[5, 5])
    threads.reveal_part(member=table.gm, post_id=post.pk, number=1, to=[table.characters["Rook"].persona_id])
    assert xp_and_improvements(table) == (4, 0)
    threads.reveal_part(member=table.gm, post_id=post.pk, number=1)
    assert xp_and_improvements(table) == (5, 1)


def test_opening_a_limited_scene_marks_it(table):
    cast = [table.characters["Vega"].persona_id]
    aside = threads.create_thread(member=table.gm, title="Aside", cast=cast, limited=True)
    table.post("Vega", "/act-under-fire", dice=[5, 5], thread=aside)
    threads.update_thread(member=table.gm, thread_id=aside.pk, limited=False)
    assert xp_and_improvements(table) == (5, 1)


@pytest.mark.parametrize("ending", ["closed", "archived"])
def test_the_end_of_a_scene_marks_what_was_gained_in_it(table, ending):
    aside = threads.create_thread(
        member=table.gm, title="Aside", cast=[table.characters["Vega"].persona_id], limited=True
    )
    table.post("Vega", "/act-under-fire", dice=[5, 5], thread=aside)
    table.post("Vega", WHISPERED, dice=[5, 5])
    threads.update_thread(member=table.gm, thread_id=aside.pk, **{ending: True})
    assert xp_and_improvements(table) == (5, 1)
    assert len(table.sheet("Vega").waiting_gains()) == 1
    assert "aside" not in seen_by_rook(table).lower()


@pytest.mark.parametrize("how", ["reveal", "session's end"])
def test_a_card_stops_saying_that_its_xp_waits(table, how):
    post = table.post("Vega", WHISPERED, dice=[5, 5])
    assert GAIN_WAITS in repr(table.cards("Vega", post))
    if how == "reveal":
        threads.reveal_part(member=table.gm, post_id=post.pk, number=1)
    else:
        sessions.end_session(member=table.gm)
    (card,) = table.cards("Vega", post)
    (about_xp,) = [line.text for line in card.lines if "+1 XP" in line.text]
    assert GAIN_WAITS not in about_xp


def test_revealing_a_roll_whose_secret_was_edited_out_marks_it(table):
    post = table.post("Vega", WHISPERED, dice=[5, 5])
    threads.edit_post(member=table.member("Vega"), post_id=post.pk, text="Hm.")
    threads.reveal_loose_roll(member=table.gm, post_id=post.pk, roll_id=post.rolls.get().pk)
    assert xp_and_improvements(table) == (5, 1)


@pytest.mark.parametrize("how", ["by hand", "by a void"])
def test_the_dead_earn_no_improvement_until_they_are_brought_back(table, how):
    table.post("Vega", WHISPERED, dice=[5, 5])
    death = table.post("GM", "/set @Vega dead=yes")
    sessions.end_session(member=table.gm)
    assert xp_and_improvements(table) == (5, 0)
    if how == "by hand":
        table.post("GM", "/set @Vega dead=no")
    else:
        with acting(table.gm):
            undo.void(Game(table.gm), [death.rolls.get().event], "She lives")
    assert xp_and_improvements(table) == (5, 1)
