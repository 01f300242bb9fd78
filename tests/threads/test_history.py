import pytest
from django.http import Http404

from play.pictures import add_picture
from play.threads import delete_post, edit_post
from tests.threads.test_pictures import upload
from threads.access import access_post
from threads.history import history
from threads.markup import to_text
from threads.pictures import access_picture


def past(member, post):
    return [(to_text(version.html), version.rolled) for version in history(member, access_post(member, post.pk))]


def test_the_dice_did_not_fall_on_what_was_carried_on_after_them(group):
    post = group.post("I jump. [private=GM]Hm.[/private]\n/roll 2d6")
    group.carry_on(post, "I land. [private=GM]Ow.[/private]")
    edit_post(member=group.vega, post_id=post.pk, text="I fly.\n/roll 2d6")
    assert past(group.rook, post) == [("I jump.", True), ("I jump.\n\nI land.", False)]
    delete_post(member=group.vega, post_id=post.pk)
    assert past(group.rook, post) == [("I jump.", True)]


def test_an_earlier_version_keeps_the_dice_in_its_sentences(table, visit):
    post = table.post("Vega", "I find [[1d20]] shells.", dice=[17])
    edit_post(member=table.member("Vega"), post_id=post.pk, text="I find nothing.")
    earlier = visit("Rook").get("post_history", post.pk, htmx=True).text
    assert "17" in earlier.partition("I find")[2].partition("shells")[0]


def test_a_picture_that_was_edited_out_is_for_those_who_may_read_the_earlier_text(group):
    shown, secret = add_picture(group.vega, upload()), add_picture(group.vega, upload(colour="blue"))
    post = group.post(f"![a](picture:{shown.token}) [private=GM]![b](picture:{secret.token})[/private]")
    edit_post(member=group.vega, post_id=post.pk, text="Never mind.")
    assert access_picture(group.rook, shown.token) == shown
    assert access_picture(group.gm, secret.token) == secret
    with pytest.raises(Http404):
        access_picture(group.rook, secret.token)
