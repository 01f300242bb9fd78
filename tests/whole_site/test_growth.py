"""Sessions, the worker and downloads make as many queries in a large campaign as in a small one."""

import io

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from archives.book import contents
from archives.transfer_worker import WRITERS
from campaigns.models import Campaign, Event, EventKind, Role
from moves.models import Roll
from notifications import collector
from notifications.letters.summaries import digest
from notifications.models import AlertSettings, Mail, Webhook
from play import sessions, sheets, threads, world


def count(action):
    with CaptureQueriesContext(connection) as made:
        action()
    return len(made)


def join(table, *names):
    for name in names:
        table.characters[name] = sheets.create_character(member=table.seat(name, Role.PLAYER), name=name)


def play(table, *names):
    """For each name an NPC, a page and a scene. Vega is named there, and a roll leaves Rook something to pick."""
    for name in names:
        npc = sheets.create_character(member=table.gm, name=f"Old {name}", kind="npc")
        world.create_page(member=table.gm, name=f"{name} Hill", group="places", text=f"Home to [[Old {name}]].")
        cast = [npc.persona_id, *(character.persona_id for character in table.characters.values())]
        scene = threads.create_thread(member=table.gm, title=f"At {name} Hill", cast=cast)
        table.post("Rook", f"@Vega, to [[{name} Hill]]. [private=Vega]Go.[/private]\n/read-a-sitch", [4, 3], scene)


def test_ending_and_starting_a_session(table):
    def turn_over():
        ending = count(lambda: sessions.end_session(member=table.gm))
        return ending, count(lambda: sessions.start_session(member=table.gm))

    # Each second time, the questions of the first are there to lapse.
    turn_over()
    few = turn_over()
    join(table, "Ash", "Bex", "Cole")
    play(table, "Ash", "Bex")
    turn_over()
    assert turn_over() == few


def test_cards_that_are_stored_together_keep_their_causes_and_their_order(table):
    ended = sessions.end_session(member=table.gm)
    rolls = list(Roll.objects.filter(event__seq__gt=ended.start_seq).order_by("pk"))
    assert len(rolls) > 1
    assert {roll.event.cause.kind for roll in rolls} == {EventKind.SESSION_END}
    assert all(roll.outcome.cause == roll.event for roll in rolls)
    numbers = list(Event.objects.order_by("pk").values_list("seq", flat=True))
    assert numbers == list(range(1, ended.end_seq + 1))


def test_collecting_mail_pushes_pings_and_inbox_notes(table, push_service):
    def alert(*names):
        for name in names:
            push_service.phone_of(table, name)
            AlertSettings.objects.create(user=table.user(name), pushes_posts=True, discord_id=str(table.user(name).pk))

    def collect_after_play(*names):
        collector.collect()
        play(table, *names)
        sessions.end_session(member=table.gm)
        sessions.start_session(member=table.gm)
        return count(collector.collect)

    Webhook.objects.create(campaign=table.campaign, path="12/token")
    alert("Vega", "Rook")
    collect_after_play("First")
    few = collect_after_play("Second")
    join(table, "Ash", "Bex")
    alert("Ash", "Bex")
    assert collect_after_play("Third", "Fourth") == few
    theirs = set(Mail.objects.filter(member=table.member("Bex")).values_list("kind", flat=True))
    assert theirs >= {"news", "recap", "push", "discord-ping"}


def test_a_digest(table):
    def write():
        row = Mail(upto_seq=Campaign.objects.get().last_seq)
        letters.append(digest(row, table.member("Vega")))

    letters = []
    play(table, "Ash")
    write()
    few = count(write)
    play(table, "Bex", "Cole", "Dov")
    assert count(write) == few
    assert [len(letter.scenes) for letter in letters] == [1, 1, 4]


def test_downloads(table):
    def counts():
        return {kind: count(lambda write=write: write(table.gm, io.BytesIO())) for kind, write in WRITERS.items()}

    play(table, "Ash")
    sessions.end_session(member=table.gm)
    few = counts()
    join(table, "Bex", "Cole")
    for name in ("Bex", "Cole", "Dov"):
        sessions.start_session(member=table.gm)
        play(table, name)
        sessions.end_session(member=table.gm)
    assert counts() == few


@pytest.mark.parametrize("at_once", [1, 2, 100])
def test_a_batch_that_runs_on_into_other_threads_keeps_each_post_in_its_own(table, monkeypatch, at_once):
    monkeypatch.setattr(contents, "POSTS_AT_ONCE", at_once)
    other = threads.create_thread(member=table.gm, title="Elsewhere")
    posts = [table.post("GM", f"Post {number}.", thread=(table.scene, other)[number % 2]) for number in range(5)]
    book = contents.Book(table.gm, lambda done, total: None)
    read = {chapter.thread: [post.view.id for post in book.entries(chapter)] for chapter in book.chapters}
    assert read[table.scene] == [post.pk for post in posts[::2]]
    assert read[other] == [post.pk for post in posts[1::2]]
