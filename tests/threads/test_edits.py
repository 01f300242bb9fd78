import pytest
from django.http import Http404

from campaigns.models import Event
from play.threads import create_thread, delete_post, edit_post, reveal_part
from rulebook.errors import Refusal
from threads.access import access_post, visible_posts
from threads.history import as_rolled, history, quote, source_for_editing
from threads.markup import to_text
from threads.post_store import find_submission


def edit(post, text):
    return edit_post(member=post.author, post_id=post.pk, text=text)


def source(post):
    return source_for_editing(post.author, access_post(post.author, post.pk))


def past(member, post):
    if not visible_posts(member).filter(pk=post.pk).exists():
        return []
    return [to_text(version.html) for version in history(member, access_post(member, post.pk))]


def test_the_writer_gets_back_what_they_typed_and_saving_it_is_no_edit(group):
    text = "A [[1d6]] [Private to Rook: b [note=GM]c[/note]]\n!r 2d6\n/gmroll d4\n/w Rook d\n\ne"
    post = group.post(text)
    assert source(post) == text
    assert edit(post, text.replace("\n", "\r\n")).edits == []


def test_carrying_on_adds_text_and_slots_and_is_no_edit(group):
    post = group.post("One [private=GM]a[/private]\n/roll 1d6", key="first")
    written = group.carry_on(post, "Two [private=Rook]b [[1d4]][/private]", key="second")
    assert [slot.number for slot in written.slots] == [1]
    assert group.text(group.rook, post) == "One\n\n(card 0)\n\nTwo [Private to Rook: b (card 1)]"
    assert source(post) == "One [private=GM]a[/private]\n/roll 1d6\n\nTwo [private=Rook]b [[1d4]][/private]"
    assert group.view(group.rook, post).edited_at is None
    assert find_submission(group.vega, "first") == find_submission(group.vega, "second") == post
    assert find_submission(group.rook, "first") is None


def test_public_text_added_to_a_whisper_shows_others_only_that(group):
    post = group.post("/w Rook PSST")
    group.carry_on(post, "Aloud")
    assert group.text(group.dog, post) == "Aloud"


def test_an_edit_keeps_a_history(group):
    post = group.post("One")
    edit(post, "Two")
    edit(post, "Three")
    view = group.view(group.rook, post)
    assert (view.text, past(group.rook, post)) == ("Three", ["One", "Two"])
    assert view.edited_at and not view.edited_after_roll


def test_an_edit_after_a_roll_is_marked_and_keeps_what_the_dice_fell_on(group):
    post = group.post("I jump.\n/roll 2d6\n/harm @Dremmer 1")
    edit(post, "/harm @Dremmer 1\nI step.\n!r 2D6")
    edit(post, "/harm @Dremmer 1\nI crawl.")
    view = group.view(group.rook, post)
    assert (view.slots, view.edited_after_roll) == ([1], True)
    assert [to_text(version.html) for version in as_rolled(group.rook, [view])[post.pk]] == ["I jump."]
    assert past(group.rook, post) == ["I jump.", "I step."]


@pytest.mark.parametrize("text", ["/roll 2d6+3", "/roll 2d6\n/roll 2d6", "/roll 2d6\n[[1d6]]", "/gmroll 2d6"])
def test_an_edit_never_rolls_and_says_so(group, text):
    post = group.post("/roll 2d6")
    events = Event.objects.count()
    with pytest.raises(Refusal, match="never rolls"):
        edit(post, text)
    assert (source(post), Event.objects.count()) == ("/roll 2d6", events)


def test_an_edit_to_a_secret_or_after_a_secret_roll_shows_others_neither(group):
    post = group.post("Hello [private=Rook]one[/private]\n/gmroll 2d6")
    before = group.view(group.dog, post).version
    edit(post, "Hello [private=Rook]two[/private]\n/gmroll 2d6")
    assert (group.view(group.dog, post).version, past(group.dog, post)) == (before, [])
    assert past(group.rook, post) == ["Hello [Private to Rook: one]"]
    edit(post, "Goodbye [private=Rook]two[/private]\n/gmroll 2d6")
    assert not group.view(group.dog, post).edited_after_roll
    assert group.view(group.gm, post).edited_after_roll
    assert past(group.dog, post) == ["Hello"]


