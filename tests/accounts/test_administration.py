import pytest
from django.core.management import CommandError, call_command
from django.test import Client
from django.urls import reverse

from accounts.models import User
from play.members import add_member
from tests.accounts.conftest import PASSWORD, sign_in, signed_in


def act(client, user, action):
    return client.post(reverse("site_account", args=[user.pk]), {"action": action}, follow=True)


def test_a_suspended_account_is_signed_out_and_kept_out_until_restored(client, admin, ada):
    hers = Client()
    sign_in(hers)
    client.force_login(admin)
    assert "Ada is suspended" in act(client, ada, "suspend").text
    assert not signed_in(hers)
    assert "This account is suspended" in sign_in(hers, follow=True).text
    act(client, ada, "restore")
    sign_in(hers)
    assert signed_in(hers)


def test_only_an_administrator_may_suspend_and_never_themselves(client, admin, ada):
    client.force_login(ada)
    assert act(client, admin, "suspend").status_code == 404
    assert client.get("/site/accounts/").status_code == 404
    client.force_login(admin)
    assert "your own account" in act(client, admin, "suspend").text
    assert not User.objects.filter(is_active=False)


def test_the_administrator_gets_no_view_into_a_campaign(client, admin, gm):
    members = reverse("members", args=[gm.campaign_id])
    client.force_login(admin)
    assert client.get(members).status_code == 404
    assert "Saltmarsh" not in client.get("/site/accounts/").text
    add_member(gm.campaign, admin, "spectator")
    assert client.get(members).status_code == 200


def test_accounts_are_found_by_name_or_address(client, admin, ada):
    client.force_login(admin)
    assert list(client.get("/site/accounts/", {"q": "ADA\0", "page": "9" * 30}).context["page"]) == [ada]


def test_make_admin(ada):
    call_command("make_admin", "Ada@example.com")
    assert User.objects.get(pk=ada.pk).is_admin
    call_command("make_admin", "ada@example.com", revoke=True)
    assert not User.objects.get(pk=ada.pk).is_admin
    with pytest.raises(CommandError, match="No account"):
        call_command("make_admin", "nobody@example.com")


def test_the_last_administrator_and_a_needed_gm_are_told_why_they_cannot_leave(client, admin, gm):
    add_member(gm.campaign, admin, "player")
    for user, reason in ((admin, "only administrator"), (gm.user, "only GM of Saltmarsh")):
        client.force_login(user)
        assert reason in client.post("/accounts/delete/", {"password": PASSWORD}).text
    assert User.objects.count() == 2


def test_changepassword_takes_an_address_in_any_case(admin, monkeypatch):
    monkeypatch.setattr("getpass.getpass", lambda prompt: "salt and smoke")
    call_command("changepassword", "Admin@Example.com")
    admin.refresh_from_db()
    assert admin.check_password("salt and smoke")
