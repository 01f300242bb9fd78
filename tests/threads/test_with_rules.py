"""Posts together with the real commands and dice."""

import pytest

from moves.models import Roll
from play.threads import delete_post, edit_post, reveal_part, update_thread
from rulebook.errors import Refusal
from threads.access import visible_posts
from threads.history import as_rolled
from threads.markup import to_text
from threads.post_views import show_posts


def view(table, who, post):
    member = table.member(who)
    return next(iter(show_posts(member, visible_posts(member).filter(pk=post.pk))), None)


def totals(table, who, post):
    return [card.total for card in table.cards(who, post)]


@pytest.mark.parametrize("typed", ["/gmroll 1d6", "/GM-roll 1d6", "/gm roll 1d6", "/ｇｍroll\xa01d6", "!gmroll 1d6"])
def test_a_post_that_is_only_a_secret_roll_is_not_there_for_others(table, typed):
    post = table.post("Vega", typed, dice=[4])
    assert (view(table, "Rook", post), totals(table, "Rook", post)) == (None, [])
    assert totals(table, "GM", post) == ["4"]


def test_revealing_a_secret_shows_its_roll_and_no_other(table):
    post = table.post("Vega", "[private=GM]I try [[1d6]][/private]\n/gmroll 1d6", dice=[4, 2])
    reveal_part(member=table.gm, post_id=post.pk, number=1)
    assert totals(table, "Rook", post) == ["4"]
    reveal_part(member=table.gm, post_id=post.pk, number=2)
    assert totals(table, "Rook", post) == ["4", "2"]


def test_a_roll_outlives_edits_and_deletion_and_no_edit_makes_another(table):
    post = table.post("Vega", "I charge.\n/seize @Dremmer", dice=[5, 4])
    vega = table.member("Vega")
    with pytest.raises(Refusal, match="never rolls"):
        edit_post(member=vega, post_id=post.pk, text="I charge.\n/seize @Dremmer +1")
    edit_post(member=vega, post_id=post.pk, text="/shrug\n[private=GM]\n/seize @Dremmer\n[/private]")
    assert view(table, "Rook", post).text == "/shrug"
    delete_post(member=vega, post_id=post.pk)
    (said,) = as_rolled(table.member("Rook"), [view(table, "Rook", post)])[post.pk]
    assert (to_text(said.html), totals(table, "Rook", post)) == ("I charge.", ["11"])
    assert Roll.objects.filter(post=post).count() == 1


def test_closing_a_scene_ends_the_turns_owed_in_it(table):
    table.post("GM", "What do you do?", up_next=[table.characters["Rook"].pk])
    update_thread(member=table.gm, thread_id=table.scene.pk, pinned=True)
    assert len(table.prompts("Rook")) == 1
    update_thread(member=table.gm, thread_id=table.scene.pk, closed=True)
    assert table.prompts("Rook") == []
