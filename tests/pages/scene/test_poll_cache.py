"""A poll that is answered from the shared cache says just what the reader's own door would."""

import re

import pytest

from accounts.models import User
from campaigns import audiences
from campaigns.events import locked, record_event
from campaigns.models import Campaign, EventKind, Persona, Role
from pages.scene import poll_cache
from play import answers, personas, posts, rolls, sessions, threads, turns
from tests.support.pages import settled
from tests.support.visitor import Visitor
from threads.live import make_cursor, read_cursor


class Tabs:
    """An open tab for every kind of reader."""

    def __init__(self, table, monkeypatch):
        self.table = table
        self.monkeypatch = monkeypatch
        Campaign.objects.update(open_to_readers=True)
        table.seat("Watcher")
        table.seat("Sam", Role.PLAYER)
        self.readers = {who: Visitor(who, table) for who in ("Watcher", "Sam", "Vega", "Rook", "GM")}
        self.readers["a visitor"] = Visitor(None, table)
        self.readers["the GM as Vega"] = Visitor("GM", table)
        self.readers["the GM as Vega"].send("view_as", seat=table.member("Vega").seat)
        self.times_shared = 0
        share = poll_cache._as_told_to

        def count_and_share(*args):
            self.times_shared += 1
            return share(*args)

        monkeypatch.setattr(poll_cache, "_as_told_to", count_and_share)
        # The cache must not run out by chance between two readers.
        monkeypatch.setattr(poll_cache, "SHARED_SECONDS", 10**12)

    def answer(self, reader, cursor, thread):
        response = reader.get("poll", thread.pk, cursor=cursor, htmx=True)
        next_cursor = response.get("Live-Cursor") or re.search(r'data-cursor="(\w+)"', response.text)[1]
        return response.status_code, read_cursor(self.table.gm, next_cursor), settled(response.content)

    def compare(self, cursor, thread=None):
        thread = thread or self.table.scene
        for who, reader in self.readers.items():
            quick = self.answer(reader, cursor, thread)
            with self.monkeypatch.context() as patch:
                patch.setattr(poll_cache, "MOST_SHARED_EVENTS", 0)
                assert quick == self.answer(reader, cursor, thread), who

    def compare_after(self, *steps, thread=None):
        """After each step, for a tab that is up to date, and for one that was last told before the first step."""
        first_cursor = make_cursor(self.table.gm)
        for number, step in enumerate(steps):
            cursor = make_cursor(self.table.gm)
            step()
            self.compare(cursor, thread)
            if number:
                self.compare(first_cursor, thread)


@pytest.fixture
def tabs(table, monkeypatch):
    return Tabs(table, monkeypatch)


@pytest.mark.parametrize("secret", ["nothing", "the event", "the post"])
def test_every_kind_of_event(table, tabs, secret):
    """These are made by hand, so that a new kind is covered as soon as it exists."""
    audience = audiences.EVERYONE
    about_id = None
    if secret == "the event":
        audience = audiences.of_seats([table.member("Vega").seat])
    if secret == "the post":
        about_id = table.post("GM", "/w Vega Only you.").event_id

    for kind in EventKind:
        cursor = make_cursor(table.gm)
        with locked(table.campaign):
            place_id = table.scene.pk
            record_event(table.campaign, kind, actor=table.gm, place_id=place_id, audience=audience, about_id=about_id)
        tabs.compare(cursor)
    assert tabs.times_shared or secret == "the event"


def test_moves_and_their_prompts(table, tabs):
    tabs.compare_after(
        lambda: table.post("Vega", "/read-a-sitch", dice=[4, 3]),
        lambda: table.answer("Vega", picks=[1]),
        lambda: table.answer("GM", text="Under the ramp."),
        lambda: table.post("GM", "/call @Rook act-under-fire"),
        lambda: answers.pass_prompt(member=table.member("Rook"), prompt_id=table.prompts("Rook")[-1].id),
        lambda: table.post("Rook", "/seize-by-force @Dremmer", dice=[4, 4]),
        lambda: table.post("GM", "/undo oops"),
    )
    assert tabs.times_shared


def test_a_roll_that_is_nudged_and_voided(table, tabs):
    cursor = make_cursor(table.gm)
    roll = table.post("Vega", "/act-under-fire", dice=[3, 3]).rolls.get()
    tabs.compare_after(
        lambda: rolls.nudge(member=table.gm, roll_id=roll.pk, by=1),
        lambda: rolls.void(member=table.gm, roll_id=roll.pk, reason="Too soon."),
    )
    tabs.compare(cursor)
    assert tabs.times_shared


