import pytest
from django.apps import apps
from django.core import serializers

from accounts.models import User
from campaigns.models import Campaign, Member
from notifications.tasks import deliver
from play import members
from play.members import forget_user, take_name_out_of_posts
from play.posts import publish
from rulebook.errors import Refusal
from tests.support.accounts import PASSWORD, signed_in
from threads.drafts import save_draft
from threads.models import Draft, Notepad


def whole_database():
    return "".join(serializers.serialize("json", model._base_manager.all()) for model in apps.get_models())


def test_deleting_an_account_keeps_the_story_and_drops_the_person(visit, table):
    visitor = visit(None)
    user = User.objects.create_user("quillon@example.com", PASSWORD, name="Quillon Marsh")
    table.members["Quill"] = member = members.add_member(table.campaign, user, "gm")
    table.post("Quill", "The bridge gives way.\n/roll 2d6 # how far", dice=[6, 5])
    table.post("Vega", "She jumps.")
    save_draft(member, table.scene, text="Quillon’s unsent thought", persona_id=None, move={})
    visitor.send("/accounts/login/", login=user.email, password=PASSWORD)
    visitor.send("/accounts/password/reset/", email=user.email)
    deliver()

    assert "not your password" in visitor.send("/accounts/delete/", password="wrong").text
    assert "quillon" in whole_database().lower()
    assert "Your account is deleted" in visitor.post("/accounts/delete/", password=PASSWORD).text
    assert not signed_in(visitor)
    assert "quillon" not in whole_database().lower()

    page = visit("Vega").thread().text
    assert "The bridge gives way." in page
    assert "how far" in page


def test_a_forgotten_player_leaves_their_posts_but_no_name_draft_or_debt(table, visit):
    post = table.post("Vega", "I rush him.\n/seize-by-force @Dremmer", dice=[5, 4])
    vega = table.member("Vega")
    Member.objects.filter(pk=vega.pk).update(name="Ana Realname")
    Notepad.objects.create(member=vega, text="mine")
    Draft.objects.create(member=vega, thread=table.scene, text="mine")
    members.forget_user(vega.user)
    vega.user.delete()
    page = visit("Rook").open("post", post.pk)
    assert "I rush him." in page.text
    assert "Realname" not in page.text + page.open("sheet", "Vega").text + page.open("members").text
    assert not (Notepad.objects.exists() or Draft.objects.exists())
    assert [prompt.kind for prompt in table.prompts("GM")] == ["pick"]


def test_the_only_gm_must_first_hand_on_a_campaign_that_others_play(table):
    user = table.user("GM")
    with pytest.raises(Refusal, match=f"only GM of {table.campaign.name}"):
        members.forget_user(user)
    for who in ("Vega", "Rook"):
        members.leave(member=table.member(who))
    members.forget_user(user)
    assert Campaign.objects.get().deleted_at


def test_a_post_made_while_the_name_is_being_taken_out_loses_it_too(table):
    member = table.member("Vega")
    before = publish(member=member, thread_id=table.scene.pk, text="/me waves.")
    renamed = take_name_out_of_posts(member.user)
    assert member.name not in before.parts.get().html
    meanwhile = publish(member=member, thread_id=table.scene.pk, text="/me bows.")
    assert member.name in meanwhile.parts.get().html
    forget_user(member.user, renamed)
    assert member.name not in meanwhile.parts.get().html
