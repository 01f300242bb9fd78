from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from django.utils import timezone

from accounts.models import User
from campaigns.models import Campaign
from play import answers, turns


def heard(postbox, clock, days, containing):
    """(day, who) for each mail with these words, a day at a time."""
    found = []
    for day in range(1, days + 1):
        clock.forward(days=1, minutes=1)
        for who, messages in postbox.tick().items():
            found += [(day, who) for message in messages if containing in message.body]
    return found


@pytest.fixture
def up_next(table, postbox):
    """Rook owes a post, and has been told. The pace is two days."""
    table.post("GM", "What now?", up_next=[table.characters["Rook"].pk])
    postbox.tick()
    return table.prompts("Rook")[0]


def test_two_reminders_and_then_the_gm_is_told(postbox, clock, up_next):
    assert heard(postbox, clock, 12, "") == [(2, "Rook"), (4, "Rook"), (6, "GM")]


def test_answering_ends_the_reminders(table, postbox, clock, up_next):
    answers.pass_prompt(member=table.member("Rook"), prompt_id=up_next.id)
    assert heard(postbox, clock, 7, "") == []


def test_the_wait_starts_again_after_time_away(table, postbox, clock, up_next):
    clock.move_to((timezone.now() + timedelta(days=1)).replace(hour=0, minute=0))
    turns.set_away(member=table.member("Rook"), start=None, until=timezone.now().date() + timedelta(days=4))
    assert heard(postbox, clock, 8, "") == [(7, "Rook")]


@pytest.mark.parametrize("days_away", [3, 20])
def test_the_wait_starts_again_when_an_absence_is_cleared(table, postbox, clock, up_next, days_away):
    clock.move_to((timezone.now() + timedelta(days=1)).replace(hour=12))
    turns.set_away(member=table.member("Rook"), start=None, until=timezone.now().date() + timedelta(days=days_away))
    clock.forward(days=4)
    for _ in range(2):
        turns.set_away(member=table.member("Rook"), start=None, until=None)
        assert postbox.tick() == {}
    assert heard(postbox, clock, 2, "A reminder") == [(2, "Rook")]


def test_calling_off_a_future_absence_does_not_put_reminders_off(table, postbox, clock, up_next):
    clock.forward(days=1)
    next_month = timezone.now().date() + timedelta(days=30)
    turns.set_away(member=table.member("Rook"), start=next_month, until=next_month)
    turns.set_away(member=table.member("Rook"), start=None, until=None)
    assert heard(postbox, clock, 1, "A reminder") == [(1, "Rook")]


def test_a_shelved_character_is_not_chased_until_back(table, postbox, clock, up_next):
    turns.shelve(member=table.gm, character_id=table.characters["Rook"].pk)
    assert heard(postbox, clock, 7, "") == []
    turns.shelve(member=table.gm, character_id=table.characters["Rook"].pk, shelved=False)
    assert "Rook is up next." in postbox.one_for("Rook").body
    assert heard(postbox, clock, 2, "A reminder") == [(2, "Rook")]


def test_a_nudge_is_mailed_once_even_to_a_digest_reader(table, postbox, up_next):
    postbox.choose("Rook", "digest")
    answers.nudge_prompt(member=table.gm, prompt_id=up_next.id)
    assert "nudged" in postbox.one_for("Rook").body
    assert postbox.tick() == {}


def test_players_are_told_once_when_the_gm_goes_quiet(table, postbox, clock):
    table.post("Vega", "/act-under-fire", dice=[1, 1])
    postbox.tick()
    assert heard(postbox, clock, 5, "A reminder") == [(2, "GM"), (4, "GM")]
    assert heard(postbox, clock, 6, "gone quiet") == [(1, "Vega"), (1, "Rook")]


def test_a_gm_who_is_away_or_not_waited_on_is_not_quiet(table, postbox, clock):
    table.post("GM", "Over to you.")
    assert heard(postbox, clock, 7, "gone quiet") == []
    table.post("Vega", "Done.")
    turns.set_away(member=table.gm, start=None, until=timezone.now().date() + timedelta(days=9))
    assert heard(postbox, clock, 8, "gone quiet") == []


