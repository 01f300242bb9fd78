"""A poll takes short cuts: shared rows and a quick sign-in check. Neither may change what it answers."""

import gzip
import re
from datetime import timedelta

import pytest
from django.contrib.sessions.models import Session
from django.test import Client
from django.utils import timezone

from accounts.models import User
from campaigns.models import Campaign, Member, Persona, Role
from moves.models import Roll
from pages.scene import poll_cache
from play import posts, rolls, threads
from rulebook.dice import FixedDice
from tests.support.pages import attribute, settled
from tests.support.queries import queries
from threads.live import make_cursor

pytestmark = pytest.mark.usefixtures("compiled_or_not")


def poll(visitor, cursor, thread=None):
    return visitor.get("poll", (thread or visitor.table.scene).pk, cursor=cursor, htmx=True)


def test_each_reader_gets_what_their_own_door_would_have_given(table, visit, monkeypatch):
    table.seat("Watcher")
    readers = {who: visit(who) for who in ("Watcher", "Vega", "Rook", "GM")}
    vega, ids = table.member("Vega"), {name: one.pk for name, one in table.characters.items()}
    Persona.objects.filter(name="Vega").update(languages=["Elvish"])
    table.post("Vega", "/read-a-sitch", dice=[4, 4])
    older = table.post("Vega", "Before. [private=Rook]Between us.[/private]\n/act-under-fire", dice=[3, 3])

    def edited(text):
        return lambda: threads.edit_post(member=vega, post_id=table.post("Vega", "Plain.").pk, text=text)

    steps = [
        lambda: rolls.nudge(member=table.gm, roll_id=older.rolls.get().pk, by=1),
        lambda: table.post("Rook", "Look, @Vega."),
        lambda: table.post("GM", "And you?", up_next=[ids["Rook"]]),
        lambda: table.post("Rook", "/seize-by-force @Dremmer", dice=[4, 4]),
        lambda: table.post("Vega", "/act-under-fire", dice=[3, 3]),
        lambda: table.post("GM", "Dusk. [private=Vega]A glint.[/private] [language=Elvish]Run.[/language]"),
        lambda: table.post("GM", "/w Rook Only you."),
        lambda: table.post("Rook", "Quietly.\n/gmroll 2d6", dice=[1, 2]),
        lambda: posts.publish(member=table.gm, thread_id=table.scene.pk, text="/harm @Rook 2", dice=FixedDice(5)),
        edited("[private=GM]Plain.[/private] Less so."),
        lambda: threads.delete_post(member=vega, post_id=table.post("Vega", "Oops.").pk),
    ]
    shared, share = [], poll_cache._as_told_to
    monkeypatch.setattr(poll_cache, "_as_told_to", lambda *args: shared.append(args) or share(*args))
    for step in steps:
        cursor = make_cursor(table.gm)
        step()
        for who, reader in readers.items():
            quick = settled(poll(reader, cursor).content)
            with monkeypatch.context() as patch:
                patch.setattr(poll_cache, "MOST_SHARED_EVENTS", 0)
                assert quick == settled(poll(reader, cursor).content), who
    assert len(shared) >= 15


def test_what_is_shared_is_not_given_out_once_the_post_has_changed(table, visit):
    cursor, rook = make_cursor(table.gm), visit("Rook")
    post = table.post("Vega", "The key is under the mat.")
    assert "under the mat" in poll(rook, cursor).text
    threads.edit_post(
        member=table.member("Vega"), post_id=post.pk, text="The key [private=GM]is under the mat[/private]"
    )
    assert "The key" in poll(rook, cursor).text and "under the mat" not in poll(rook, cursor).text


def test_a_limited_scene_is_polled_through_its_readers_own_doors(table, visit):
    aside = threads.create_thread(
        member=table.gm, title="Aside", cast=[table.characters["Vega"].persona_id], limited=True
    )
    cursor = make_cursor(table.gm)
    table.post("GM", "Just us.", thread=aside)
    assert "Just us." in poll(visit("Vega"), cursor, aside).text
    assert poll(visit("Rook"), cursor, aside).status_code == 204


def test_news_that_another_tab_has_fetched_takes_one_query(table, visit, monkeypatch):
    monkeypatch.setattr(poll_cache, "SHARED_SECONDS", 10**12)
    table.seat("Sam", Role.PLAYER)
    cursor, sam = make_cursor(table.gm), visit("Sam")
    table.post("Vega", "/act-under-fire", dice=[3, 3])
    poll(visit("Rook"), cursor)
    seat = table.member("Sam").seat
    assert queries(lambda: sam.get("poll", table.scene.pk, cursor=cursor, seat=seat, htmx=True)) == 1


