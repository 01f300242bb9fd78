import pytest
from django.db import connection
from django.http import Http404
from django.test.utils import CaptureQueriesContext

from archives.importer import import_archive
from campaigns.models import Campaign, Role
from play import threads
from play.reactions import react
from rulebook.errors import Refusal
from tests.support.archives import archive_of, saved
from threads.access import visible_posts
from threads.live import make_cursor
from threads.post_views import show_posts


def reactions(table, who, post):
    [view] = show_posts(table.member(who), [post])
    return [(reaction.mark, reaction.name) for reaction in view.foot.reactions]


def test_one_press_gives_it_and_another_takes_it_back(table, visit, inbox, count):
    post = table.post("Vega", "I jump.")
    rook = visit("Rook").open("thread", table.scene.pk).press("Love it")
    for _ in range(2):
        react(member=table.gm, post_id=post.pk, mark="love")
    assert reactions(table, "Vega", post) == [("love", "Player 2"), ("love", "The GM")]
    assert "Player 2 and The GM reacted to your post" in inbox("Vega")
    assert count("Vega") == 1
    rook.press("Love it: Player 2")
    react(member=table.gm, post_id=post.pk, mark="love", on=False)
    assert reactions(table, "Vega", post) == []
    assert count("Vega") == 0


def test_it_is_no_mail_no_unread_post_and_no_turn(table, visit, postbox):
    post = table.post("Vega", "/act-under-fire", dice=[4, 3])
    call = table.post("GM", "Well?", up_next=[table.characters["Rook"].pk])
    visit("Vega").thread()
    postbox.tick()
    react(member=table.member("Rook"), post_id=post.pk, mark="gasp")
    react(member=table.member("Rook"), post_id=call.pk, mark="gasp")
    assert not postbox.tick()
    assert "You have read everything" in visit("Vega").read("home")
    assert "turn" in [prompt.kind for prompt in table.prompts("Rook")]


def test_a_poll_brings_the_foot_alone_and_a_page_takes_no_more_queries(table, visit):
    def queries():
        with CaptureQueriesContext(connection) as made:
            vega.thread()
        return len(made)

    post = table.post("Vega", "I jump.")
    vega = visit("Vega")
    vega.thread()
    before = queries()
    cursor = make_cursor(table.member("Vega"))
    react(member=table.seat("Sam"), post_id=post.pk, mark="laugh")
    news = vega.get("poll", table.scene.pk, cursor=cursor).text
    assert f'id="foot-{post.pk}"' in news
    assert "Sam" in news
    assert "I jump." not in news
    vega.thread()
    assert queries() == before


def test_two_who_were_whispered_to_apart_do_not_learn_of_each_other(table, visit):
    table.seat("Ash", Role.PLAYER)
    post = table.post("GM", "[private=Vega]Run.[/private] [private=Rook]Stay.[/private]")
    cursor = make_cursor(table.member("Rook"))
    react(member=table.member("Vega"), post_id=post.pk, mark="gasp")
    assert reactions(table, "GM", post) == [("gasp", "Player 1")]
    assert reactions(table, "Rook", post) == []
    assert visit("Rook").get("poll", table.scene.pk, cursor=cursor).status_code == 204
    with pytest.raises(Http404):
        react(member=table.member("Ash"), post_id=post.pk, mark="gasp")


def test_a_visitor_is_told_how_many_and_not_who(table, visit):
    Campaign.objects.update(open_to_readers=True)
    react(member=table.seat("Sam"), post_id=table.post("Vega", "I jump.").pk, mark="bravo")
    page = visit(None).thread().text
    assert "<bdi>1</bdi>" in page
    assert "Sam" not in page


def test_what_cannot_be_reacted_to_is_refused(table, visit):
    post = table.post("Vega", "I jump.")
    assert "no such reaction" in visit("Rook").send("post_react", post.pk, htmx=True, give="<b>").text
    with pytest.raises(Refusal):
        react(member=table.member("Vega"), post_id=post.pk, mark="love")
    threads.delete_post(member=table.gm, post_id=post.pk)
    with pytest.raises(Refusal):
        react(member=table.gm, post_id=post.pk, mark="love")


def test_reactions_and_links_travel_in_an_archive(table, tmp_path):
    question = table.post("Vega", "/ask @Rook Why?")
    table.answer("Rook", text="Because.")
    react(member=table.gm, post_id=question.pk, mark="love")
    gm = import_archive(table.user("GM"), saved(tmp_path, archive_of(table.gm)))
    asked, answered = show_posts(gm, visible_posts(gm).order_by("position"))[-2:]
    assert [reaction.mark for reaction in asked.foot.reactions] == ["love"]
    assert [link.post_id for link in asked.foot.links] == [answered.id]


def test_a_poll_for_a_public_reaction_keeps_the_readers_private_links(table, visit):
    question = table.post("Vega", "Hello.\n[private=Rook]\n/ask @Rook Why?\n[/private]")
    table.answer("Rook", text="Because.")
    table.seat("Sam")
    cursor = make_cursor(table.member("Vega"))
    react(member=table.gm, post_id=question.pk, mark="love")
    polls = {who: visit(who).get("poll", table.scene.pk, cursor=cursor).text for who in ("Sam", "Vega")}
    assert [("The GM" in news, "Answered by" in news) for news in polls.values()] == [(True, False), (True, True)]


def test_reacting_to_a_post_that_was_just_deleted_says_why_not(table, visit):
    post = table.post("Vega", "Oops.")
    threads.delete_post(member=table.member("Vega"), post_id=post.pk)
    response = visit("Rook").send("post_react", post.pk, htmx=True, give="love")
    assert response.status_code == 422
    assert "has been deleted" in response.content.decode()
