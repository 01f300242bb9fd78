import re
from datetime import timedelta
from itertools import combinations
from math import dist

import pytest
import time_machine
from django.db.models import F
from django.utils import timezone

from campaigns.models import Campaign, Event, Persona
from moves.models import Prompt
from pages.desk import queue
from pages.desk.party import Party
from pages.desk.party_roster import CAST_SHOWN
from pages.desk.recent import recent_posts
from pages.desk.spotlight import spotlight
from pages.desk.tie_map import MOST_DRAWN
from play import members, sheets, threads, turns
from tests.support.pages import words
from threads.drafts import get_draft, save_draft
from threads.models import Post


def opened_reply(gm, table):
    """The hidden fields and ticks of the reply form, as the desk's button loads it."""
    href = re.search(r'hx-get="([^"]*/reply/[^"]*)"', gm.get("dashboard").text)[1]
    form = gm.get(href, htmx=True).text
    fields = dict(re.findall(r'name="(key|since)" value="([^"]*)"', form))
    return fields | {"answers": re.findall(r'name="answers" value="(\d+)" checked', form)}


def test_a_miss_is_answered_by_writing_the_post(table, visit):
    table.post("Rook", "I jump the gap.\n/act-under-fire", dice=[1, 1])
    gm = visit("GM")
    assert "I jump the gap." in gm.read("dashboard")
    sent = opened_reply(gm, table) | {"text": "You fall.", "up_next": table.characters["Vega"].pk}
    for _ in ("a click", "and its double"):
        page = words(gm.post("desk_reply", table.scene.pk, **sent))
    assert Post.objects.count() == 2
    assert table.prompts("GM") == []
    assert "Nothing waits for you" in page
    assert "Vega Player 1 Shelve A post, in The scene" in page


def test_a_players_post_waits_in_the_queue_until_the_gm_replies(table, visit):
    for text in ("I wait.", "I pace.", "I shout.", "I knock."):
        table.post("Vega", text)
    page = visit("GM").read("dashboard")
    assert re.search("1 earlier post since your last.*I pace.*I shout.*I knock", page)
    assert "I wait." not in page
    table.post("GM", "It opens.")
    assert "I knock." not in visit("GM").read("dashboard")


def test_what_is_owed_in_a_closed_scene_is_still_in_the_queue(table, visit):
    table.post("Vega", "Mine.\n/seize-by-force @Dremmer prefer=1,3,4", dice=[5, 4])
    threads.update_thread(member=table.gm, thread_id=table.scene.pk, closed=True)
    gm = visit("GM")
    assert gm.url("prompt_answer", table.prompts("GM")[0].id) in gm.get("dashboard").text


def test_what_a_leaving_player_owed_comes_into_the_queue(table, visit, owed):
    gm = visit("GM")
    assert "What ought I to watch for?" not in gm.read("dashboard")
    members.leave(member=table.member("Vega"))
    assert "What ought I to watch for?" in gm.read("dashboard")


def test_the_queues_forms_work_in_each_of_the_gms_browsers(table, visit):
    table.post("Rook", "/act-under-fire", dice=[1, 1])
    for _ in ("laptop", "phone"):
        gm = visit("GM", enforce_csrf_checks=True)
        token = re.search(r'<form class="prompt.*?middlewaretoken" value="(\w+)"', gm.get("dashboard").text, re.S)[1]
    gm.post("prompt_answer", table.prompts("GM")[0].id, csrfmiddlewaretoken=token)
    assert table.prompts("GM") == []


def test_a_long_queue_shows_the_oldest_and_offers_the_rest(table, visit, monkeypatch):
    monkeypatch.setattr(queue, "SHOWN", 1)
    for text in ("First.", "Second."):
        table.post("Rook", f"{text}\n/act-under-fire", dice=[1, 1])
    table.post("GM", "Hold on.")
    page = visit("GM").read("dashboard")
    assert ("First." in page, "Second." in page, "Show the rest" in page) == (True, False, True)
    assert "Second." in visit("GM").read("dashboard", all="")


def test_a_post_that_came_in_meanwhile_is_shown_before_the_reply_goes_out(table, visit):
    table.post("Vega", "I knock.")
    gm = visit("GM")
    sent = opened_reply(gm, table) | {"text": "Nobody answers."}
    table.post("Rook", "I kick it in.")
    page = gm.post("desk_reply", table.scene.pk, **sent)
    assert page.status_code == 422
    assert "I kick it in." in page.text
    assert "Nobody answers." in page.text
    assert Post.objects.count() == 2
    gm.post("desk_reply", table.scene.pk, **sent | {"since": re.search(r'name="since" value="(\w+)"', page.text)[1]})
    assert Post.objects.count() == 3


