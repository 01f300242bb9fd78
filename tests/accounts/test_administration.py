import pytest
from django.core.management import CommandError, call_command
from django.urls import reverse

from accounts.models import User
from play.members import add_member
from tests.support.accounts import PASSWORD, sign_in, signed_in


def act(visitor, user, action):
    return visitor.post("site_account", user.pk, action=action)


def test_a_suspended_account_is_signed_out_and_kept_out_until_restored(visit, admin, ada):
    hers = visit(None)
    sign_in(hers)
    visitor = visit(admin)
    assert "Ada is suspended" in act(visitor, ada, "suspend").text
    assert not signed_in(hers)
    assert "This account is suspended" in sign_in(hers, follow=True).text
    act(visitor, ada, "restore")
    sign_in(hers)
    assert signed_in(hers)


def test_only_an_administrator_may_suspend_and_never_themselves(visit, admin, ada):
    visitor = visit(ada)
    assert act(visitor, admin, "suspend").status_code == 404
    assert visitor.status_of("/site/accounts/") == 404
    visitor = visit(admin)
    assert "your own account" in act(visitor, admin, "suspend").text
    assert not User.objects.filter(is_active=False)


def test_the_administrator_gets_no_view_into_a_campaign(visit, admin, gm):
    members = reverse("members", args=[gm.campaign_id])
    visitor = visit(admin)
    assert visitor.status_of(members) == 404
    assert "Saltmarsh" not in visitor.get("/site/accounts/").text
    add_member(gm.campaign, admin, "spectator")
    assert visitor.status_of(members) == 200


def test_accounts_are_found_by_name_or_address(visit, admin, ada):
    visitor = visit(admin)
    assert list(visitor.get("/site/accounts/", q="ADA\0", page="9" * 30).context["page"]) == [ada]


def test_make_admin(ada):
    call_command("make_admin", "Ada@example.com")
    assert User.objects.get(pk=ada.pk).is_admin
    call_command("make_admin", "ada@example.com", revoke=True)
    assert not User.objects.get(pk=ada.pk).is_admin
    with pytest.raises(CommandError, match="No account"):
        call_command("make_admin", "nobody@example.com")


def test_the_last_administrator_and_a_needed_gm_are_told_why_they_cannot_leave(visit, admin, gm):
    add_member(gm.campaign, admin, "player")
    for user, reason in ((admin, "only administrator"), (gm.user, "only GM of Saltmarsh")):
        visitor = visit(user)
        assert reason in visitor.send("/accounts/delete/", password=PASSWORD).text
    assert User.objects.count() == 2


def test_changepassword_takes_an_address_in_any_case(admin, monkeypatch):
    monkeypatch.setattr("getpass.getpass", lambda prompt: "salt and smoke")
    call_command("changepassword", "Admin@Example.com")
    admin.refresh_from_db()
    assert admin.check_password("salt and smoke")