@pytest.mark.parametrize(
    "texts",
    [
        ["Hi. PSST\n/roll 1d6", "Hi. [private=GM]PSST[/private]\n/roll 1d6"],
        ["Hi. PSST", "Hi.", "Hi.\n/w GM PSST"],
        ["Hi. PSST [private=GM]PSST[/private]", "Hi. [private=GM]PSST[/private]"],
        ["Hi. [private=Rook]PSST[/private]", "Hi. [private=Big Dog]PSST[/private]"],
        ["PSST", "/w GM PSST"],
    ],
)
def test_history_does_not_show_what_an_edit_made_private(group, texts):
    post = group.post(texts[0])
    for text in texts[1:]:
        edit(post, text)
    assert "PSST" not in str(group.text(group.rook, post)) + str(past(group.rook, post))
    assert "PSST" in past(group.gm, post)[0]


def test_a_correction_beside_a_secret_stays_in_the_history(group):
    post = group.post("I climb the high wall. [private=GM]the key[/private]")
    edit(post, "I wait. [private=GM]the key[/private]")
    assert past(group.rook, post) == ["I climb the high wall."]


def test_a_deleted_post_leaves_others_only_what_dice_fell_on(group):
    plain, rolled = group.post("Oops"), group.post("I jump. [private=GM]PSST[/private]\n/roll 2d6")
    delete_post(member=group.vega, post_id=plain.pk)
    delete_post(member=group.gm, post_id=rolled.pk)
    view = group.view(group.rook, rolled)
    assert (view.deleted, view.html) == (True, "")
    assert (past(group.rook, plain), past(group.rook, rolled)) == ([], ["I jump."])
    assert past(group.gm, plain) == ["Oops"]
    with pytest.raises(Refusal, match="deleted"):
        group.carry_on(plain, "More")


def test_only_its_writer_edits_a_post_but_gms_share_pages(group):
    post = group.post("Mine [private=Rook]a[/private]")
    for other in (group.rook, group.gm):
        with pytest.raises(Http404):
            edit_post(member=other, post_id=post.pk, text="Theirs")
        with pytest.raises(Http404):
            source_for_editing(other, access_post(other, post.pk))
    with pytest.raises(Http404):
        delete_post(member=group.rook, post_id=post.pk)
    with pytest.raises(Http404):
        reveal_part(member=group.rook, post_id=post.pk, number=1)
    page = group.post("Lore", group.gm, thread=create_thread(member=group.gm, title="Lore", kind="reference"))
    edit_post(member=group.seat("Eve", "gm"), post_id=page.pk, text="More lore")
    assert group.text(group.rook, page) == "More lore"


def test_a_revealed_secret_stays_revealed_through_an_edit(group):
    post = group.post("/w GM PSST")
    reveal_part(member=group.gm, post_id=post.pk, number=1, to=group.ids("Big Dog"))
    edit(post, source(post))
    assert group.readers_of("PSST", post) == {"gm", "vega", "dog"}
    assert group.view(group.rook, post) is None
    reveal_part(member=group.vega, post_id=post.pk, number=group.view(group.vega, post).secrets[0].number)
    assert group.text(group.rook, post) == "[Revealed:\n\nPSST]"
    assert "PSST" in quote(group.rook, access_post(group.rook, post.pk))
    edit(post, source(post) + " again")
    assert group.text(group.spectator, post) == "PSST again"


def test_revealing_leaves_the_secrets_inside_and_beside_it(group):
    post = group.post("[private=Rook]OUTER [private=GM]INNER[/private][/private] [private=GM]OTHER[/private]")
    with pytest.raises(Refusal, match="around it first"):
        reveal_part(member=group.gm, post_id=post.pk, number=1)
    reveal_part(member=group.gm, post_id=post.pk, number=2)
    assert len(group.readers_of("OUTER", post)) == 5
    assert group.readers_of("INNER", post) == group.readers_of("OTHER", post) == {"gm", "vega"}


def test_a_capped_post_stays_private_through_an_edit_until_revealed(group):
    post = group.post("PSST", audience=",")
    edit(post, "PSST again")
    assert group.readers_of("PSST", post) == {"gm", "vega"}
    reveal_part(member=group.vega, post_id=post.pk, number=0)
    assert group.text(group.rook, post) == "PSST again"


def test_a_quote_has_no_secret_and_no_command_even_for_a_gm(group):
    text = "/me *nods* **[private=GM]PSST[/private]** twice.\n/harm @Dremmer 1\n- /w GM PSST\n\n[note=Rook]PSST[/note]"
    post = group.post(text, speaker="Vega")
    assert quote(group.gm, post) == quote(group.dog, post) == "> **Vega:**\n>\n> Vega *nods* twice.\n\n"
    assert quote(group.gm, group.post("/w GM PSST")) == quote(group.gm, group.post("PSST", audience=",")) == ""