def test_a_refused_reply_keeps_its_text_and_ticks(table, visit):
    table.post("Rook", "/act-under-fire", dice=[1, 1])
    gm = visit("GM")
    sent = opened_reply(gm, table) | {"text": "[private=Nobody]Psst[/private]"}
    page = gm.post("desk_reply", table.scene.pk, **sent)
    assert page.status_code == 422
    assert sent["text"] in page.text
    assert 'class="field-error"' in page.text
    assert f'value="{sent["answers"][0]}" checked' in page.text


def test_the_reply_shares_the_scenes_draft_and_a_late_save_does_not_revive_it(table, visit):
    gm = visit("GM")
    save_draft(table.gm, table.scene, text="Begun in the scene")
    assert "Begun in the scene" in gm.read("desk_reply", table.scene.pk)
    sent = opened_reply(gm, table) | {"text": "Carried on at the desk"}
    gm.post("desk_reply", table.scene.pk, draft="yes", **sent)
    assert (get_draft(table.gm, table.scene).text, Post.objects.count()) == ("Carried on at the desk", 0)
    gm.post("desk_reply", table.scene.pk, **sent)
    gm.post("desk_reply", table.scene.pk, draft="yes", **sent)
    assert (get_draft(table.gm, table.scene), Post.objects.count()) == (None, 1)


def test_a_reply_sent_after_the_sign_in_ran_out_is_there_after_signing_in(table, visit):
    gm = visit("GM")
    gm.client.logout()
    gm.post("desk_reply", table.scene.pk, text="An hour of writing")
    gm.client.force_login(table.user("GM"))
    assert "An hour of writing" in gm.read("desk_reply", table.scene.pk)


@pytest.fixture
def owed(table):
    table.post("Vega", "/read-a-sitch", dice=[4, 3])
    return table.prompts("Vega")[0]


def test_the_gm_nudges_and_dismisses(table, visit, owed):
    gm = visit("GM")
    assert "A choice: Read a Sitch" in gm.read("dashboard")
    assert "nudged just now" in words(gm.post("chase", owed.id, nudge=""))
    assert "No player owes anything" in words(gm.post("chase", owed.id, dismiss=""))
    assert Prompt.objects.get(pk=owed.id).state == "dismissed"
    assert "has dismissed that" in gm.post("chase", owed.id, nudge="", htmx=True).text


def test_the_gm_is_told_that_a_nudge_mails_nobody_who_is_away(table, visit, owed):
    turns.set_away(member=table.member("Vega"), start=None, until=timezone.localdate() + timedelta(days=2))
    assert "away, so no mail goes" in visit("GM").post("chase", owed.id, nudge="", htmx=True).text


def test_the_gm_is_given_a_players_choice_to_answer_for_them(table, visit, owed):
    assert "What ought I to watch for?" in visit("GM").read("chase", owed.id, htmx=True)
    assert visit("Rook").status_of("chase", owed.id) == 404


def test_a_shelved_character_is_not_waited_on_until_they_are_back(table, visit, owed):
    gm, vega = visit("GM"), table.characters["Vega"].pk
    page = words(gm.post("shelve", vega))
    assert "No player owes anything" in page
    assert "Bring back Vega" in page
    assert "A choice: Read a Sitch" in words(gm.post("shelve", vega, back=""))


def test_a_debt_past_the_pace_is_overdue_unless_its_player_is_away(table, visit, owed, pass_days):
    assert "Overdue" not in visit("Rook").read("waiting")
    pass_days(3)
    assert "Vega Player 1 Overdue" in visit("Rook").read("waiting")
    turns.set_away(member=table.member("Vega"), start=None, until=timezone.localdate() + timedelta(days=2))
    page = visit("Rook").read("waiting")
    assert "Vega Player 1 away until" in page
    assert "Nudge" not in page


def test_the_party_and_cast_follow_every_change(table, visit):
    gm = visit("GM")
    assert "Harm 0 Armor 1 XP 0 /5 Barter 3" in gm.read("dashboard")
    table.post("Vega", "/read-a-person @Dremmer\n/set barter=1 harm=2", dice=[6, 6])
    page = gm.read("dashboard")
    assert "Harm 2 Armor 1 XP 0 /5 Barter 1" in page
    assert "Hold 3 Read a Person, on Dremmer" in page
    Persona.objects.filter(name="Dremmer").update(name="Old Dremmer", hidden=True)
    assert "Old Dremmer Hidden harm 0 armor 1 machete (3)" in gm.read("dashboard")


