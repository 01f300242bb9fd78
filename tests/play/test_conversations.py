"""Messages between two members."""

import pytest

from campaigns.models import Role
from play import conversations, deletion, members, threads
from rulebook.errors import Refusal
from tests.support.mail import Postbox
from tests.support.pages import words
from threads.access import visible_threads
from threads.models import Thread


def send(table, writer, reader, text="Psst."):
    return conversations.send_message(member=table.member(writer), seat=table.member(reader).seat, text=text)


def test_a_pair_has_one_conversation_which_begins_with_its_first_message(table, visit):
    wes = table.seat("Wes")
    rook = visit("Rook").open("message", wes.seat)
    assert "every MC of this campaign can" in rook.text
    assert rook.press("Send", {"text": "[private=Nobody]x[/private]"}).status == 422
    assert not Thread.objects.exclude(pair="").exists()
    rook.press("Send", {"text": "Psst."})
    assert "every MC of this campaign can" in rook.text
    thread = send(table, "Wes", "Rook").thread
    assert thread.posts.count() == 2
    assert "Psst." in words(visit("Wes").get("message", table.member("Rook").seat))
    assert visit("Vega").status_of("thread", thread.pk) == 404
    assert visit("GM").status_of("thread", thread.pk) == 200


def test_posts_the_table_and_sheets_lead_to_it(table, visit):
    table.post("Vega", "Hello.")
    for who, is_offered in (("Rook", True), ("Vega", False)):
        visitor = visit(who)
        address = visitor.url("message", table.member("Vega").seat)
        for page in (visitor.thread(), visitor.get("members"), visitor.get("sheet", "Vega")):
            assert (address in page.text) == is_offered


def test_an_npcs_sheet_leads_to_the_gm(table, visit):
    rook = visit("Rook")
    assert rook.url("message_gm") in rook.get("sheet", "Dremmer").text
    assert rook.open("message_gm").address == rook.url("message", table.gm.seat)


def test_only_the_other_of_the_pair_is_mailed(table):
    table.seat("Wes")
    postbox = Postbox(table)
    send(table, "Rook", "Wes")
    assert list(postbox.tick()) == ["Wes"]
    send(table, "Rook", "GM")
    assert list(postbox.tick()) == ["GM"]


def test_it_stays_between_the_two(table):
    thread = send(table, "Rook", "GM").thread
    with pytest.raises(Refusal, match="stays between"):
        threads.update_thread(member=table.gm, thread_id=thread.pk, limited=False)
    members.hand_over(member=table.gm, seat=table.member("Vega").seat)
    assert table.gm.role == Role.PLAYER
    assert thread in visible_threads(table.gm)


def test_a_deleted_accounts_name_leaves_its_title(table):
    thread = send(table, "Rook", "Vega").thread
    name = table.member("Rook").name
    assert name in thread.title
    deletion.delete_user(table.user("Rook"))
    thread.refresh_from_db()
    assert name not in thread.title


def test_its_title_follows_a_new_name_unless_it_was_given_another(table, visit):
    plain = send(table, "Rook", "Vega").thread
    titled = send(table, "Rook", "GM").thread
    threads.update_thread(member=table.gm, thread_id=titled.pk, title="Plots")
    visit("Rook").open("profile").press("Save", {"name": "Odile"})
    assert table.member("Rook").name == "Odile"
    assert Thread.objects.get(pk=plain.pk).title == f"{table.member('Vega').name} and Odile"
    assert Thread.objects.get(pk=titled.pk).title == "Plots"


def test_nobody_writes_on_to_someone_who_has_left(table, visit):
    thread = send(table, "Rook", "Vega").thread
    members.leave(member=table.member("Vega"))
    page = visit("Rook").read("thread", thread.pk)
    assert "Psst." in page
    assert "has left the campaign" in page
    with pytest.raises(Refusal, match="has left"):
        table.post("Rook", "Hello?", thread=thread)
