from django.apps import apps
from django.core import serializers
from django.urls import reverse

from accounts.models import User
from notifications.tasks import deliver
from play.members import add_member
from tests.accounts.conftest import PASSWORD, signed_in
from threads.drafts import save_draft


def whole_database():
    return "".join(serializers.serialize("json", model._base_manager.all()) for model in apps.get_models())


def test_deleting_an_account_keeps_the_story_and_drops_the_person(client, table):
    user = User.objects.create_user("quillon@example.com", PASSWORD, name="Quillon Marsh")
    table.members["Quill"] = member = add_member(table.campaign, user, "gm")
    table.post("Quill", "The bridge gives way.\n/roll 2d6 # how far", dice=[6, 5])
    table.post("Vega", "She jumps.")
    save_draft(member, table.scene, text="Quillon’s unsent thought", persona_id=None, move={})
    client.post("/accounts/login/", {"login": user.email, "password": PASSWORD})
    client.post("/accounts/password/reset/", {"email": user.email})
    deliver()

    assert "not your password" in client.post("/accounts/delete/", {"password": "wrong"}).text
    assert "quillon" in whole_database().lower()
    assert "Your account is deleted" in client.post("/accounts/delete/", {"password": PASSWORD}, follow=True).text
    assert not signed_in(client)
    assert "quillon" not in whole_database().lower()

    client.force_login(table.user("Vega"))
    page = client.get(reverse("thread", args=[table.campaign.pk, table.scene.pk])).text
    assert "The bridge gives way." in page
    assert "how far" in page
