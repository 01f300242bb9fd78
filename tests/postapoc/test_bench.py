"""That the benchmark seeds what it says and reports every case. Its times are not tested."""

import os
import re

import pytest
from django.core.management import CommandError, call_command
from django.db import connection

from campaigns.models import Campaign
from campaigns.packs import pack_of
from postapoc.bench.sample_data import seed
from postapoc.bench.wide_data import Size, seed_wide
from tests.support.site import postapoc
from threads.markup import fill_text
from threads.models import Part, Post, Thread, WorldPage
from threads.search_words import words_of

CASES = ["thread-first", "thread-last", "dashboard", "home", "search", "poll", "post-move"]
WIDE_CASES = ["front", "cast", "sheet", "rules", "picker", "world", "inbox", "dashboard", "search", "post"]


def test_the_long_thread_is_as_described(db):
    scene = Thread.objects.get(pk=seed(200, 3)["gm"]["thread"])
    posts = scene.posts.order_by("position")
    assert (posts.count(), Campaign.objects.count(), Post.objects.count()) == (200, 4, 320)
    assert list(posts) == list(posts.order_by("pk"))
    assert posts.filter(rolls__total__isnull=False).distinct().count() == 40
    assert posts.filter(parts__kind="private").count() == 10
    for part in Part.objects.filter(kind="body").select_related("post__event"):
        assert len(fill_text(part.text, {}).split()) == 150
        assert set(part.words.split()) == set(words_of(part.text))
        assert part.post.position == part.post.event.seq
    assert scene.campaign.last_seq == scene.campaign.events.count()


def test_a_wide_campaign_has_the_size_that_was_asked_for(db):
    stage = seed_wide(Size(threads=5, npcs=12, pages=7, sessions=3, moves=90, campaigns=2))
    campaign = stage.campaign
    assert campaign.threads.filter(kind="scene").count() == 5
    assert campaign.characters.filter(kind="npc").count() == 12
    assert campaign.characters.filter(kind="pc").count() == 8
    assert WorldPage.objects.filter(campaign=campaign, persona=None).count() == 7
    assert campaign.sessions.count() == 3
    assert len(pack_of(campaign).moves) == 90
    assert stage.members["Vega"].user.memberships.count() == 2


def test_it_prints_a_line_a_case_and_leaves_nothing_behind(db, tmp_path):
    scratch = tmp_path / "scratch"
    database = {"DATABASE_URL": os.environ["DATABASE_URL"]} if connection.vendor == "postgresql" else {}
    scratch.mkdir()
    args = ("--posts", 60, "--campaigns", 1, "--runs", 1, "--cold", "--load", 2)
    done = postapoc("bench", *args, data_dir=tmp_path / "site", seconds=900, TMPDIR=str(scratch), **database)
    assert done.returncode == 0, done.stderr
    queries = dict(re.findall(r"^(\S+) +[\d.]+ ms +[\d.]+ x floor +(\d+) queries$", done.stdout, re.MULTILINE))
    assert list(queries)[:8] == ["floor", *CASES] and "thread-unseen" in queries
    assert {f"{size}-{case}" for size in ("wide", "tenth") for case in WIDE_CASES} <= queries.keys()
    assert int(queries["floor"]) < int(queries["thread-last"]) < int(queries["post-move"])
    assert float(re.search(r"first-visit +([\d.]+) KB", done.stdout)[1]) < 100
    assert len(re.findall(r"^load-\w+ .* [1-9]\d* answered, 0 errors$", done.stdout, re.MULTILINE)) == 5
    assert float(re.search(r"^wait-given +([\d.]+) s", done.stdout, re.MULTILINE)[1]) >= 2.5
    assert float(re.search(r"^post-arrival +([\d.]+) s", done.stdout, re.MULTILINE)[1]) > 0
    assert re.search(r"^history +[\d.]+ s for 60 messages", done.stdout, re.MULTILINE)
    locks = re.findall(r"^lock-(\S+) +[\d.]+ ms of CPU", done.stdout, re.MULTILINE)
    assert {"harm-1000", "edit", "switch-pack", "import", "erase"} <= set(locks)
    assert not list(scratch.iterdir()) and not (tmp_path / "site").exists()
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute("SELECT datname FROM pg_database WHERE datname LIKE 'postapoc_bench%%'")
            assert cursor.fetchall() == []


@pytest.mark.parametrize("posts", ["0", "many", "-5", "9" * 30])
def test_a_size_out_of_range_is_refused(posts):
    with pytest.raises(CommandError, match="from 25 to 1,000,000"):
        call_command("bench", f"--posts={posts}")
