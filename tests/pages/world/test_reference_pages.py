"""Pages that were made as threads, by an earlier release or by its functions."""

from importlib import import_module
from types import SimpleNamespace

import pytest
from django.apps import apps
from django.db import connection

from play import threads, world
from play.pictures import add_picture
from tests.support.pages import words
from tests.support.pictures import png
from threads.models import WorldPage
from threads.world.access import page_named


@pytest.fixture
def lore(table):
    thread = threads.create_thread(member=table.gm, title="Lore", kind="reference", note="Read me first.")
    picture = add_picture(table.gm, png("red"))
    first = table.post("GM", "A dry well.", thread=thread)
    threads.edit_post(member=table.gm, post_id=first.pk, text=f"A deep well. {picture.markup}")
    rolled = table.post("GM", "It has [[1d6]] guards.\n/roll 1d20 # Weather\n\n/w Rook plugh", [5, 17], thread=thread)
    table.post("GM", "For Vega: xyzzy", thread=thread, audience=f",{table.member('Vega').seat},")
    return SimpleNamespace(thread=thread, page=thread.world_page, picture=picture, rolled=rolled)


def test_it_is_whole_before_and_after_it_becomes_one_text(table, visit, lore):
    token = lore.page.token

    def check():
        for who, secrets in {"GM": ["plugh", "xyzzy"], "Rook": ["plugh"], "Vega": ["xyzzy"]}.items():
            page = visit(who).get("world_page", token)
            assert all(shown in words(page) for shown in ("Read me first.", "A deep well.", "guards", "Weather", "17"))
            assert [secret for secret in ("plugh", "xyzzy") if secret in page.text] == secrets
            assert lore.picture.token in page.text
        rook = visit("Rook")
        assert rook.status_of("picture", lore.picture.token) == 200
        assert "A dry well." in rook.read("world_history", token)
        for route, argument in (("thread", lore.thread.pk), ("story", lore.thread.pk), ("post", lore.rolled.pk)):
            assert rook.get(route, argument).wsgi_request.path == lore.page.get_absolute_url()

    check()
    assert visit("Rook").status_of("world_edit", token) == 404
    world.lock_page(member=table.gm, token=token, locked=False)
    text = world.text_for(table.member("Rook"), lore.page)
    assert "It has 5 guards." in text
    visit("Rook").open("world_edit", token).press("Save", {"text": f"{text}\n\nAnd a rope."})
    check()
    visit("GM").open("world_edit", token).press("Save")
    check()


def test_opening_a_limited_one_does_not_open_its_past(table, visit):
    thread = threads.create_thread(member=table.gm, title="The trap", kind="reference", limited=True)
    post = table.post("GM", "It is a trap.", thread=thread)
    threads.edit_post(member=table.gm, post_id=post.pk, text="A mill.")
    assert visit("Vega").status_of("thread", thread.pk) == 404
    threads.update_thread(member=table.gm, thread_id=thread.pk, title="The mill", limited=False)
    page = page_named(table.member("Vega"), "The mill")
    assert page_named(table.member("Vega"), "The trap") is None
    assert "trap" not in visit("Vega").read("world_history", page.token) + visit("Vega").read("post_history", post.pk)
    assert "It is a trap." in visit("GM").read("world_history", page.token)


def test_the_migration_gives_a_page_to_each_thread_and_character(table, lore):
    def pages():
        return set(WorldPage.objects.values_list("name", "key", "group", "thread", "persona", "locked"))

    made_today = pages()
    WorldPage.objects.all().delete()
    import_module("threads.migrations.0008_pages_of_the_world").forwards(apps, SimpleNamespace(connection=connection))
    assert pages() == made_today
