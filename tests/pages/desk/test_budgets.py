"""The desk, the home page and the inbox make at most 15 queries, however much there is to show."""

import re

import pytest
from django.core.cache import caches
from django.db import connection
from django.test.utils import CaptureQueriesContext

from campaigns.models import Campaign, Role
from play import sessions, sheets, threads, threats
from tests.support.table import also_playing

BUDGET = 15


def queries(visitor, name):
    visitor.read(name)
    caches["template_fragments"].clear()
    with CaptureQueriesContext(connection) as made:
        visitor.read(name)
    return len(made)


def stir(table, name):
    """A new player and scene, with every kind of thing that is owed."""
    member = table.seat(name, Role.PLAYER)
    table.characters[name] = sheets.create_character(member=member, name=name)
    scene = threads.create_thread(member=table.gm, title=f"With {name}")
    table.post(name, "[private=Vega]Psst.[/private] Go.\n/act-under-fire", dice=[1, 1], thread=scene)
    table.post("Vega", "/seize-by-force @Dremmer prefer=1,3,4", dice=[5, 4], thread=scene)
    table.post("Vega", "/read-a-sitch", dice=[4, 3], thread=scene)
    threats.save_threat(member=table.gm, name=f"After {name}")
    sessions.end_session(member=table.gm)
    sessions.start_session(member=table.gm)


def test_the_dashboard(table, visit):
    Campaign.objects.update(open_to_readers=True, session_posts=50)
    stir(table, "Ash")
    few = queries(visit("GM"), "dashboard")
    for name in ("Bex", "Cole", "Dov"):
        stir(table, name)
    assert queries(visit("GM"), "dashboard") == few <= BUDGET


@pytest.mark.parametrize("name", ["home", "inbox", "inbox_count"])
def test_pages_across_campaigns(table, visit, name):
    sessions.end_session(member=table.gm)
    table.post("Rook", "Hello.")
    few = queries(visit("Vega"), name)
    for _ in range(3):
        other = also_playing(table, "Vega")
        sessions.end_session(member=other.gm)
        other.post("Rook", "Hello.")
    stir(table, "Ash")
    assert queries(visit("Vega"), name) == few <= BUDGET


@pytest.mark.sqlite_only
@pytest.mark.parametrize(
    ("who", "name"), [("GM", "dashboard"), ("GM", "inbox"), ("Vega", "inbox"), ("Vega", "home"), ("Vega", "campaign")]
)
def test_only_open_prompts_are_read_and_no_long_table_is_walked(table, visit, who, name):
    """SQLite's plans don't depend on how much there is. PostgreSQL measures its tables for itself."""
    stir(table, "Ash")
    visitor = visit(who)
    asked = []

    def note(execute, sql, params, *rest):
        asked.append((sql, params))
        return execute(sql, params, *rest)

    with connection.execute_wrapper(note):
        visitor.read(name)
    assert any("moves_prompt" in sql for sql, _ in asked)
    for sql, params in asked:
        with connection.cursor() as cursor:
            plan = "\n".join(row[3] for row in cursor.execute(f"EXPLAIN QUERY PLAN {sql}", params).fetchall())
        assert not re.search(r"SCAN (campaigns_event|threads_post|threads_part|moves_roll)", plan), plan
        assert "moves_prompt" not in plan or "open_prompts" in plan, plan
