"""Sessions' summaries, and the story so far."""

import pytest
from django.utils import timezone

from campaigns.models import Session
from play import personas, sessions, sheets
from rulebook.errors import Refusal
from tests.support.pages import words


@pytest.fixture(autouse=True)
def ended(table):
    sessions.start_session(member=table.gm, quietly=True)
    return sessions.end_session(member=table.gm)


def summary():
    return Session.objects.get().summary


def test_a_player_is_invited_and_their_summary_heads_the_recap(table, visit):
    table.seat("Watcher")
    vega = visit("Vega")
    assert "Write its summary" in words(vega.get("campaign"))
    assert "Write its summary" not in words(visit("Watcher").get("campaign"))
    recap = vega.post("session_summary", 1, text="We *ran*.").text
    assert recap.index("We <em>ran</em>.") < recap.index("figures")
    assert "Write its summary" not in words(vega.get("campaign"))


@pytest.mark.parametrize("text", ["[private=GM]hush[/private]", "/w Rook hush", "[private=GM]hush"])
def test_a_secret_is_refused_and_stays_in_the_form(visit, text):
    page = visit("Vega").post("session_summary", 1, text=text)
    assert page.status_code == 422
    assert "hush" in page.text
    assert summary() == ""


def test_two_editors_lose_nothing(visit):
    blank = {"initial-text": ""}
    visit("Vega").post("session_summary", 1, text="We ran.", **blank)
    page = words(visit("Rook").post("session_summary", 1, text="We hid.", **blank))
    assert "We ran. We hid." in page
    assert summary() == "We ran."


def test_a_save_that_races_another_is_refused(table):
    sessions.write_summary(member=table.gm, number=1, text="First.")
    with pytest.raises(Refusal):
        sessions.write_summary(member=table.member("Vega"), number=1, text="Second.", replacing="")
    assert summary() == "First."


def test_a_long_campaigns_story_and_sessions_come_a_page_at_a_time(table, visit):
    ended = {"campaign": table.campaign, "start_seq": 0, "end_seq": 0, "ended_at": timezone.now()}
    Session.objects.bulk_create(
        Session(number=number, summary="x", summary_html=f"Part {number}.", **ended) for number in range(2, 31)
    )
    vega = visit("Vega")
    first = words(vega.get("story_so_far"))
    assert first.index("Part 2.") < first.index("Part 26.")
    assert "Part 27." not in first
    assert 'href="?from=27"' in vega.get("story_so_far").text
    assert "Part 27." in words(vega.get("story_so_far", **{"from": 27}))
    assert 'href="?before=11"' in vega.get("sessions").text
    earlier = words(vega.get("sessions", before=11))
    assert "Session 10 " in earlier
    assert "Session 11 " not in earlier


def test_a_link_follows_a_renamed_page_and_betrays_no_hidden_one(table, visit):
    lurker = sheets.create_character(member=table.gm, name="Lurker", kind="npc", hidden=True)
    sessions.write_summary(member=table.gm, number=1, text="[[Lurker]] ran.")
    assert 'class="page-link"' not in visit("Vega").get("story_so_far").text
    personas.describe(member=table.gm, character_id=lurker.pk, name="Skulker", colour="")
    assert 'class="page-link">Lurker</a>' in visit("GM").get("recap", 1).text
    with pytest.raises(Refusal):
        sessions.write_summary(member=table.gm, number=1, text="[[Skulker|Someone]] ran.")


def test_a_guess_at_a_name_that_a_page_had_while_hidden_finds_nothing(table, visit):
    spy = sheets.create_character(member=table.gm, name="The traitor", kind="npc", hidden=True)
    sessions.start_session(member=table.gm, quietly=True)
    personas.describe(member=table.gm, character_id=spy.pk, name="Bob", colour="")
    personas.hide(member=table.gm, character_id=spy.pk, hidden=False)
    recap = visit("Vega").post("session_summary", 2, text="Is [[The traitor]] really [[Bob]]?").text
    assert "Is The traitor really <a" in recap


def test_search_finds_a_summary(table, visit):
    sessions.write_summary(member=table.gm, number=1, text="We robbed [[Dremmer]].")
    assert "Session 1 We robbed Dremmer." in visit("Vega").read("search", words="robbed")
