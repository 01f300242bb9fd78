"""Which page a name means to each reader, and where a page is mentioned."""

import re

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from notifications.letters.posts import entries_in_mail
from pages.scene.poll_cache import news_for
from play import personas, posts, sheets, threads
from rulebook.errors import Refusal
from threads import history
from threads.access import posts_by_id
from threads.live import make_cursor
from threads.post_views import show_posts
from threads.world import mentions


def page_for(table, name, hidden=False):
    return sheets.create_character(member=table.gm, name=name, kind="npc", hidden=hidden).persona.world_page


def rename(table, page, name):
    personas.describe(member=table.gm, character_id=page.persona.character.pk, name=name, colour="")
    page.refresh_from_db()


def view_of(table, who, post):
    member = table.member(who)
    return show_posts(member, posts_by_id(member, [post.pk]))[0]


def leads_to(table, who, post):
    return re.findall(r'href="[^"]*/p/(\w+)/"', view_of(table, who, post).html)


def mentioned_in(table, who, page):
    scenes = mentions.scenes_among(mentions.mentions_of(table.member(who), page), 10)
    return [(scene.latest_post_id, scene.posts) for scene in scenes]


def wanted(table, who):
    return [each.name for each in mentions.wanted_names(table.member(who), 10)]


def test_a_name_offers_a_page_to_its_writer_and_becomes_a_link_once_there_is_one(table):
    post = table.post("Vega", "Ask [[zoe's uncle]] for [[1d6]] shells.", dice=[3])
    assert ["wanted" in view_of(table, who, post).html for who in ("Vega", "GM", "Rook")] == [True, True, False]
    assert "<a" not in view_of(table, "Vega", post).stored_html
    assert wanted(table, "Rook") == ["zoe's uncle"]

    page = page_for(table, "Zoë’s Uncle")
    assert leads_to(table, "Rook", post) == [page.token]
    assert mentioned_in(table, "Rook", page) == [(post.pk, 1)]
    assert wanted(table, "Rook") == []


def test_a_hidden_page_is_the_same_as_none(table):
    both = [table.post("GM", "[[Corliss|A stranger]] waits at [[the Well]]."), table.post("Vega", "[[Corliss]]?")]

    def seen():
        return [(view_of(table, who, post).html, wanted(table, who)) for who in ("Vega", "Rook") for post in both]

    before = seen()
    page = page_for(table, "Corliss", hidden=True)
    assert seen() == before
    assert view_of(table, "Rook", both[0]).html == '<p dir="auto">A stranger waits at the Well.</p>'
    assert leads_to(table, "GM", both[0]) == [page.token]


def test_the_name_behind_other_words_is_in_no_quote_history_or_list(table):
    post = table.post("GM", "[[The traitor|A stranger]] waits.")
    threads.edit_post(member=table.gm, post_id=post.pk, text="[[The traitor|A stranger]] leaves.")
    rook = table.member("Rook")
    shown = [history.quote(rook, post), *(version.html for version in history.history(rook, post))]
    assert len(shown) == 2
    assert all("A stranger" in text and "traitor" not in text for text in shown)
    assert wanted(table, "Rook") == []


def test_renaming_keeps_links_and_a_later_page_does_not_steal_them(table):
    early = table.post("Vega", "[[Corliss]], before he had a page")
    first = page_for(table, "Corliss")
    named = table.post("Vega", "[[Corliss]]")
    rename(table, first, "Old Corliss")
    by_habit = table.post("Vega", "[[Corliss]] still")
    assert leads_to(table, "Rook", by_habit) == [first.token]
    second = page_for(table, "Corliss")
    late = table.post("Vega", "[[Corliss]] and [[old corliss]]")
    threads.edit_post(member=table.member("Vega"), post_id=named.pk, text="[[corliss|He]] frowns.")

    assert [leads_to(table, "Rook", post) for post in (early, named, by_habit)] == [[first.token]] * 3
    assert leads_to(table, "Rook", late) == [second.token, first.token]
    assert mentioned_in(table, "Rook", first) == [(late.pk, 4)]
    assert mentioned_in(table, "Rook", second) == [(late.pk, 1)]


