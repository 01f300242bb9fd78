"""The front page lists what is alive, and folds the rest by chapter or session."""

from django.db import connection
from django.test.utils import CaptureQueriesContext

from play import sessions, threads
from tests.support.pages import words
from threads.groups import Brief, alive_among


def scene(table, title, *, closed=False, **more):
    thread = threads.create_thread(member=table.gm, title=title, **more)
    return threads.update_thread(member=table.gm, thread_id=thread.pk, closed=closed)


def test_what_is_alive():
    usual = Brief(
        0, "scene", pinned=False, closed=False, archived=False, chapter="", session=1, latest=0, has_news=False
    )
    open_scenes = [usual._replace(id=number, latest=number) for number in range(1, 21)]
    others = [
        usual._replace(id=21, pinned=True),
        usual._replace(id=22, kind="talk"),
        usual._replace(id=23, latest=50, closed=True, has_news=True),
        usual._replace(id=24, latest=51, closed=True),
        usual._replace(id=25, latest=52, archived=True, pinned=True),
    ]
    assert alive_among(open_scenes + others) == {*range(14, 21), 21, 22, 23}


def test_closed_scenes_fold_under_their_chapter_or_the_session_that_they_were_opened_in(table, visit):
    sessions.start_session(member=table.gm, quietly=True)
    scene(table, "The ford", closed=True)
    scene(table, "The mill", closed=True, chapter="Salt & Smoke")
    scene(table, "The weir", chapter=" salt & SMOKE")
    vega = visit("Vega")
    front = words(vega.get("campaign"))
    assert "The weir Salt & Smoke" in front
    assert "Salt & Smoke 2 threads" in front
    assert "The ford" not in front
    assert "The mill" not in front
    assert "The ford" in words(vega.get("thread_group", session=1))
    listed = vega.get("thread_group", chapter="Salt & Smoke", htmx=True).text
    assert listed.index("The mill") < listed.index("The weir")
    assert "<html" not in listed


def test_a_folded_group_says_that_it_has_something_unread(table, visit):
    old = scene(table, "The ford", chapter="One")
    table.post("GM", "Splash.", thread=old)
    threads.update_thread(member=table.gm, thread_id=old.pk, archived=True)
    vega = visit("Vega")
    assert "One 1 thread New posts" in words(vega.get("campaign"))
    vega.get("thread", old.pk)
    assert "New posts" not in words(vega.get("campaign"))


def test_groups_and_forms_betray_no_limited_thread(table, visit):
    scene(table, "The mill", closed=True, chapter="One")
    cast = [table.characters["Vega"].persona_id]
    scene(table, "The cellar", closed=True, chapter="One", cast=cast, limited=True)
    scene(table, "The plot", closed=True, chapter="Treason", cast=cast, limited=True)
    assert "One 2 threads" in words(visit("Vega").get("campaign"))
    rook = visit("Rook")
    assert "One 1 thread" in words(rook.get("campaign"))
    for route in ("campaign", "thread_groups", "thread_new"):
        assert "Treason" not in rook.get(route).text
    guessed, made_up = (rook.get("thread_group", chapter=name, htmx=True).text for name in ("Treason", "Nothing"))
    assert guessed == made_up
    assert 'name="chapter" value="One"' in visit("GM").get("thread_new").text


def test_more_threads_make_no_more_queries(table, visit):
    def queries():
        with CaptureQueriesContext(connection) as made:
            vega.read("campaign")
        return len(made)

    vega = visit("Vega")
    queries()
    few = queries()
    for number in range(12):
        scene(table, f"Scene {number}", closed=number % 2 == 0, chapter=f"Part {number}")
    assert queries() == few
