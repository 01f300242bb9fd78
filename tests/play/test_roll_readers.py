"""Who reads a private post and its rolls once it is carried on, edited or revealed."""

import pytest

from campaigns import audiences
from campaigns.models import Persona
from play import members, posts
from play.threads import edit_post, reveal_loose_roll, reveal_part
from rulebook.dice import ScriptedDice
from rulebook.errors import Refusal
from threads.access import access_post, visible_posts
from threads.history import source_for_editing
from threads.live import make_cursor
from threads.post_views import show_posts
from threads.unread import first_unread


@pytest.fixture
def table(make_table):
    return make_table(cast={"Vega": {}, "Rook": {}, "Cyd": {}})


def readers_of(table, word):
    readers = set()
    for who in table.members:
        member = table.member(who)
        if any(word in view.text for view in show_posts(member, visible_posts(member))):
            readers.add(who)
    return readers


def with_cards(table, post):
    return {who for who in table.members if table.cards(who, post)}


def edit(table, post, text):
    edit_post(member=table.member("Vega"), post_id=post.pk, text=text)


@pytest.mark.parametrize(
    ("text", "named", "readers"),
    [
        ("/w Rook Look.", "only you, Rook and the MC", {"Vega", "Rook", "GM"}),
        ("/w GM Look.", "only you and the MC", {"Vega", "GM"}),
        ("/w Rook Look.\n\n/w Cyd Run.", "only you and the MC", {"Vega", "GM"}),
        ("I nod.\n/w Rook Look.", "everyone here", {"Vega", "Rook", "Cyd", "GM"}),
    ],
)
def test_carrying_on_keeps_the_readers_and_names_them(table, visit, text, named, readers):
    post = table.post("Vega", text)
    vega = visit("Vega")
    assert f"read by {named}" in vega.read("post_carry_on", post.pk)
    vega.open("post_carry_on", post.pk).press("Add to the post", {"text": "MORE\n/roll 1d6"})
    assert readers_of(table, "MORE") == with_cards(table, post) == readers
    member = table.member("Vega")
    edit(table, post, source_for_editing(member, access_post(member, post.pk)).replace("MORE", "LESS"))
    assert readers_of(table, "LESS") == with_cards(table, post) == readers


def test_neither_an_edit_nor_carrying_on_gives_a_whisper_to_a_characters_new_player(table):
    post = table.post("Vega", "/w Rook PSTT")
    Persona.objects.filter(name="Rook").update(owner=table.member("Cyd"))
    edit(table, post, "/w Rook PSST")
    posts.carry_on(member=table.member("Vega"), post_id=post.pk, text="MORE", dice=ScriptedDice([]))
    assert readers_of(table, "PSST") == readers_of(table, "MORE") == {"Vega", "Rook", "GM"}


@pytest.mark.parametrize("line", ["/gr 2d6", "/GMR 2d6", "/gr2d6", "/gr: 2d6"])
def test_other_sites_roll_for_the_gm_is_secret(table, line):
    post = table.post("Vega", f"I nod.\n{line} # purse", dice=[3, 4])
    assert (with_cards(table, post), readers_of(table, "purse")) == ({"Vega", "GM"}, set())


@pytest.mark.parametrize(
    ("text", "readers"),
    [
        ("PSST\n/act-under-fire", {"Vega", "Rook", "Cyd", "GM"}),
        ("[private=Rook, Cyd]PSST\n/act-under-fire\n[/private]", {"Vega", "Rook", "Cyd", "GM"}),
        ("[private=Cyd]PSST\n/act-under-fire\n[/private]", {"Vega", "Cyd", "GM"}),
    ],
)
def test_a_roll_follows_its_text_through_an_edit(table, text, readers):
    post = table.post("Vega", "[private=Rook]PSST\n/act-under-fire\n[/private]", dice=[5, 5])
    edit(table, post, text)
    assert readers_of(table, "PSST") == with_cards(table, post) == readers
    assert {who for who in table.members if visible_posts(table.member(who)).exists()} == readers
    assert first_unread(table.member("Cyd"), table.scene) == post.pk


def test_a_reader_who_is_taken_off_has_no_post_left_even_on_an_open_page(table, visit):
    post = table.post("Vega", "/w Rook PSST")
    cursor = make_cursor(table.member("Rook"))
    edit(table, post, "/w Cyd PSST")
    rook = visit("Rook")
    assert f"post-{post.pk}" not in rook.thread().text
    assert first_unread(table.member("Rook"), table.scene) is None
    assert f'<div id="post-{post.pk}" hidden>' in rook.get("poll", table.scene.pk, cursor=cursor).text


