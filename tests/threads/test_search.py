from importlib import import_module

import pytest
from django.apps import apps
from django.db import connection
from django.db.models import Q

from play.threads import create_thread, delete_post, edit_post
from rulebook.errors import Refusal
from tests.support.group import Group
from threads import search as searching
from threads.models import Part
from threads.search import search


def found(member, words="", **filters):
    return [hit.view.id for hit in search(member, words, **filters).hits]


def test_words_are_found_in_any_script_case_or_accent(group):
    for text, hits, misses in (
        ("The **Raiders** took Vega’s café.", ["raider", "CAFE took", "vega's", "café"], ["aiders", "cafe gone", "to"]),
        ("💀skull🔥 Søren Łódź Ærø", ["skull", "💀", "🔥", "soren", "Søren", "lodz", "aero"], ["🎲"]),
        (
            "他们在黎明之前穿过废墟找到了那口干涸很久的水井",
            ["他们在黎明之前穿过废墟找到了那口干涸很久的水井"],
            ["井水"],
        ),
        ("Привет, МИР", ["мир", "прив"], ["ивет"]),
        ("彼は東京へ行った", ["東京", "京", "行った"], ["京都"]),
        ("שָׁלוֹם مَرْحَبًا", ["שלום", "مرحبا"], ["עולם"]),
        ("नमस्ते दुनिया", ["दुनिया"], ["दिन"]),
        ("ฉันรักแมว", ["แมว"], ["หมา"]),
        ("안녕하세요 Straße", ["안녕", "strasse"], ["하세요"]),
    ):
        post = group.post(text)
        for words in hits:
            assert found(group.rook, words) == [post.pk], words
        for words in misses:
            assert found(group.rook, words) == [], words


def test_a_word_is_found_in_its_other_english_forms(group):
    post = group.post("The raider runs, carried boxes, was making a hat and cries. Stop the string.")
    for words in ("raiders", "running", "carry", "carries", "box", "make", "hats", "cried", "stopped", "strings"):
        assert found(group.rook, words) == [post.pk], words
    for words in ("hated", "cars", "thing", "striking", '"raiders"', '"run"'):
        assert found(group.rook, words) == [], words
    assert "<mark>carried</mark>" in search(group.rook, "carry").hits[0].snippet


def test_a_phrase_needs_its_words_in_order_in_one_part_that_the_reader_may_see(group, monkeypatch):
    salt = group.post("On the *Salt* Róad, at dusk. 彼は東京へ行った").pk
    secret = group.post("Road salt. [private=GM]The salt road.[/private]").pk
    group.post("The road is salt, and salt roads are long.")
    assert found(group.rook, '"salt road"') == found(group.rook, "dusk “salt road”") == [salt]
    assert found(group.rook, '"東京へ"') == [salt]
    assert found(group.gm, '"salt road"') == [secret, salt]
    assert found(group.rook, '"salt road" long') == []
    assert search(group.gm, '"salt road"', size=1).earlier == secret
    monkeypatch.setattr(searching, "MOST_READ", 2)
    newest = search(group.rook, '"salt road"')
    assert (newest.hits, found(group.rook, '"salt road"', before=newest.earlier)) == ([], [salt])


def test_query_syntax_is_only_text(group):
    post = group.post("near or not")
    assert found(group.rook, 'NEAR( "or" -not* \' \\ :\x00') == [post.pk]
    assert found(group.rook, "%") == found(group.rook, "'&|!") == []
    assert found(group.rook, "near", thread_id=10**30, persona_id=10**30, before=10**30) == []
    with pytest.raises(Refusal, match="200 characters"):
        search(group.rook, "a" * 201)


def test_search_finds_nothing_that_the_reader_may_not_see(group):
    cellar = create_thread(member=group.gm, title="Cellar", cast=group.ids("Vega"), limited=True)
    posts = [group.post("Hello [private=GM]psst[/private]\n/harm @Dremmer 1"), group.post("psst", thread=cellar)]
    Group().post("psst")
    assert found(group.gm, "psst") == [posts[1].pk, posts[0].pk]
    assert found(group.rook, "psst") == found(group.rook, "dremmer") == []
    assert [hit.snippet for hit in search(group.rook, "hello").hits] == ["<mark>Hello</mark>"]
    lurking = group.post("Boo", group.gm, speaker="Lurker")
    assert found(group.gm, persona_id=lurking.persona_id) == [lurking.pk]
    assert found(group.rook, persona_id=lurking.persona_id) == []


def test_the_index_follows_edits_and_deletions(group):
    post = group.post("before")
    edit_post(member=group.vega, post_id=post.pk, text="after")
    assert (found(group.rook, "before"), found(group.rook, "after")) == ([], [post.pk])
    delete_post(member=group.vega, post_id=post.pk)
    assert found(group.rook, "after") == []


def test_filters_and_paging_go_newest_first(group, monkeypatch, django_assert_max_num_queries):
    monkeypatch.setattr(searching, "FIRST_TRY", 3)
    talk = create_thread(member=group.gm, title="Talk", kind="talk")
    ids = [group.post("dust", thread=talk).pk, group.post("dust", speaker="Vega").pk]
    ids += [group.post("dust").pk for _ in range(3)]
    with django_assert_max_num_queries(5):
        assert found(group.rook, "dust", thread_id=talk.pk) == ids[:1]
    assert found(group.rook, "dust", persona_id=group.ids("Vega")[0]) == ids[1:2]
    assert found(group.rook, "dust", where=Q(pk=ids[2])) == ids[2:3]
    newest = search(group.rook, "dust", size=3)
    older = search(group.rook, "dust", size=3, before=newest.earlier)
    assert ([hit.view.id for hit in newest.hits + older.hits], older.earlier) == (ids[::-1], None)


def test_a_snippet_shows_the_words_in_context_as_text_without_spoilers(group):
    group.post("far " * 100 + "<b> ||twist|| Raiders came. " + "on " * 200)
    snippet = search(group.rook, "raider").hits[0].snippet
    assert "far &lt;b&gt; (spoiler) <mark>Raiders</mark> came. on" in snippet
    assert snippet[0] == snippet[-1] == "…"
    assert len(snippet) < 300


def test_posts_that_were_indexed_by_the_first_release_are_indexed_again(group):
    post = group.post("💀skull Søren")
    Part.objects.update(words=" 💀skull søren ")
    assert found(group.rook, "skull soren") == []
    import_module("threads.migrations.0004_search_words").forwards(apps, connection.schema_editor())
    assert found(group.rook, "skull soren") == [post.pk]


@pytest.mark.parametrize("roll", ["/gmroll 2d6", "[private=Rook]\n/roll 2d6\n/gmroll 1d6\n[/private]"])
def test_a_snippet_leaves_out_a_secret_that_holds_only_rolls(group, roll):
    group.post(f"I lift the purse.\n\n{roll}")
    (hit,) = search(group.gm, "lift").hits
    assert hit.snippet.endswith("the purse.")