@pytest.mark.parametrize("pack", ["wasteland-classic", "vault-hunters", "delvers", "city-shadows"])
def test_the_desk_shows_each_packs_harm(make_table, visit, pack):
    table = make_table(pack=pack, cast={"Vega": {}, "Rook": {}, "Dremmer": {"kind": "npc"}})
    page = visit("GM", table).read("dashboard")
    assert re.search(r"The party .*Vega .*([Hh]arm 0|ealth 20 of 20).* The cast .*Dremmer", page)


def test_the_map_puts_each_number_by_its_owner(table):
    edits = {f"hx.#{table.characters['Rook'].key}": "-2"}
    sheets.edit_sheet(member=table.gm, character_id=table.characters["Vega"].pk, edits=edits)
    (hx,) = Party(table.gm).maps
    (marked,) = [strand for strand in hx.strands if strand.value]
    nearest = min(hx.nodes, key=lambda node: dist((node.x, node.y), (marked.x, marked.y)))
    assert (nearest.name, marked.value, marked.mood) == ("Vega", -2, "cold")
    assert hx.rows == [("Vega", [None, -2]), ("Rook", [0, None])]


def test_no_number_on_the_map_covers_another_at_any_size(table):
    for size in range(3, MOST_DRAWN + 2):
        sheets.create_character(member=table.gm, name=f"Extra {size}", opening=True)
        (hx,) = Party(table.gm).maps
        assert len(hx.strands) == (size * (size - 1) if size <= MOST_DRAWN else 0)
        assert all(dist((a.x, a.y), (b.x, b.y)) >= 23 for a, b in combinations(hx.strands, 2)), size


def test_someone_fades_while_the_others_play_on(table):
    def shares():
        found = spotlight(table.gm, Party(table.gm).pcs, recent_posts(table.gm))
        return [(one.character.name, one.posts, one.fading) for one in found]

    table.post("Rook", "Here.")
    long_ago = timezone.now() - timedelta(days=5)
    Event.objects.update(at=long_ago)
    Persona.objects.update(created_at=long_ago)
    assert shares() == [("Rook", 1, False), ("Vega", 0, False)]
    table.post("Vega", "One.")
    table.post("Vega", "Two.")
    assert shares() == [("Vega", 2, False), ("Rook", 1, True)]
    turns.set_away(member=table.member("Rook"), start=None, until=timezone.localdate() + timedelta(days=2))
    assert shares() == [("Vega", 2, False), ("Rook", 1, False)]


def a_crowd(table, count=CAST_SHOWN + 2):
    """They are made after Dremmer, and long enough ago that making them no longer counts as play."""
    for number in range(count):
        name = f"Drifter {number:02}"
        table.characters[name] = sheets.create_character(member=table.gm, name=name, kind="npc")
    Campaign.objects.update(last_seq=F("last_seq") + 1000)


def cast_on_the_desk(visit):
    return visit("GM").read("dashboard").partition("The cast")[2]


def test_of_a_large_cast_the_desk_has_those_in_play_and_the_newest(table, visit):
    assert "See the whole cast" not in cast_on_the_desk(visit)
    a_crowd(table)
    assert "Drifter 00" not in cast_on_the_desk(visit)
    table.post("Drifter 00", "Halt.")
    table.post("GM", '/harm 1 @"Drifter 01"')
    cast = cast_on_the_desk(visit)
    assert all(words in cast for words in ("Drifter 00", "Drifter 01", "Drifter 13", "See the whole cast"))
    assert len(re.findall("Drifter|Dremmer", cast)) <= CAST_SHOWN


def test_a_hold_names_someone_whom_the_desk_leaves_out(table, visit):
    table.post("Vega", "/read-a-person @Dremmer", dice=[6, 6])
    table.scene.cast.clear()
    a_crowd(table)
    assert "Dremmer" not in cast_on_the_desk(visit)
    assert re.search(r"Hold 3 [\w ]+, on Dremmer", visit("GM").read("dashboard"))


def test_a_new_threads_form_folds_all_but_the_newest_of_a_large_cast(table, visit):
    a_crowd(table)
    in_sight, _, folded = visit("GM").get("thread_new").text.partition(" more</summary>")
    assert "Vega" in in_sight
    assert "Drifter 13" in in_sight
    assert "Drifter 00" in folded
    oldest = table.characters["Drifter 00"].persona_id
    refused = visit("GM").send("thread_new", title="", kind="scene", cast=oldest).text
    assert f'value="{oldest}" checked' in refused.partition(" more</summary>")[0]


def test_the_waiting_list_is_drawn_again_as_its_debts_age(table, visit, owed):
    gm = visit("GM")
    assert "just now" in gm.read("dashboard").partition("Waiting on")[2].partition("Spotlight")[0]
    with time_machine.travel(timezone.now() + timedelta(minutes=5, seconds=1)):
        assert "5 minutes ago" in gm.read("dashboard").partition("Waiting on")[2].partition("Spotlight")[0]
