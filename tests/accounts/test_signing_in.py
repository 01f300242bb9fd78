import pytest

from accounts.models import User
from tests.support.accounts import PASSWORD, mailed_link, sign_in, signed_in

NEW = "dust and thunder"


def test_signing_in_ignores_the_case_of_the_address_and_signing_out_takes_a_post(visit, ada):
    visitor = visit(None)
    sign_in(visitor, " ADA@example.com ")
    visitor.get("/accounts/logout/")
    assert signed_in(visitor)
    visitor.send("/accounts/logout/")
    assert not signed_in(visitor)


@pytest.mark.parametrize("email", ["ada@example.com", "nobody@example.com"])
def test_a_wrong_password_and_a_wrong_address_read_the_same(visit, ada, email):
    visitor = visit(None)
    assert "don’t match an account" in sign_in(visitor, email, "wrong\u00e9").text


def test_guessing_is_stopped_even_from_many_addresses(visit, ada):
    visitor = visit(None)
    for n in range(5):
        sign_in(visitor, password="guess", REMOTE_ADDR=f"192.0.2.{n}")
    assert "Too many wrong passwords" in sign_in(visitor).text
    assert not signed_in(visitor)


@pytest.mark.parametrize(("proxies", "stopped"), [(0, True), (1, False)])
def test_a_forwarded_address_counts_only_behind_a_proxy(visit, ada, settings, proxies, stopped):
    visitor = visit(None)
    settings.ALLAUTH_TRUSTED_PROXY_COUNT = proxies
    for n in range(10):
        sign_in(visitor, f"guess{n}@example.com", headers={"X-Forwarded-For": f"192.0.2.{n}"})
    sign_in(visitor, headers={"X-Forwarded-For": "192.0.2.99"})
    assert signed_in(visitor) != stopped


def test_a_reset_link_points_at_the_site_works_once_and_ends_other_sessions(visit, ada, settings):
    visitor = visit(None)
    elsewhere = visit(None)
    sign_in(elsewhere)
    visitor.client.post("/accounts/password/reset/", {"email": "Ada@example.com"}, headers={"Host": "localhost:666"})
    link = mailed_link()
    assert link.startswith(f"{settings.SITE_URL}/accounts/")
    visitor.send(visitor.get(link, follow=False).url, password1=NEW, password2=NEW)
    assert signed_in(visitor)
    assert not signed_in(elsewhere)
    assert "has been used" in elsewhere.get(link).text
    sign_in(elsewhere, password=NEW)
    assert signed_in(elsewhere)


def test_a_password_is_changed_with_the_old_one(visit, ada):
    visitor = visit(None)
    sign_in(visitor)
    change = {"oldpassword": "wrong", "password1": NEW, "password2": NEW}
    assert "not your password" in visitor.send("/accounts/password/change/", **change).text
    assert visitor.send("/accounts/password/change/", **change | {"oldpassword": PASSWORD}).url == "/accounts/"
    assert User.objects.get(pk=ada.pk).check_password(NEW)


@pytest.mark.parametrize("mail_works", [False, True])
def test_an_address_is_changed_and_waits_for_confirming_only_where_mail_works(visit, ada, settings, mail_works):
    visitor = visit(None)
    settings.EMAIL_CONFIGURED = mail_works
    sign_in(visitor)
    change = {"email": "New@example.com", "password": PASSWORD}
    assert "not your password" in visitor.send("/accounts/email/", **change | {"password": "wrong"}).text
    assert "already has this" in visitor.send("/accounts/email/", **change | {"email": "admin@example.com"}).text
    visitor.send("/accounts/email/", **change)
    if mail_works:
        assert User.objects.get(pk=ada.pk).email == "ada@example.com"
        visitor.send(mailed_link())
    assert User.objects.get(pk=ada.pk).email == "new@example.com"
    assert sign_in(visit(None), "ada@example.com").status_code == 200
    assert sign_in(visit(None), "new@example.com").status_code == 302


def test_the_profile_sets_name_theme_and_the_zone_that_times_are_shown_in(visit, admin):
    User.objects.update(joined_at="2020-03-01T23:30:00Z")
    visitor = visit(admin)
    assert "1 Mar 2020" in visitor.get("/site/accounts/").text
    profile = {"name": "Root", "timezone": "Asia/Tokyo", "theme": "dark"}
    assert "valid choice" in visitor.send("/accounts/", **profile | {"timezone": "Mars/Olympus"}).text
    visitor.send("/accounts/", **profile)
    page = visitor.get("/site/accounts/").text
    assert "2 Mar 2020" in page
    assert 'data-theme="dark"' in page
    assert "Root" in page


def test_a_new_name_reaches_the_table(visit, gm):
    visitor = visit(gm.user)
    visitor.send("/accounts/", name="Ada L.", timezone="UTC", theme="auto")
    assert gm.campaign.members.get().name == "Ada L."
