"""Scheduled posts, and what a GM writes ahead."""

import sqlite3
from datetime import UTC, datetime, timedelta

import pytest
import time_machine
from django.core import mail
from django.db import OperationalError
from django.utils import timezone

from accounts.models import User
from archives.importer import import_archive
from archives.restore import _stop_scheduled_posts
from campaigns.models import Event
from campaigns.packs import builtin_version
from moves.models import Roll
from notifications import tasks
from play import later_posts, later_scenes, members, packs, threads
from play.later_posts import Wording
from play.pictures import add_picture
from rulebook.errors import Refusal
from tests.support.archives import archive_of, saved
from tests.support.pages import words
from tests.support.pictures import png
from tests.whole_site.leaks.readers import Reader
from threads import drafts, pictures
from threads.access import visible_posts
from threads.later_posts import LoveLetter
from threads.models import Draft, LaterPost, Post, Thread

NOON = datetime(2031, 3, 3, 12, tzinfo=UTC)
IN_AN_HOUR = "2031-03-03T13:00"
ERRAND = {"move": "The night run", "stat": "cool", "strong": "Clean | away.", "weak": "Seen.", "miss": "Caught."}


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    # Post ids follow the clock and never go back.
    monkeypatch.setattr("threads.models.posts._last_id", 0)
    with time_machine.travel(NOON, tick=True) as traveller:
        yield traveller


@pytest.fixture
def an_hour_on(clock):
    def run():
        clock.shift(timedelta(minutes=61))
        tasks.post_scheduled()

    return run


def schedule(visitor, text="I wait.", due=IN_AN_HOUR, **more):
    return visitor.compose(text, **{"do": "later", "due": due, "token": "form"} | more)


def test_it_is_posted_once_with_its_move_at_the_writers_own_time(table, visit, clock, dice):
    User.objects.filter(pk=table.user("Vega").pk).update(timezone="Asia/Tokyo")
    vega = visit("Vega")
    pick = {"do": "move:seize-by-force", "target": table.characters["Dremmer"].key}
    events = Event.objects.count()
    for _ in range(2):
        assert schedule(vega, due="2031-03-03T22:00", pick=pick).status_code == 302
    assert LaterPost.objects.get().due_at == NOON + timedelta(hours=1)
    assert "Scheduled for Mon 3 Mar, 22:00" in words(vega.thread())
    tasks.post_scheduled()
    assert Event.objects.count() == events

    persona = table.characters["Dremmer"].persona
    persona.name = "Old Dremmer"
    persona.save()
    dice(5, 4)
    clock.shift(timedelta(minutes=61))
    tasks.post_scheduled()
    tasks.post_scheduled()
    assert Post.objects.get().persona.name == "Vega"
    assert Roll.objects.get(move_id="seize-by-force").total == 11
    assert not LaterPost.objects.exists()


def test_a_worker_that_dies_part_way_leaves_it_for_the_next(table, visit, an_hour_on, monkeypatch):
    schedule(visit("Vega"), "/roll 2d6")

    def die(self):
        raise OperationalError

    with monkeypatch.context() as patched, pytest.raises(OperationalError):
        patched.setattr(LaterPost, "delete", die)
        an_hour_on()
    assert not Roll.objects.exists()
    tasks.post_scheduled()
    assert Roll.objects.count() == 1


def test_it_keeps_who_is_up_next_and_leaves_a_new_draft_alone(table, visit, an_hour_on):
    gm = visit("GM")
    drafts.save_draft(table.gm, table.scene, text="Dusk.")
    schedule(gm, "Dusk.", up_next=[table.characters["Rook"].pk], do="post")
    assert not Draft.objects.exists()
    assert not table.prompts("Rook")
    drafts.save_draft(table.gm, table.scene, text="Something else.")
    an_hour_on()
    assert [prompt.kind for prompt in table.prompts("Rook")] == ["turn"]
    assert Draft.objects.get().text == "Something else."


def test_mistakes_are_refused_at_once(table, visit):
    User.objects.filter(pk=table.user("Vega").pk).update(timezone="Europe/London")
    vega = visit("Vega")
    mistakes = [
        ("Hi.", "", "Choose the day"),
        ("Hi.", "soon", "Give a day and a time"),
        ("Hi.", "0001-01-01T00:00", "Give a day and a time"),
        ("Hi.", "2031-03-03T11:00", "has passed"),
        ("Hi.", "2033-03-03T11:00", "a year ahead"),
        ("Hi.", "2031-03-30T01:30", "clocks go forward"),
        (" ", IN_AN_HOUR, "nothing to keep"),
        ("/harm @Nobody 2", IN_AN_HOUR, "Nobody"),
        ("/x", IN_AN_HOUR, "X-card"),
    ]
    for text, due, reason in mistakes:
        response = schedule(vega, text, due, htmx=True)
        assert response.status_code == 422
        assert reason in words(response)
    assert not LaterPost.objects.exists()
    assert not Thread.objects.filter(paused=True).exists()


