"""Threats with their prep, fronts and the map, and what a miss brings up."""

import pytest

from campaigns.models import Session
from characters.models import Front, Threat
from characters.threats import CustomMove, threats_for
from moves.recap import recap_for
from play import fronts, sessions, sheets, threads, threats
from play.threat_prep import ThreatPrep
from rulebook.errors import Refusal
from tests.support.pages import words
from threads.models import Post

WADE = CustomMove("Wade in", "cool", "You cross.", "You lose a boot.", "It takes you.")
LABELS = ("Rain", "", "The dam cracks")


def flood(table, name="The flood", hidden=True, **prep):
    prep = ThreatPrep(**{"labels": LABELS} | prep)
    return threats.save_threat(member=table.gm, name=name, segments=3, hidden=hidden, prep=prep)


def filled():
    return Threat.objects.get().filled


def test_the_form_stores_prep_and_saving_it_untouched_changes_nothing(table, visit):
    gm = visit("GM")
    move = {f"move-0-{part}": value for part, value in WADE._asdict().items()}
    page = gm.post(
        "clock_new",
        name="The flood",
        kind=" bad  GROUND",
        front="Water",
        segments=3,
        stakes="- Who drowns?\r\n\r\n• Who profits?",
        moves="Rise.",
        cast=[table.characters["Dremmer"].persona_id],
        scenes=[table.scene.pk],
        **{"label-3": "The dam cracks"},
        **move,
    )
    (view,) = threats_for(table.gm)
    assert (view.kind, view.impulse) == ("Bad ground", "To keep whatever enters")
    assert view.stakes == ("Who drowns?", "Who profits?")
    assert view.moves[:2] == ("Rise.", "Close the way that they came by.")
    assert view.custom_moves == (WADE,)
    assert view.labelled == ((3, "The dam cracks", False),)
    for shown in ("Water", "Cast Dremmer", table.scene.title, "/custom +cool Wade in"):
        assert shown in words(page)
    gm.open("clock_edit", view.id)
    gm.press("Save")
    assert threats_for(table.gm) == [view]
    assert Threat.objects.filter(cast__name="Dremmer", scenes=table.scene).exists()


def test_the_impulse_follows_the_kind_until_the_gm_writes_one(table):
    threat = flood(table, kind="Boss")

    def impulse_after(**prep):
        return threats.save_threat(member=table.gm, threat_id=threat.pk, name="A", prep=ThreatPrep(**prep)).impulse

    assert impulse_after(kind="Bad ground", impulse=threat.impulse) == "To keep whatever enters"
    assert impulse_after(kind="Boss", impulse="To nap") == "To nap"
    assert impulse_after(kind="My own kind") == ""


@pytest.mark.parametrize(
    ("move", "why"),
    [
        (WADE._replace(miss=""), "all three results"),
        (WADE._replace(weak="a | b"), "Leave “|” out"),
        (WADE._replace(stat="luck"), "luck"),
        (WADE._replace(name="Follow @Vega"), "Leave “@” out"),
    ],
)
def test_a_move_that_could_not_be_offered_is_refused_and_nothing_is_stored(table, move, why):
    with pytest.raises(Refusal) as refusal:
        flood(table, custom_moves=[move], front="Water")
    assert why in refusal.value.message
    assert not Threat.objects.exists()
    assert not Front.objects.exists()


def test_players_get_the_filled_segments_of_a_shown_threat_and_none_of_its_prep(table, visit):
    cast = [table.characters["Dremmer"].persona_id]
    threat = flood(table, hidden=False, kind="Boss", stakes="Who?", front="Water", custom_moves=[WADE], cast=cast)
    threats.set_clock(member=table.gm, threat_id=threat.pk, filled=1)
    (view,) = threats_for(table.member("Vega"))
    assert view.labelled == ((1, "Rain", True),)
    assert not any([view.kind, view.impulse, view.stakes, view.moves, view.custom_moves, view.front_id])
    assert "The flood Rain" in words(visit("Vega").get("campaign"))


def test_fronts_are_found_by_name_and_removing_one_keeps_its_threats(table, visit):
    flood(table, front="Water")
    flood(table, "The drought", front=" WATER ")
    front = Front.objects.get()
    fronts.save_front(member=table.gm, name="Fire")
    gm = visit("GM")
    assert "already" in words(gm.post("front_edit", front.pk, name="fire"))
    assert "Weather" in words(gm.post("front_edit", front.pk, name="Weather", notes="Wet."))
    gm.post("front_edit", front.pk, remove="")
    assert Threat.objects.filter(front=None).count() == 2


def test_the_map_joins_threats_to_their_cast_and_gives_the_ties_in_words(table, visit):
    flood(table, front="Water", cast=[table.characters["Dremmer"].persona_id])
    flood(table, "The fire")
    vega = table.characters["Vega"]
    sheets.edit_sheet(member=table.gm, character_id=vega.pk, edits={"hx.Rook": "-2"})
    page = visit("GM").get("threat_map")
    assert "<title>The flood: Dremmer</title>" in page.text
    assert page.text.count('class="tie cold"') == 1
    assert "Vega → Rook: Hx −2" in words(page).partition("In words")[2]
    assert "The fire" not in words(visit("GM").get("threat_map", front=Front.objects.get().pk))


