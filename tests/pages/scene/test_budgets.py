"""Query counts, which must not grow with posts or members, and the weight of a first visit."""

import gzip
import random
import re
from pathlib import Path

import pytest
from django.contrib.staticfiles import finders

from tests.support.pages import attribute
from tests.support.queries import queries
from tests.support.table import CAST

SIX = CAST | {name: {} for name in ("Ash", "Bex", "Cole", "Dune")}


def play(table, rounds):
    for _ in range(rounds):
        table.post("Vega", "/seize-by-force @Dremmer", dice=[3, 4])
        table.post("Rook", "/act-under-fire", dice=[1, 1])
        table.post("GM", "Dust. [private=Rook]And worse.[/private]", up_next=[table.characters["Vega"].pk])


@pytest.mark.parametrize("who", ["Vega", "GM"])
def test_a_thread_page_takes_at_most_12_queries_however_much_is_in_it(table, make_table, visit, who):
    def worst(at):
        reader = visit(who, at)
        reader.compose("A draft.", route="draft")
        return max(queries(lambda: reader.thread(first="")), queries(reader.thread))

    big = make_table(cast=SIX)
    play(table, 1)
    play(big, 9)
    assert worst(table) == worst(big) <= 12


@pytest.mark.parametrize("htmx", [False, True])
def test_a_post_with_a_move_takes_at_most_30_queries(table, make_table, visit, dice, htmx):
    def cost(at, **form):
        vega = visit("Vega", at)
        seen = attribute(vega.thread(), 'id="seen" value')
        dice(6, 6)
        return queries(lambda: vega.compose(seen=seen, token="form", htmx=htmx, **form), 200 if htmx else 302)

    typed = {"text": "She watches.\n\n/read-a-person @Dremmer"}
    assert cost(table, **typed) == cost(make_table(cast=SIX), **typed) <= 30
    assert cost(make_table(cast=SIX), pick={"do": "move:read-a-person", "target": "Dremmer"}) <= 30


def test_a_poll_with_nothing_new_takes_at_most_3_queries(table, visit):
    play(table, 1)
    vega = visit("Vega")
    cursor = attribute(vega.thread(), "data-cursor")
    assert queries(lambda: vega.get("poll", table.scene.pk, cursor=cursor), 204) <= 3


def test_a_search_takes_at_most_10_queries(table, visit):
    play(table, 3)
    vega = visit("Vega")
    assert queries(lambda: vega.get("search", words="dust")) <= 10
    assert queries(lambda: vega.get("search", move="act-under-fire")) <= 10


def test_a_first_visit_to_a_full_page_moves_under_100_kb(table, visit):
    chance = random.Random(1)
    vocabulary = ["".join(chance.choices("etaoinshrdlucm", k=chance.randint(2, 8))) for _ in range(2000)]
    for number in range(25):
        text = " ".join(chance.choices(vocabulary, k=150))
        table.post("Vega", text + "\n\n/act-under-fire" * (number % 5 == 0), dice=[3, 4] * (number % 5 == 0))
    page = visit("Vega").thread()
    assets = {finders.find(name) for name in re.findall(r'(?:src|href)="/static/([^"]+)"', page.text)}
    assert len(assets) > 5
    files = [page.content] + [Path(asset).read_bytes() for asset in assets]
    assert sum(len(gzip.compress(data)) for data in files) < 100_000