def switch_to_another_game(table):
    version = builtin_version("delvers")
    packs.switch_pack(member=table.gm, version=version, consent=packs.preview_switch(table.gm, version).consent)


SETBACKS = {
    "is closed": lambda table: threads.update_thread(member=table.gm, thread_id=table.scene.pk, closed=True),
    "is paused": lambda table: threads.pause_scene(table.scene),
    "has died": lambda table: table.post("GM", "/set @Vega dead=yes"),
    "rules have changed": switch_to_another_game,
}


@pytest.mark.parametrize("reason", SETBACKS)
def test_one_that_is_refused_comes_back_as_a_draft_and_its_writer_is_told(table, visit, an_hour_on, reason):
    vega = visit("Vega")
    schedule(vega, "I wait.\n/read-a-sitch")
    SETBACKS[reason](table)
    an_hour_on()
    draft = Draft.objects.get()
    assert (draft.text, draft.persona.name) == ("I wait.\n/read-a-sitch", "Vega")
    assert reason in draft.refusal
    assert draft.refusal in words(vega.thread())
    assert not Post.objects.filter(author=draft.member).exists()
    tasks.deliver()
    [told] = [message for message in mail.outbox if "was not posted" in message.subject]
    assert told.to == [vega.user.email]
    assert "I wait." in told.body


def test_it_never_comes_back_over_another_draft(table, visit, an_hour_on):
    vega = visit("Vega")
    schedule(vega)
    drafts.save_draft(table.member("Vega"), table.scene, text="Newer.")
    threads.pause_scene(table.scene)
    an_hour_on()
    assert Draft.objects.get().text == "Newer."
    assert "is paused" in vega.read("later")
    threads.resume_scene(member=table.gm, thread_id=table.scene.pk)
    vega.open("later_post", LaterPost.objects.get().key).press("Post now")
    assert Post.objects.get().parts.get().text == "I wait."


def test_it_stays_with_a_writer_who_was_taken_out_of_the_scene_or_has_left(table, visit, an_hour_on):
    for who in ("Vega", "Rook"):
        schedule(visit(who))
    threads.update_thread(member=table.gm, thread_id=table.scene.pk, title="HUSHED", cast=[], limited=True)
    members.leave(member=table.member("Rook"))
    an_hour_on()
    assert not Post.objects.exists()
    assert LaterPost.objects.filter(due_at=None).count() == 2
    listed = visit("Vega").read("later")
    assert "no longer in the thread" in listed
    assert "HUSHED" not in listed


def test_it_can_be_changed_unscheduled_and_discarded_by_its_writer_alone(table, visit):
    vega = visit("Vega")
    schedule(vega, pick={"do": "move:read-a-sitch"})
    key = LaterPost.objects.get().key
    assert visit("GM").status_of("later_post", key) == 404
    stale = visit("Vega").open("later_post", key)
    vega.open("later_post", key).press("Save", {"text": "I run.", "due_at": "2031-03-04T08:00"})
    assert "Tue 4 Mar, 08:00" in vega.text
    assert "Both texts are here" in stale.press("Save", {"text": "I hide."}).text
    vega.open("later_post", key).press("Unschedule")
    draft = Draft.objects.get()
    assert (draft.text, draft.move["do"]) == ("I run.", ["move:read-a-sitch"])
    schedule(vega, "Again.")
    vega.open("later_post", LaterPost.objects.get().key).press("Discard")
    assert not LaterPost.objects.exists()


def test_an_edit_that_comes_too_late_is_handed_back(table, visit, an_hour_on):
    vega = visit("Vega")
    schedule(vega)
    vega.open("later_post", LaterPost.objects.get().key)
    an_hour_on()
    vega.press("Save", {"text": "Second thoughts."})
    assert "posted already" in vega.text
    assert "Second thoughts." in vega.text
    assert Post.objects.count() == 1


