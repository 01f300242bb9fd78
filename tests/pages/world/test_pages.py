"""The world as people use it."""

import io
import zipfile

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from archives.book.html import write_html
from archives.book.markdown import write_markdown
from play import personas, sheets, threads, world
from rulebook.errors import Refusal
from tests.support.mail import everything_in, postbox  # noqa: F401
from tests.support.pages import words
from threads.live import make_cursor
from threads.models import WorldPage
from threads.unread import unread_threads
from threads.world.access import page_named


def test_a_player_makes_a_page_and_another_adds_to_it_and_goes_back(table, visit):
    vega = visit("Vega").open("world_new", name="The mill").press("Save", {"text": "It is **old**."})
    assert "<strong>old</strong>" in vega.text
    token = WorldPage.objects.get(name="The mill").token
    rook = visit("Rook").open("world_edit", token).press("Save", {"text": "It is **new**.", "name": "The dam"})
    assert f"Last edited by {table.member('Rook').name}" in words(rook.response)
    assert page_named(table.gm, "the mill").name == "The dam"

    history = rook.get("world_history", token).text.replace(" >", ">")
    assert "<del>old</del><ins>new</ins>" in history
    stamp = history.split("?version=")[1].split('"')[0]
    rook.open("world_edit", token, version=stamp).press("Save")
    assert "<strong>old</strong>" in rook.text


def test_two_open_editors_lose_nothing(table, visit):
    token = world.create_page(member=table.gm, name="The mill", text="It is old.").token
    vega, rook = (visit(who).open("world_edit", token) for who in ("Vega", "Rook"))
    rook.press("Save", {"text": "It is burnt.", "name": "The ruin"})
    vega.press("Save", {"text": "It is new."})
    assert vega.status == 422
    assert "It is burnt." in vega.text
    assert "It is new." in vega.text
    vega.press("Save", {"text": "It is new, and burnt."})
    assert "It is new, and burnt." in vega.text
    assert WorldPage.objects.get(token=token).name == "The ruin"


def test_a_form_sent_twice_is_saved_once(table, visit):
    token = world.create_page(member=table.gm, name="The mill", text="Old.").token
    form = {"token": "t", "name": "The mill", "group": "lore", "base": "Old.", "text": "Old.\n\n/w GM Mine."}
    for _ in range(2):
        assert visit("Vega").send("world_edit", token, **form).status_code == 302
    assert visit("GM").read("world_page", token).count("Mine.") == 1


def test_a_page_locked_meanwhile_hands_the_text_back(table, visit):
    token = world.create_page(member=table.gm, name="The mill", text="Old.").token
    vega = visit("Vega").open("world_edit", token)
    visit("GM").open("world_page", token).press("Lock")
    vega.press("Save", {"text": "My long addition."})
    assert "is locked" in vega.text
    assert "My long addition." in vega.text
    assert vega.status_of("world_edit", token) == 404


def test_a_hidden_pages_name_neither_blocks_a_player_nor_is_counted(table, visit):
    before = visit("Vega").read("world")
    hidden = world.create_page(member=table.gm, name="The vault", group="people", hidden=True)
    assert visit("Vega").read("world") == before
    assert "No page has that name" in visit("Vega").read("world", q="vault")
    world.create_page(member=table.member("Vega"), name="The Vault")
    with pytest.raises(Refusal, match="There is a page called"):
        world.create_page(member=table.member("Rook"), name="the vault")
    with pytest.raises(Refusal, match="Rename one"):
        world.show_page(member=table.gm, token=hidden.token)


