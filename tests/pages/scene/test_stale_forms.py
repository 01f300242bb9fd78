"""A form that was drawn before its text changed somewhere else."""

import pytest

from moves.models import Roll
from play.threads import edit_post
from play.threats import save_threat
from tests.support.pages import attribute
from threads.drafts import ChangedElsewhere, get_draft, get_notepad, save_draft, save_notepad, version_of
from threads.history import whole_source


def test_a_draft_that_was_posted_elsewhere_is_neither_saved_nor_rolled_again(table, visit):
    vega, text = visit("Vega"), "/act-under-fire"
    form = {"seen": attribute(vega.thread(), 'id="seen" value'), "base": version_of(text)}
    vega.compose(text, route="draft", token="phone", **form)
    vega.compose(text, token="phone", **form)
    assert vega.compose(text, route="draft", token="laptop", **form).status_code == 412
    assert vega.compose(text, token="laptop", **form).status_code == 422
    assert (Roll.objects.count(), get_draft(table.member("Vega"), table.scene)) == (1, None)


def test_a_post_leaves_words_that_its_form_never_had(table, visit):
    save_draft(table.member("Vega"), table.scene, text="Newer.", move={"do": "move:act-under-fire"})
    visit("Vega").compose("Older.", base=version_of("Older."))
    table.post("Vega", "/act-under-fire", dice=[6, 6])
    draft = get_draft(table.member("Vega"), table.scene)
    assert (draft.text, draft.move) == ("Newer.", {})


def source_of(post):
    return whole_source(post.parts.all())


def test_an_edit_keeps_what_was_carried_on_while_its_form_was_open(table, visit):
    post = table.post("Vega", "In teh door.")
    laptop = visit("Vega").open("post_edit", post.pk)
    visit("Vega").open("post_carry_on", post.pk).press("Add to the post", {"text": "And out.\n\n/roll 1d6"})
    laptop.press("Save", {"text": "In the door."})
    assert source_of(post) == "In the door.\n\nAnd out.\n\n/roll 1d6"
    assert Roll.objects.count() == 1


def test_an_edit_replaces_another_only_once_its_writer_has_seen_that(table, visit):
    post = table.post("Vega", "In.")
    laptop = visit("Vega").open("post_edit", post.pk)
    visit("Vega").open("post_edit", post.pk).press("Save", {"text": "In, quietly."})
    laptop.press("Save", {"text": "In, fast."})
    assert source_of(post) == "In, quietly."
    assert "In, quietly." in laptop.text
    laptop.press("Save")
    assert source_of(post) == "In, fast."


def test_an_edit_is_refused_if_the_post_changes_while_it_is_parsed(table):
    post = table.post("Vega", "In, quietly.")
    with pytest.raises(ChangedElsewhere):
        edit_post(member=table.member("Vega"), post_id=post.pk, text="In, fast.", replacing="In.")


def test_a_form_keeps_a_newer_note_that_it_left_alone_and_shows_one_that_it_would_replace(table, visit):
    threat = save_threat(member=table.gm, name="The flood", text="Rain.", notes="Slow.")
    laptop = visit("GM").open("clock_edit", threat.pk)
    visit("GM").open("clock_edit", threat.pk).press("Save", {"text": "Hail.", "notes": "By dawn."})
    laptop.press("Save", {"notes": "By dusk."})
    threat.refresh_from_db()
    assert threat.notes == "By dawn."
    laptop.press("Save")
    threat.refresh_from_db()
    assert (threat.text, threat.notes) == ("Hail.", "By dawn.\n\nBy dusk.")


def test_a_notepad_without_scripts_comes_back_with_both_texts(table, visit):
    vega = table.member("Vega")
    laptop = visit("Vega").open("notepad")
    save_notepad(vega, "Owes me.")
    laptop.press("Save", {"text": "Lies."})
    assert get_notepad(vega) == "Owes me."
    laptop.press("Save")
    assert get_notepad(vega) == "Owes me.\n\nLies."


def test_a_post_sent_while_signed_out_joins_a_newer_draft(table, visit):
    laptop = visit("Vega")
    laptop.client.logout()
    laptop.compose("On the train.")
    save_draft(table.member("Vega"), table.scene, text="At home.")
    laptop.client.force_login(table.user("Vega"))
    laptop.thread()
    assert get_draft(table.member("Vega"), table.scene).text == "At home.\n\nOn the train."


def test_a_browser_may_not_store_a_signed_in_page_and_is_told_of_signing_out(table, visit):
    vega = visit("Vega")
    for response in (vega.thread(), vega.get("notepad"), vega.get("sheet", "Vega"), vega.get("home")):
        assert "no-store" in response["Cache-Control"]
        assert "signed_out" not in response.cookies
    assert "signed_out" in vega.send("account_logout").cookies
