import pytest
from django.urls import reverse
from django.utils import timezone

from accounts.models import User
from accounts.signup import first_account_token
from campaigns.models import Invitation
from play.invitations import invite
from tests.support.accounts import PASSWORD, mailed_link, signed_in

pytestmark = pytest.mark.django_db


def sign_up(visitor, **fields):
    account = {"name": "Bo", "email": "bo@example.com", "password1": PASSWORD}
    return visitor.send("/accounts/signup/", **account | fields)


def bo():
    return User.objects.filter(email="bo@example.com").first()


@pytest.fixture
def open_site(settings, admin):
    settings.OPEN_SIGNUP = True


def test_the_first_account_link_makes_one_administrator(visit):
    visitor = visit(None)
    late = visit(None)
    link = reverse("first_account", args=[first_account_token()])
    visitor.get(link)
    late.get(link)
    sign_up(visitor)
    assert bo().is_admin
    assert "by invitation" in sign_up(late, email="cy@example.com").text
    assert late.status_of(link) == 404
    assert User.objects.count() == 1


def test_even_on_an_open_site_the_first_account_needs_the_link(visit, settings):
    visitor = visit(None)
    settings.OPEN_SIGNUP = True
    assert visitor.status_of("first_account", "guess") == 404
    sign_up(visitor)
    assert not bo()


def test_an_invitation_lets_its_holder_sign_up_and_come_back(visit, gm):
    visitor = visit(None)
    assert "by invitation" in sign_up(visitor).text
    page = reverse("invitation", args=[invite(member=gm, role="player", email="bo@example.com").token])
    visitor.get(page)
    assert 'value="bo@example.com"' in visitor.get("/accounts/signup/").text
    assert sign_up(visitor, next=page).url == page
    assert signed_in(visitor)
    assert not bo().is_admin


@pytest.mark.parametrize(
    ("offer", "accounts"), [({"email": "bo@example.com"}, 1), ({"role": "gm"}, 1), ({"role": "player"}, 2)]
)
def test_an_invitation_that_works_once_makes_one_account(visit, gm, offer, accounts):
    token = invite(member=gm, **offer).token
    first = visit(None).open("invitation", token)
    second = visit(None).open("invitation", token)
    sign_up(first)
    sign_up(second, email="cy@example.com")
    assert User.objects.filter(name="Bo").count() == accounts
    assert ("made its one account" in visit(None).read("invitation", token)) == (accounts == 1)
    first.send("invitation", token)
    assert bo().memberships.exists()


def test_two_sign_ups_that_both_found_the_invitation_open_make_one_account(visit, gm, monkeypatch):
    token = invite(member=gm, email="bo@example.com").token
    monkeypatch.setattr("campaigns.invitations.is_open", lambda token: True)
    sign_up(visit(None).open("invitation", token))
    sign_up(visit(None).open("invitation", token), email="cy@example.com")
    assert User.objects.filter(name="Bo").count() == 1


def test_a_withdrawn_invitation_makes_no_account(visit, gm):
    visitor = visit(None)
    visitor.get("invitation", invite(member=gm, role="player").token)
    Invitation.objects.update(closed_at=timezone.now())
    sign_up(visitor)
    assert not bo()


def test_what_is_typed_is_tidied(visit, open_site):
    visitor = visit(None)
    sign_up(visitor, name="  Zoe\u0308 \u202e\0 Bo ", email=" Bo@Example.COM ", timezone="../etc/passwd")
    assert (bo().name, bo().timezone) == ("Zoë Bo", "UTC")


@pytest.mark.parametrize(
    ("fields", "field", "words"),
    [
        ({"email": "ADMIN@example.com"}, "email", "already an account"),
        ({"email": "bo\0@example.com"}, "email", "valid"),
        ({"email": f"{'b' * 60}@{'.'.join(['e' * 60] * 4)}.com"}, "email", "at most 254"),
        ({"name": "\u200b "}, "name", "required"),
        ({"name": "b" * 81}, "name", "at most 80"),
        ({"password1": "short"}, "password1", "too short"),
        ({"password1": "password123"}, "password1", "too common"),
    ],
)
def test_bad_input_is_explained_beside_its_field(visit, open_site, fields, field, words):
    visitor = visit(None)
    assert words in str(sign_up(visitor, **fields).context["form"].errors[field])
    assert User.objects.count() == 1


def test_a_stranger_proves_their_address_where_mail_works(visit, open_site, settings):
    visitor = visit(None)
    settings.ACCOUNT_EMAIL_VERIFICATION = "mandatory"
    assert "Look in your mail" in visitor.get(sign_up(visitor).url).text
    assert not signed_in(visitor)
    link = mailed_link()
    assert "bo@example.com" in visitor.get(link).text
    assert not signed_in(visitor)
    visitor.send(link)
    assert signed_in(visitor)


@pytest.mark.parametrize(
    ("reported", "kept"),
    [("Europe/Kiev", "Europe/Kyiv"), ("Asia/Calcutta", "Asia/Kolkata"), ("Europe/Oslo", "Europe/Oslo"), ("", "UTC")],
)
def test_a_browsers_time_zone_is_kept_under_its_present_name(visit, open_site, reported, kept):
    visitor = visit(None)
    sign_up(visitor, timezone=reported)
    assert f'<option value="{kept}" selected>' in visitor.get("/accounts/").text
    assert bo().timezone == kept