def test_a_handed_page_is_news_to_its_player_and_follows_the_character(table, visit, postbox):  # noqa: F811
    page = world.create_page(member=table.gm, name="The letter", text="Come alone.", hidden=True)
    vega = table.characters["Vega"]
    visit("GM").open("world_readers", page.token).press("Hand it over", {"to": vega.persona_id})
    sent = postbox.tick()
    assert list(sent) == ["Vega"]
    assert "handed to your character" in everything_in(sent["Vega"][0])
    assert "Come alone." in everything_in(sent["Vega"][0])
    assert [listed.thread.title for listed in unread_threads([table.member("Vega")])] == ["The letter"]
    assert "handed you a page Come alone." in visit("Vega").read("inbox")
    assert page.get_absolute_url() in visit("Vega").get("inbox").text
    assert "handed you" not in visit("Rook").read("inbox")
    assert "Come alone." in visit("Vega").read("world_page", page.token)
    assert "handed you" not in visit("Vega").read("inbox")
    assert unread_threads([table.member("Vega")]) == []
    assert visit("Rook").status_of("world_page", page.token) == 404

    personas.hand_on(member=table.gm, character_id=vega.pk, seat=table.member("Rook").seat)
    assert [visit(who).status_of("world_page", page.token) for who in ("Vega", "Rook")] == [404, 200]


def test_a_deleted_page_is_gone_until_a_gm_brings_it_back(table, visit):
    token = world.create_page(member=table.member("Vega"), name="The mill", text="Old.").token
    assert visit("Rook").send("world_delete", token).status_code == 404
    visit("Vega").open("world_delete", token).press("Delete the page")
    assert [visit(who).status_of("world_page", token) for who in ("Vega", "GM")] == [404, 404]
    gm = visit("GM").open("world", deleted="").press("Bring back")
    assert "Old." in gm.text
    assert "Hidden from the players" in gm.text


def test_the_tools_of_a_post_do_not_reach_a_page(table, visit):
    page = world.create_page(member=table.member("Vega"), name="The mill", text="Old.")
    post = page.thread.posts.get()
    for route in ("post_edit", "post_carry_on", "post_history", "post_delete", "post_reveal"):
        assert visit("Vega").status_of(route, post.pk) == 404
    assert visit("Vega").status_of("thread_settings", page.thread_id) == 404


def test_a_characters_page_follows_their_name_and_their_hiding(table, visit):
    npc = sheets.create_character(member=table.gm, name="Masked", kind="npc", hidden=True)
    token = npc.persona.world_page.token
    world.write_page(member=table.gm, token=token, text="Tall and grey.")
    personas.describe(member=table.gm, character_id=npc.pk, name="Corliss", colour="")
    assert visit("Vega").status_of("character_page", npc.persona_id) == 404
    personas.hide(member=table.gm, character_id=npc.pk, hidden=False)
    shown = words(visit("Vega").get("character_page", npc.persona_id))
    assert "Corliss" in shown
    assert "Tall and grey." in shown
    assert page_named(table.member("Vega"), "Masked") is None

    table.characters["Corliss"] = npc
    table.post("Corliss", "Evening.")
    vega = visit("Vega")
    for page in (vega.thread(), vega.get("cast"), vega.get("sheet", npc.pk)):
        assert vega.url("character_page", npc.persona_id) in page.text


def test_a_new_npc_takes_over_the_page_about_them(table):
    page = world.create_page(member=table.member("Vega"), name="Corliss", group="people", text="Tall.")
    assert sheets.create_character(member=table.gm, name="Corliss", kind="npc").persona.world_page == page


def test_an_npc_with_a_blank_page_is_joined_to_the_written_one(table):
    def page(name, **more):
        return world.create_page(member=table.gm, name=name, group="people", text="Tall.", **more)

    def npc(name, **more):
        return sheets.create_character(member=table.gm, name=name, kind="npc", **more)

    written = [page("Fen"), page("Jackal", hidden=True), page("Wick")]
    fen, jackal, raider = npc("Fen", hidden=True), npc("Jackal"), npc("Raider")
    personas.hide(member=table.gm, character_id=fen.pk, hidden=False)
    world.show_page(member=table.gm, token=written[1].token)
    personas.describe(member=table.gm, character_id=raider.pk, name="Wick", colour="")
    assert [WorldPage.objects.get(persona=one.persona) for one in (fen, jackal, raider)] == written
    assert page_named(table.member("Vega"), "Raider") == written[2]


