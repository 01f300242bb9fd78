"""The web server dies in mid-post, PostgreSQL goes away, and the disk fills."""

import json
import os
import resource
import signal
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import psycopg
import pytest
from django.db import OperationalError, connection, transaction

from campaigns.models import Campaign, Event
from moves.models import Roll
from tests.support.processes import kill, wait_for
from tests.support.site import postapoc
from tests.whole_site.faults.players import NO_ANSWER, SAVED, UNAVAILABLE, Player
from threads.models import Post

SET_A_TABLE = """
import json
from django.core.management import call_command
from tests.whole_site.faults.players import Player
from tests.support.table import Table
call_command("migrate", verbosity=0)
print(json.dumps(vars(Player.at(Table(), "Vega"))))
"""
# A mail that a fault cut short waits for its lease to run out.
END_LEASES = "UPDATE notifications_mail SET due_at = '2000-01-01 00:00:00' WHERE state = 'waiting'"
WHOLE_POSTS = """
SELECT part.text, (SELECT count(*) FROM moves_roll WHERE post_id = post.id)
FROM threads_post post LEFT JOIN threads_part part ON part.post_id = post.id ORDER BY post.position
"""


def player_on_own_site(data_dir, **variables):
    done = postapoc("shell", "-v0", "-c", SET_A_TABLE, data_dir=data_dir, **variables)
    assert done.returncode == 0, done.stderr
    return Player(**json.loads(done.stdout))


def first_words_and_rolls(database):
    return [(text.split()[0], rolls) for text, rolls in database.execute(WHOLE_POSTS).fetchall()]


def someone_is_writing():
    try:
        if connection.vendor == "sqlite":
            with closing(sqlite3.connect(connection.settings_dict["NAME"], timeout=0)) as database:
                database.execute("BEGIN IMMEDIATE")
        else:
            with transaction.atomic():
                list(Campaign.objects.select_for_update(nowait=True))
    except (sqlite3.OperationalError, OperationalError):
        return True
    return False


def test_killing_the_web_server_in_mid_post_loses_halves_and_repeats_nothing(table, site):
    web, vega = site("--web-only", POSTAPOC_RATE_LIMITS="off"), Player.at(table, "Vega")
    text, pids = "She runs.\n" + "/act-under-fire\n" * 5, web.pids("web")

    def post_until_cut_off():
        count = 0
        while (status := vega.post(web, text, token=f"post-{count}")[0]) == SAVED:
            count += 1
        return count, status

    def frozen_in_a_transaction():
        for pid in pids:
            os.kill(pid, signal.SIGSTOP)
        if someone_is_writing():
            return True
        for pid in pids:
            os.kill(pid, signal.SIGCONT)
        return False

    with ThreadPoolExecutor() as pool:
        posting = pool.submit(post_until_cut_off)
        try:
            wait_for(lambda: Post.objects.count() >= 2, "two posts")
            acknowledged_dice = dict(Roll.objects.values_list("pk", "total"))
            wait_for(frozen_in_a_transaction, "a post to be under way")
        finally:
            kill(pids)
        acknowledged, status = posting.result()
    assert status == NO_ANSWER

    vega.post_until_saved(web, text, token=f"post-{acknowledged}")
    assert vega.post(web, text, token="post-0")[0] == SAVED
    assert [(post.parts.count(), post.rolls.count()) for post in Post.objects.all()] == [(1, 5)] * (acknowledged + 1)
    assert Event.objects.filter(kind="post").count() == acknowledged + 1
    assert acknowledged_dice.items() <= dict(Roll.objects.values_list("pk", "total")).items()


def test_the_site_rides_out_a_crash_of_postgres(postgres, launch, smtp, tmp_path):
    vega = player_on_own_site(tmp_path, DATABASE_URL=postgres.url)
    web = launch("serve", DATABASE_URL=postgres.url, EMAIL_URL=smtp.url, POSTAPOC_RATE_LIMITS="off").wait_until_up()
    pids = web.pids()
    assert vega.post(web, "Before\n/roll 2d6")[0] == SAVED

    postgres.stop()
    with ThreadPoolExecutor() as pool:
        health = pool.submit(Player("", "", 0).send, web, "/healthz")
        status, page = vega.post(web, "During\n/roll 2d6", token="during")
    assert (status, health.result()[0]) == (UNAVAILABLE, UNAVAILABLE)
    assert "During\n/roll 2d6</textarea>" in page

    postgres.start()
    vega.post_until_saved(web, "During\n/roll 2d6", token="during")
    with psycopg.connect(postgres.url) as database:
        assert first_words_and_rolls(database) == [("Before", 1), ("During", 1)]

    def both_were_mailed():
        with psycopg.connect(postgres.url) as database:
            database.execute(END_LEASES)
        return smtp.find(containing="Before") and smtp.find(containing="During")

    wait_for(both_were_mailed, "the mail")
    assert web.pids() == pids


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="only Linux can limit another process's files")
def test_a_full_disk_refuses_posts_whole_and_is_recovered_from(launch, tmp_path):
    """No process of the site may write past a point in any file, which needs no right to mount a small disk."""
    vega = player_on_own_site(tmp_path)
    web = launch("serve", POSTAPOC_RATE_LIMITS="off").wait_until_up()

    def limit_files(size):
        for pid in (web.process.pid, *web.pids()):
            resource.prlimit(pid, resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))

    def text(number):
        return f"Post{number} {'dust ' * 4000}\n/roll 2d6"

    limit_files(2**20)
    for count in range(100):
        status, page = vega.post(web, text(count), token=f"post-{count}")
        if status != SAVED:
            break
    assert (count > 0, status) == (True, UNAVAILABLE)
    assert text(count) in page
    limit_files(0)
    assert vega.post(web, text(count), token=f"post-{count}")[0] == UNAVAILABLE
    assert "Post0" in vega.send(web, vega.compose_path.removesuffix("post/"))[1]

    limit_files(resource.RLIM_INFINITY)
    vega.post_until_saved(web, text(count), token=f"post-{count}")
    with closing(sqlite3.connect(tmp_path / "postapoc.sqlite3")) as database:
        assert database.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        assert first_words_and_rolls(database) == [(f"Post{number}", 1) for number in range(count + 1)]

    def last_post_was_mailed():
        with closing(sqlite3.connect(tmp_path / "postapoc.sqlite3", timeout=60)) as database, database:
            database.execute(END_LEASES)
        return any(f"Post{count} " in path.read_text() for path in tmp_path.glob("mail/*.eml"))

    wait_for(last_post_was_mailed, "the mail")