def test_a_mention_in_a_secret_or_a_deleted_post_is_not_listed(table):
    page = page_for(table, "Corliss")
    public = table.post("Vega", "[[Corliss]] waves.")
    secret = table.post("Vega", "I wave. [private=GM][[Corliss]] lies about [[the Well]].[/private]")
    threads.delete_post(member=table.gm, post_id=table.post("Rook", "[[Corliss]]").pk)
    assert mentioned_in(table, "Rook", page) == [(public.pk, 1)]
    assert mentioned_in(table, "Vega", page) == [(secret.pk, 2)]
    assert (wanted(table, "Rook"), wanted(table, "Vega")) == ([], ["the Well"])


def test_posts_with_links_cost_one_query_between_them_and_others_none(table):
    def queries(*texts):
        member = table.member("Rook")
        views = show_posts(member, posts_by_id(member, [table.post("Vega", text).pk for text in texts]))
        with CaptureQueriesContext(connection) as made:
            assert all(view.html and view.version and view.stored_html for view in views)
        return len(made)

    assert queries("Hello.", "Again.") == 0
    assert queries("[[Dremmer]]", "[[Rook]] and [[nobody]]", "Hello.") == 1


def test_a_link_works_in_a_preview_a_shared_poll_and_mail(table, settings):
    address = page_for(table, "Corliss").get_absolute_url()
    vega, text = table.member("Vega"), "Ask [[corliss|the old man]]."
    assert address in posts.preview(member=vega, thread_id=table.scene.pk, persona_id=None, text=text).html
    cursor = make_cursor(vega, vega.campaign.last_seq)
    table.post("Vega", text)
    rook = table.member("Rook")
    views = news_for(rook, table.scene.pk, cursor).views
    assert address in views[0].html
    (entry,) = entries_in_mail(rook, views)
    assert f'href="{settings.SITE_URL}{address}"' in entry.html
    assert entry.text == "Ask the old man."


def test_a_players_guess_does_not_follow_a_hidden_page_to_its_new_name(table):
    renamed, kept = page_for(table, "The traitor", hidden=True), page_for(table, "The well", hidden=True)
    guess = table.post("Vega", "[[The traitor]] is at [[the well]].")
    knowing = table.post("GM", "[[The traitor|A stranger]]")
    rename(table, renamed, "Corliss")
    for page in (renamed, kept):
        personas.hide(member=table.gm, character_id=page.persona.character.pk, hidden=False)
    assert leads_to(table, "Vega", guess) == [kept.token]
    assert leads_to(table, "Vega", knowing) == [renamed.token]
    assert mentioned_in(table, "Vega", renamed) == [(knowing.pk, 1)]


def test_a_name_that_is_refused_as_dice_is_told_how_to_be_a_link(table):
    page = page_for(table, "D4 Bunker")
    with pytest.raises(Refusal) as refused:
        table.post("Vega", "To [[D4 Bunker]].")
    advised = re.search(r"\[\[.*\]\]", refused.value.message)[0]
    assert leads_to(table, "Vega", table.post("Vega", advised)) == [page.token]


def test_a_sheets_notes_link_to_the_pages_that_their_reader_sees(table, visit):
    well, vault = page_for(table, "Well"), page_for(table, "Vault", hidden=True)
    vega = table.characters["Vega"]
    notes = "[[Well]], [[Vault]] and [[Well|a hole]]"
    sheets.edit_sheet(member=table.gm, character_id=vega.pk, edits={"notes": notes})
    shown = visit("Vega").open("sheet", vega.pk).text
    assert f'{well.token}/" class="page-link">Well</a>, Vault and [[Well|a hole]]' in shown
    assert vault.token not in shown
    assert vault.token in visit("GM").open("sheet", vega.pk).text