def test_changes_to_the_thread_and_the_campaign(table, tabs):
    def update(**changes):
        return lambda: threads.update_thread(member=table.gm, thread_id=table.scene.pk, **changes)

    rook = table.characters["Rook"]
    tabs.compare_after(
        lambda: table.post("GM", "And you?", up_next=[rook.pk]),
        lambda: turns.shelve(member=table.gm, character_id=rook.pk),
        lambda: threads.play_x_card(member=table.member("Vega"), thread_id=table.scene.pk),
        lambda: threads.resume_scene(member=table.gm, thread_id=table.scene.pk),
        update(title="The ramp", cast=[rook.persona_id]),
        lambda: sessions.end_session(member=table.gm),
        update(closed=True),
        update(limited=True),
    )
    assert tabs.times_shared


def test_secrets_that_are_written_and_revealed(table, tabs):
    cursor = make_cursor(table.gm)
    post = table.post("Vega", "Dusk. [private=GM]A glint.[/private]")
    for names in (["Rook"], []):
        to = [table.characters[name].persona_id for name in names]
        tabs.compare_after(lambda to=to: threads.reveal_part(member=table.gm, post_id=post.pk, number=1, to=to))
        tabs.compare(cursor)
    assert tabs.times_shared


def test_a_public_change_to_a_post_that_stays_private(table, tabs):
    """A private reply by mail holds nothing but a whisper. Its outer cover is lifted, and the whisper stays one."""
    vega = table.member("Vega")
    post = table.post("Vega", "[private=GM]Psst.[/private]", audience=audiences.of_seats([vega.seat]))
    tabs.compare_after(lambda: threads.reveal_part(member=vega, post_id=post.pk, number=0))


def test_hidden_speakers_and_posts_that_are_carried_on(table, tabs):
    Persona.objects.filter(name="Dremmer").update(hidden=True)
    cursor = make_cursor(table.gm)
    table.post("Dremmer", "A voice in the dark, @Sam.")
    post = table.post("Vega", "/act-under-fire", dice=[6, 6])
    tabs.compare_after(lambda: posts.carry_on(member=table.member("Vega"), post_id=post.pk, text="Made it."))
    tabs.compare(cursor)
    assert tabs.times_shared


def test_a_battle(make_table, monkeypatch):
    table = make_table(pack="wasteland-classic")
    tabs = Tabs(table, monkeypatch)
    Persona.objects.filter(name="Dremmer").update(hidden=True)
    tabs.compare_after(lambda: table.post("GM", "/battle start @Dremmer"), lambda: table.post("Vega", "Down!"))
    assert tabs.times_shared


@pytest.mark.parametrize("options", [{"kind": "talk"}, {"kind": "reference"}, {"limited": True}], ids=str)
def test_other_kinds_of_thread(table, tabs, options):
    cast = [table.characters["Vega"].persona_id]
    thread = threads.create_thread(member=table.gm, title="Aside", cast=cast, **options)
    tabs.compare_after(
        lambda: table.post("GM", "Here.", thread=thread), lambda: table.post("GM", "Elsewhere."), thread=thread
    )


def test_a_change_that_makes_no_event_shows_once_the_cache_has_run_out(table, tabs, monkeypatch):
    now = 0
    monkeypatch.setattr(poll_cache, "SHARED_SECONDS", 10)
    monkeypatch.setattr(poll_cache.time, "monotonic", lambda: now)
    cursor = make_cursor(table.gm)
    table.post("Vega", "Hello.")
    tabs.compare(cursor)
    personas.describe(member=table.gm, character_id=table.characters["Vega"].pk, name="Altair", colour="")
    now = 10
    tabs.compare(cursor)
    assert "Altair" in tabs.readers["Rook"].get("poll", table.scene.pk, cursor=cursor, htmx=True).text


def test_readers_who_differ_in_one_thing_share_no_drawing_that_shows_it(table, tabs):
    table.seat("Kim", Role.PLAYER)
    tabs.readers["Kim"] = Visitor("Kim", table)
    User.objects.filter(pk=table.user("Kim").pk).update(timezone="Asia/Tokyo")
    own = threads.create_thread(member=table.member("Sam"), title="Sam's", kind="talk")
    tabs.compare_after(
        lambda: threads.update_thread(member=table.gm, thread_id=own.pk, title="Still Sam's"),
        lambda: table.post("GM", "What time is it?", thread=own),
        thread=own,
    )
    assert tabs.times_shared