def test_an_npc_is_not_revealed_beside_another_written_page_of_their_name(table):
    fen = sheets.create_character(member=table.gm, name="Fen", kind="npc", hidden=True)
    world.write_page(member=table.gm, token=fen.persona.world_page.token, text="The truth.")
    rumour = world.create_page(member=table.member("Vega"), name="Fen", group="people", text="A rumour.")
    with pytest.raises(Refusal, match="another page"):
        personas.hide(member=table.gm, character_id=fen.pk, hidden=False)
    world.delete_page(member=table.gm, token=rumour.token)
    assert not personas.hide(member=table.gm, character_id=fen.pk, hidden=False).hidden


def test_a_pages_thread_betrays_neither_a_secret_nor_who_began_it(table, visit):
    cursor = make_cursor(table.gm)
    token = page_named(table.gm, "Dremmer").token
    secret = world.write_page(member=table.gm, token=token, text="[private=GM]A spy.[/private]")
    vega = visit("Vega")
    for route in ("thread", "thread_unread", "draft_saved", "x_card", "story"):
        assert vega.status_of(route, secret.thread_id) == 404
    assert vega.send("compose", secret.thread_id, text="Hello?").status_code == 404

    mill = world.create_page(member=table.gm, name="The mill", text="Old.", hidden=True)
    world.show_page(member=table.gm, token=mill.token)
    assert vega.get("poll", mill.thread_id, cursor=cursor).status_code == 204
    assert vega.get("thread_unread", mill.thread_id).wsgi_request.path == mill.get_absolute_url()


def test_a_scenes_note_links_to_the_pages_that_its_reader_sees(table, visit):
    mill = world.create_page(member=table.gm, name="The mill", text="Old.", hidden=True)
    threads.update_thread(member=table.gm, thread_id=table.scene.pk, note="At [[The mill]].")
    assert mill.get_absolute_url() in visit("GM").thread().text
    assert "At The mill.</p>" in visit("Vega").thread().text
    with pytest.raises(Refusal, match="name before"):
        threads.update_thread(member=table.gm, thread_id=table.scene.pk, note="At [[The mill|a ruin]].")


def test_the_index_shows_a_few_of_each_group_and_finds_the_rest(table, visit):
    vega = visit("Vega")

    def queries():
        with CaptureQueriesContext(connection) as made:
            vega.read("world")
        return len(made)

    queries()
    few = queries()
    for number in range(12):
        world.create_page(member=table.gm, name=f"Café {number:02}", group="places")
    assert queries() == few
    assert "Places: all 12" in vega.read("world")
    assert "Café 00" not in vega.read("world")
    assert "Café 00" in vega.read("world", group="places")
    assert "Café 00" in words(vega.get("world", q="00 CAFE", htmx=True))


def test_downloads_have_each_readers_own_pages(table):
    world.create_page(member=table.gm, name="The mill", group="places", text="Old. [private=GM]xyzzy[/private]")
    world.create_page(member=table.gm, name="The vault", text="Gold.", hidden=True)
    world.write_page(member=table.gm, token=page_named(table.gm, "Dremmer").token, text="Scarred.")

    def downloaded(who):
        html, markdown = io.BytesIO(), io.BytesIO()
        write_html(table.member(who), html)
        write_markdown(table.member(who), markdown)
        with zipfile.ZipFile(markdown) as files:
            return html.getvalue().decode(), "".join(files.read(name).decode() for name in files.namelist())

    for text in downloaded("Vega"):
        assert all(shown in text for shown in ("The world: Places", "Old.", "Scarred."))
        assert not any(hidden in text for hidden in ("xyzzy", "The vault", "Gold."))
    for text in downloaded("GM"):
        assert all(shown in text for shown in ("xyzzy", "Gold."))