def test_the_gm_is_told_once_of_a_long_session(postbox, clock):
    Campaign.objects.update(session_days=3)
    assert heard(postbox, clock, 5, "has run for 3 days") == [(3, "GM")]


def test_a_session_can_be_measured_in_posts(table, postbox):
    Campaign.objects.update(session_posts=2)
    table.post("GM", "One.")
    assert "GM" not in postbox.tick()
    table.post("GM", "Two.")
    assert "has reached the 2 posts" in postbox.one_for("GM").body


@pytest.mark.parametrize(
    ("start", "hour", "expected"),
    [
        (datetime(2041, 3, 29, 22, tzinfo=UTC), 8, ["30 08:00", "31 08:00"]),
        # 02:00 doesn't come on 31 March, and comes twice on 27 October.
        (datetime(2041, 3, 29, 22, tzinfo=UTC), 2, ["30 02:00", "31 03:00"]),
        (datetime(2041, 10, 25, 21, tzinfo=UTC), 2, ["26 02:00", "27 02:00"]),
    ],
)
def test_a_digest_comes_once_a_day_across_clock_changes(table, postbox, clock, start, hour, expected):
    clock.move_to(start)
    User.objects.update(timezone="Europe/Berlin")
    postbox.choose("Vega", "none")
    postbox.choose("Rook", "digest", hour=hour)
    times = []
    for _ in range(20):
        table.post("GM", "Time passes.")
        times += [
            f"{timezone.now().astimezone(ZoneInfo('Europe/Berlin')):%d %H:%M}" for _ in postbox.tick().get("Rook", [])
        ]
        # Hour by hour through the night, and then on to the next.
        hours = 16 if timezone.now().hour == 7 else 1
        clock.move_to(timezone.now().replace(minute=0, second=0) + timedelta(hours=hours))
    assert times == expected


def test_a_digest_links_each_thing_owed_takes_no_reply_and_does_not_nag(table, postbox, clock):
    Campaign.objects.update(pace_days=30)
    clock.move_to((timezone.now() + timedelta(days=1)).replace(hour=12))
    postbox.choose("Rook", "digest")
    table.post("GM", "What now?", up_next=[table.characters["Rook"].pk])
    assert "Rook" not in postbox.tick()
    clock.forward(days=1)
    digest = postbox.one_for("Rook")
    assert "What now?" in digest.body
    assert "/mail/answer/" in digest.body
    assert not digest.reply_to
    assert heard(postbox, clock, 2, "") == []


def test_a_reminder_to_post_holds_the_post_that_asked(clock, table, postbox):
    table.post("GM", "The gate swings open.", up_next=[table.characters["Vega"].pk])
    postbox.tick()
    clock.forward(days=table.campaign.pace_days, minutes=1)
    body = postbox.one_for("Vega").body
    assert "A reminder" in body
    assert "The gate swings open." in body


def test_a_digest_readers_reminders_come_in_the_digest(table, postbox, clock, up_next):
    postbox.choose("Rook", "digest", hour=0)
    subjects = []
    for _ in range(9):
        clock.forward(days=1, minutes=1)
        for message in postbox.tick().get("Rook", []):
            assert "A reminder" in message.body
            assert "Rook is up next." in message.body
            subjects.append(message.subject)
    assert subjects == [f"[{table.campaign.name}] Your daily digest"] * 2


@pytest.mark.parametrize(("mode", "times"), [("at-once", 1), ("owed", 1), ("none", 0)])
def test_leaving_the_digest_sends_what_was_gathered(table, postbox, mode, times):
    postbox.choose("Rook", "digest", hour=0)
    table.post("GM", "Gathered.")
    assert "Rook" not in postbox.tick()
    postbox.choose("Rook", mode)
    table.post("GM", "Well?", up_next=[table.characters["Rook"].pk])
    bodies = "".join(message.body for message in postbox.tick().get("Rook", []))
    assert bodies.count("Gathered.") == bodies.count("Well?") == times