def test_a_public_roll_cannot_be_edited_out_of_sight(table, visit):
    post = table.post("Vega", "PSST\n/roll 2d6", dice=[1, 1])
    edit(table, post, "[private=GM]PSST\n/roll 2d6\n[/private]")
    assert with_cards(table, post) == {"Vega", "Rook", "Cyd", "GM"}
    assert "words of this post were withdrawn" in visit("Rook").thread().text


def test_a_reader_who_owes_an_answer_keeps_the_roll(table):
    post = table.post("Vega", "[private=Rook, Cyd]\n/go-aggro @Rook\n[/private]", dice=[5, 5])
    edit(table, post, "[private=GM]\n/go-aggro @Rook\n[/private]")
    assert with_cards(table, post) == {"Vega", "Rook", "GM"}
    assert table.prompts("Rook")


def test_revealing_a_roll_leaves_a_later_secret_spend_of_its_hold(table):
    post = table.post("Vega", "[private=GM]\n/read-a-person @Rook\n[/private]", dice=[5, 5])
    spend = table.post("Vega", "Hm.\n[private=GM]\n/spend read-a-person 1\n[/private]")
    reveal_part(member=table.gm, post_id=post.pk, number=1)
    assert with_cards(table, spend) == {"Vega", "GM"}


@pytest.mark.parametrize("left", ["I nod.", "/w GM Never mind."])
def test_a_roll_whose_secret_was_edited_out_can_still_be_revealed(table, visit, left):
    post = table.post("Vega", "[private=GM]I look.\n/roll 2d6\n[/private]\n/gmroll 1d6", dice=[5, 4, 1])
    edit(table, post, left)
    vega = visit("Vega")
    chosen = f"roll-{table.cards('Vega', post)[0].id}"
    assert "Reveal a secret" in vega.read("thread", table.scene.pk)
    assert chosen in vega.get("post_reveal", post.pk).content.decode()
    visit("Rook").send("post_reveal", post.pk, number=chosen, everyone="")
    assert with_cards(table, post) == {"Vega", "GM"}
    vega.post("post_reveal", post.pk, number=chosen, to=table.characters["Rook"].persona_id)
    assert with_cards(table, post) == {"Vega", "Rook", "GM"}
    vega.post("post_reveal", post.pk, number=chosen, everyone="")
    assert [card.total for card in table.cards("Cyd", post)] == ["9"]
    assert post in visible_posts(table.member("Cyd"))
    seen = visit("Cyd").read("thread", table.scene.pk) + visit("Cyd").read("post_history", post.pk)
    assert "Never mind" not in seen
    assert "I look" not in seen


def test_revealing_such_a_roll_does_not_show_the_private_post_around_it(table):
    post = table.post("Vega", "I look.\n/roll 2d6", dice=[5, 4], audience=audiences.GMS_ONLY)
    edit(table, post, "I look.")
    with pytest.raises(Refusal, match="text around it"):
        reveal_loose_roll(member=table.gm, post_id=post.pk, roll_id=post.rolls.get().pk)
    assert readers_of(table, "I look") == {"Vega", "GM"}
    reveal_part(member=table.gm, post_id=post.pk, number=0)
    reveal_loose_roll(member=table.gm, post_id=post.pk, roll_id=post.rolls.get().pk)
    assert with_cards(table, post) == {"Vega", "Rook", "Cyd", "GM"}


def test_a_gm_who_steps_down_keeps_earlier_secrets_to_the_gm_and_gets_no_more(table):
    rook = table.member("Rook").seat
    members.change_role(member=table.gm, seat=rook, role="gm")
    table.post("Vega", "/w GM Earlier.")
    members.change_role(member=table.gm, seat=rook, role="player")
    table.post("Vega", "/w GM Later.")
    assert readers_of(table, "Earlier") == {"Vega", "Rook", "GM"}
    assert readers_of(table, "Later") == {"Vega", "GM"}


def test_a_roll_for_the_gm_is_called_secret_once(table):
    (card,) = table.cards("Vega", table.post("Vega", "/gmroll 1d6", dice=[4]))
    assert card.summary.lower().count("secret") == 1
