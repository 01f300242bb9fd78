import pytest
from django.test import Client

from accounts.models import User
from tests.accounts.conftest import PASSWORD, mailed_link, sign_in, signed_in

NEW = "dust and thunder"


def test_signing_in_ignores_the_case_of_the_address_and_signing_out_takes_a_post(client, ada):
    sign_in(client, " ADA@example.com ")
    client.get("/accounts/logout/")
    assert signed_in(client)
    client.post("/accounts/logout/")
    assert not signed_in(client)


@pytest.mark.parametrize("email", ["ada@example.com", "nobody@example.com"])
def test_a_wrong_password_and_a_wrong_address_read_the_same(client, ada, email):
    assert "don’t match an account" in sign_in(client, email, "wrong\u00e9").text


def test_guessing_is_stopped_even_from_many_addresses(client, ada):
    for n in range(5):
        sign_in(client, password="guess", REMOTE_ADDR=f"192.0.2.{n}")
    assert "Too many wrong passwords" in sign_in(client).text
    assert not signed_in(client)


@pytest.mark.parametrize(("proxies", "stopped"), [(0, True), (1, False)])
def test_a_forwarded_address_counts_only_behind_a_proxy(client, ada, settings, proxies, stopped):
    settings.ALLAUTH_TRUSTED_PROXY_COUNT = proxies
    for n in range(10):
        sign_in(client, f"guess{n}@example.com", headers={"X-Forwarded-For": f"192.0.2.{n}"})
    sign_in(client, headers={"X-Forwarded-For": "192.0.2.99"})
    assert signed_in(client) != stopped


def test_a_reset_link_points_at_the_site_works_once_and_ends_other_sessions(client, ada, settings):
    elsewhere = Client()
    sign_in(elsewhere)
    client.post("/accounts/password/reset/", {"email": "Ada@example.com"}, headers={"Host": "localhost:666"})
    link = mailed_link()
    assert link.startswith(f"{settings.SITE_URL}/accounts/")
    client.post(client.get(link).url, {"password1": NEW, "password2": NEW})
    assert signed_in(client)
    assert not signed_in(elsewhere)
    assert "has been used" in elsewhere.get(link).text
    sign_in(elsewhere, password=NEW)
    assert signed_in(elsewhere)


def test_a_password_is_changed_with_the_old_one(client, ada):
    sign_in(client)
    change = {"oldpassword": "wrong", "password1": NEW, "password2": NEW}
    assert "not your password" in client.post("/accounts/password/change/", change).text
    assert client.post("/accounts/password/change/", change | {"oldpassword": PASSWORD}).url == "/accounts/"
    assert User.objects.get(pk=ada.pk).check_password(NEW)


@pytest.mark.parametrize("mail_works", [False, True])
def test_an_address_is_changed_and_waits_for_confirming_only_where_mail_works(client, ada, settings, mail_works):
    settings.EMAIL_CONFIGURED = mail_works
    sign_in(client)
    change = {"email": "New@example.com", "password": PASSWORD}
    assert "not your password" in client.post("/accounts/email/", change | {"password": "wrong"}).text
    assert "already has this" in client.post("/accounts/email/", change | {"email": "admin@example.com"}).text
    client.post("/accounts/email/", change)
    if mail_works:
        assert User.objects.get(pk=ada.pk).email == "ada@example.com"
        client.post(mailed_link())
    assert User.objects.get(pk=ada.pk).email == "new@example.com"
    assert sign_in(Client(), "ada@example.com").status_code == 200
    assert sign_in(Client(), "new@example.com").status_code == 302


def test_the_profile_sets_name_theme_and_the_zone_that_times_are_shown_in(client, admin):
    User.objects.update(joined_at="2020-03-01T23:30:00Z")
    client.force_login(admin)
    assert "1 Mar 2020" in client.get("/site/accounts/").text
    profile = {"name": "Root", "timezone": "Asia/Tokyo", "theme": "dark"}
    assert "valid choice" in client.post("/accounts/", profile | {"timezone": "Mars/Olympus"}).text
    client.post("/accounts/", profile)
    page = client.get("/site/accounts/").text
    assert "2 Mar 2020" in page
    assert 'data-theme="dark"' in page
    assert "Root" in page


def test_a_new_name_reaches_the_table(client, gm):
    client.force_login(gm.user)
    client.post("/accounts/", {"name": "Ada L.", "timezone": "UTC", "theme": "auto"})
    assert gm.campaign.members.get().name == "Ada L."