def test_an_imported_copy_keeps_it_and_posts_nothing(table, visit, an_hour_on, tmp_path):
    schedule(visit("GM"), "Dusk.", pick={"do": "roll", "dice": "2d6"})
    heir = import_archive(table.user("Rook"), saved(tmp_path, archive_of(table.gm)))
    an_hour_on()
    assert not visible_posts(heir).exists()
    assert later_posts.post_now(member=heir, key=LaterPost.objects.get().key).rolls.count() == 1


def test_a_restored_backup_posts_nothing(table, visit, tmp_path):
    with sqlite3.connect(tmp_path / "copy") as copy:
        copy.execute(f"CREATE TABLE {LaterPost._meta.db_table} AS SELECT '2031-03-03 13:00:00' AS due_at")
    _stop_scheduled_posts(tmp_path / "copy")
    [(due_at,)] = copy.execute(f"SELECT due_at FROM {LaterPost._meta.db_table}")
    copy.close()
    schedule(visit("Vega"))
    LaterPost.objects.update(due_at=timezone.make_aware(datetime.fromisoformat(due_at)))
    tasks.post_scheduled()
    assert "restored from a backup" in Draft.objects.get().refusal


def test_a_private_love_letter_reaches_one_player_who_then_owes_its_move(table, visit, clock):
    picture = add_picture(table.gm, png("red"))
    letter = {"to": table.characters["Vega"].key, "private": "on", "text": f"Dear heart {picture.markup}", **ERRAND}
    gm = visit("GM").open("later_new", letter="")
    assert "Say what happens on a miss" in gm.press("Save", letter | {"miss": ""}).text
    gm.press("Preview", letter)
    assert "A letter to" in gm.text
    assert f"<bdi>{ERRAND['miss']}</bdi>" in gm.text
    gm.press("Save")
    assert not Roll.objects.exists()
    clock.shift(pictures.KEPT_UNUSED * 2)
    assert pictures.discard_unused() == 0
    assert visit("Vega").status_of("picture", picture.token) == 404
    for kind in ("html", "markdown"):
        assert b"Dear heart" in Reader("GM", table).download(kind)

    gm = visit("GM").open("later_post", LaterPost.objects.get().key)
    assert "Choose the thread" in gm.press("Post now").text
    gm.press("Post now", {"thread_id": table.scene.pk})
    [owed] = table.prompts("Vega")
    assert (owed.kind, owed.optional, owed.title) == ("call", False, "The night run")
    assert visit("Vega").status_of("picture", picture.token) == 200
    assert visit("Rook").status_of("picture", picture.token) == 404
    assert not visible_posts(table.member("Rook")).exists()
    table.answer("Vega", dice=[6, 6])
    assert "Clean / away." in words(visit("Vega").thread())
    assert not visible_posts(table.member("Rook")).exists()


def test_a_letter_is_refused_in_a_scene_that_its_reader_is_not_in(table):
    aside = threads.create_thread(member=table.gm, title="Aside", limited=True)
    wording = Wording("Dear.", thread_id=aside.pk, letter=LoveLetter(to=table.characters["Vega"].key))
    later_posts.write_ahead(member=table.gm, key="k", wording=wording)
    with pytest.raises(Refusal, match="Vega is not in"):
        later_posts.post_now(member=table.gm, key="k")


def test_a_scene_is_previewed_with_no_dice_and_opened_whole_and_once(table, visit, dice):
    vega = table.characters["Vega"].persona_id
    gm = visit("GM").open("later_scene_new")
    gm.press("Save, and write its posts", {"title": "The ford", "note": "Dawn.", "cast": [vega], "limited": "on"})
    address = gm.address
    key = address.split("/")[-2]
    dremmer = table.characters["Dremmer"].persona_id
    gm.open("later_new", scene=key).press("Save", {"text": "Halt, [[1d6]] of you.", "persona_id": dremmer})
    gm.open("later_new", scene=key).press("Save", {"text": "/harm @Tum 1"})
    threads_before = Thread.objects.count()
    dice(2)
    assert "it would be refused" in gm.press("Preview").text
    assert "Halt," in gm.text
    assert gm.press("Open the scene").status == 422
    assert Thread.objects.count() == threads_before

    LaterPost.objects.filter(text__startswith="/harm").update(text="What do you do?")
    gm.press("Open the scene")
    scene = later_scenes.open_scene(member=table.gm, key=key)
    assert Thread.objects.count() == threads_before + 1
    assert (scene.note, scene.is_limited, scene.cast.get(name="Vega").pk) == ("Dawn.", True, vega)
    assert [post.persona_id for post in scene.posts.order_by("position")] == [dremmer, None]
    assert Roll.objects.get().total == 2
    assert not LaterPost.objects.exists()