def test_readers_who_are_shown_the_same_get_the_same_bytes(table, visit):
    cursor, vega, rook = make_cursor(table.gm), visit("Vega"), visit("Rook")
    table.post("GM", "Dusk.")
    plain = poll(vega, cursor).content
    address = f"{vega.url('poll', table.scene.pk)}?cursor={cursor}"
    # A plain client, since a visitor's reads every answer as text.
    browser, answers = Client(headers={"Accept-Encoding": "gzip"}), []
    for reader in (vega, rook):
        browser.cookies = reader.client.cookies
        answers.append(browser.get(address))
    first, second = answers
    assert first.content == second.content and gzip.decompress(second.content) == plain


def test_asking_twice_does_not_tell_whether_there_was_a_whisper_between(table, visit):
    cursor, rook = make_cursor(table.gm), visit("Rook")
    table.post("GM", "Dusk.")

    def is_told_the_same(cursor, between):
        first = attribute(poll(rook, cursor), "data-cursor")
        between()
        return first == attribute(poll(rook, cursor), "data-cursor")

    for sent in (cursor, "unreadable"):
        after_nothing = is_told_the_same(sent, lambda: None)
        assert is_told_the_same(sent, lambda: table.post("GM", "/w Vega Only you.")) == after_nothing


def test_a_poll_names_the_wait_until_the_next(table, visit):
    assert int(poll(visit("Vega"), make_cursor(table.gm))["Live-Wait"]) >= 2500


@pytest.mark.parametrize(
    "end",
    [
        lambda user: User.objects.filter(pk=user.pk).update(is_active=False),
        lambda user: User.objects.filter(pk=user.pk).update(password="another"),
        lambda user: Session.objects.update(expire_date=timezone.now() - timedelta(seconds=1)),
        lambda user: Session.objects.update(session_data="damaged"),
        lambda user: Session.objects.all().delete(),
    ],
    ids=["suspended", "new password", "expired", "damaged", "signed out"],
)
def test_a_session_that_has_ended_polls_no_more(table, visit, end):
    cursor, vega = make_cursor(table.gm), visit("Vega")
    table.post("Rook", "Still there?")
    assert poll(vega, cursor).status_code == 200
    end(table.user("Vega"))
    assert poll(vega, cursor).status_code == 401
    assert vega.send("thread_read", table.scene.pk, cursor=cursor, htmx=True).status_code == 401


def test_someone_who_has_left_polls_no_more(table, visit):
    cursor, vega = make_cursor(table.gm), visit("Vega")
    table.post("Rook", "Still there?")
    assert poll(vega, cursor).status_code == 200
    Member.objects.filter(user=table.user("Vega")).update(left_at=timezone.now())
    assert poll(vega, cursor).status_code == 404


def test_a_tab_waits_while_its_browser_is_someone_else_s(table, visit):
    Campaign.objects.update(open_to_readers=True)
    gm, vega, rook, scene = visit("GM"), visit("Vega"), visit("Rook"), table.scene.pk
    cursor = make_cursor(table.gm)
    table.post("Rook", "Dusk.")

    def asks(reader, who):
        return reader.get("poll", scene, cursor=cursor, seat=table.member(who).seat, htmx=True).status_code

    assert (asks(gm, "GM"), asks(vega, "Vega"), asks(rook, "Vega")) == (200, 200, 409)
    receipt = rook.send("thread_read", scene, cursor=cursor, seat=table.member("Vega").seat, htmx=True)
    assert receipt.status_code == 409
    gm.send("view_as", seat=table.member("Vega").seat)
    assert (asks(gm, "GM"), asks(gm, "Vega")) == (409, 200)
    Member.objects.filter(user=table.user("Rook")).update(left_at=timezone.now())
    assert asks(rook, "Rook") == 404
    Session.objects.all().delete()
    assert asks(vega, "Vega") == 401


def test_a_new_post_comes_with_the_rolls_that_the_reader_can_still_help(table, visit):
    def still_open(who):
        return re.search(r'data-open-rolls="(.*?)"', poll(visit(who), cursor).text)[1].split()

    cursor = make_cursor(table.gm)
    table.post("Vega", "/act-under-fire", dice=[3, 3])
    table.post("Rook", "/w GM Quietly.\n\n[private=GM]\n/act-under-fire\n[/private]", dice=[3, 3])
    public, secret = (str(pk) for pk in Roll.objects.filter(is_open=True).order_by("pk").values_list("pk", flat=True))
    assert (still_open("Vega"), still_open("Rook")) == ([public], [public, secret])
    table.post("GM", "The moment passes.")
    assert still_open("Vega") == []


def test_a_call_that_an_undo_opens_again_reaches_open_tabs(table, visit):
    call = table.post("GM", "/call @Vega read-a-sitch")
    table.post("Vega", "/read-a-sitch", dice=[4, 4])
    cursor = make_cursor(table.gm)
    table.post("GM", "/undo oops")
    assert f'id="post-{call.pk}"' in poll(visit("Vega"), cursor).text