def queue_of(gm):
    return words(gm.get("dashboard")).partition("Your queue")[2].partition("Waiting on")[0]


def test_a_miss_brings_up_the_threats_of_its_scene_alone(table, visit):
    elsewhere = threads.create_thread(member=table.gm, title="Elsewhere")
    flood(table, "Attached", scenes=[table.scene.pk], cast=[table.characters["Vega"].persona_id])
    flood(table, "By its cast", cast=[table.characters["Vega"].persona_id])
    flood(table, "Far off", scenes=[elsewhere.pk])
    table.post("Vega", "I look.")
    gm = visit("GM")
    assert "Attached" not in queue_of(gm)
    table.post("Vega", "/act-under-fire", dice=[1, 1])
    queue = queue_of(gm)
    assert queue.count("Attached Hidden Next: Rain") == 1
    assert "By its cast" in queue
    assert "Far off" not in queue


@pytest.fixture
def reply(table, visit):
    gm = visit("GM")
    threat = flood(table, hidden=False, scenes=[table.scene.pk], custom_moves=[WADE])

    def send(to, key, text="It rains.", **more):
        return gm.post("desk_reply", table.scene.pk, text=text, key=key, advance=f"{threat.pk}-{to}", **more)

    return send


def test_a_reply_advances_a_clock_once(reply):
    reply(1, "a")
    reply(1, "a")
    assert (filled(), Post.objects.count()) == (1, 1)
    other_device = words(reply(1, "b", "It pours."))
    assert "is at 1 of 3" in other_device
    assert "It pours." in other_device
    assert (filled(), Post.objects.count()) == (1, 1)


def test_a_refused_reply_advances_nothing_and_keeps_its_tick(reply):
    page = reply(1, "a", "/harm @Nobody 2")
    assert page.status_code == 422
    assert filled() == 0
    assert " checked" in page.text.partition('name="advance"')[2].partition(">")[0]


def test_deleting_the_reply_takes_its_tick_back_unless_the_clock_was_set_by_hand(table, reply):
    sessions.start_session(member=table.gm, quietly=True)
    for to in (1, 2):
        reply(to, f"key{to}")
    first, second = Post.objects.order_by("pk")
    for _ in ("once", "and again"):
        threads.delete_post(member=table.gm, post_id=first.pk)
    assert filled() == 1
    assert "The flood: 1 of 3" not in recap_for(table.gm, Session.objects.get(ended_at=None)).clocks
    threats.set_clock(member=table.gm, threat_id=Threat.objects.get().pk, filled=3)
    threads.delete_post(member=table.gm, post_id=second.pk)
    assert filled() == 3


def test_a_reply_offers_a_threats_move_to_one_character(table, reply):
    reply(1, "a", offer=WADE.line, offer_to=table.characters["Vega"].pk)
    assert any("Wade in" in prompt.text for prompt in table.prompts("Vega"))
    assert not any("Wade in" in prompt.text for prompt in table.prompts("Rook"))


def test_the_desk_shows_only_the_most_pressing_clocks(table, visit):
    begun = flood(table, "Begun")
    threats.set_clock(member=table.gm, threat_id=begun.pk, filled=1)
    for number in range(7):
        flood(table, f"Idle {number}")
    desk = words(visit("GM").get("dashboard"))
    assert "Begun" in desk
    assert "Idle 0" not in desk
    assert "2 more in your prep" in desk


def test_the_desk_folds_a_crowd_of_open_scenes_but_keeps_the_one_in_play(table, visit):
    table.post("GM", "Dusk.")
    for number in range(10):
        threads.create_thread(member=table.gm, title=f"Scene {number}.")
    gm = visit("GM")
    queue = queue_of(gm)
    assert table.scene.title in queue
    assert "Scene 9." in queue
    assert "Scene 0." not in queue
    assert "Show the rest" in queue
    assert "Scene 0." in words(gm.get("dashboard", all=""))


def test_a_threats_links_are_each_readers_own_and_give_away_no_name(table, visit):
    sheets.create_character(member=table.gm, name="Lurker", kind="npc", hidden=True)
    prep = ThreatPrep(labels=["[[Lurker|Someone]] knocks"], custom_moves=[WADE._replace(miss="[[Lurker|It]] bites.")])
    fields = {"member": table.gm, "name": "The flood", "hidden": False, "prep": prep}
    with pytest.raises(Refusal, match="name before"):
        threats.save_threat(text="[[Lurker|Someone]] did it.", **fields)
    threat = threats.save_threat(text="<b> Ask [[Dremmer]].", notes="It was [[Lurker]].", **fields)
    threats.set_clock(member=table.gm, threat_id=threat.pk, filled=1)
    front_page = visit("Vega").get("campaign").text
    assert "&lt;b&gt; Ask <a" in front_page
    assert "Someone knocks" in front_page
    assert "Lurker" not in front_page
    assert threats_for(table.gm)[0].custom_moves[0].miss == "It bites."
    gm = visit("GM")
    for page in (gm.get("prep"), gm.send("clock_change", threat.pk, htmx=True, whole="", filled=2)):
        assert 'class="page-link">Lurker</a>' in page.text
