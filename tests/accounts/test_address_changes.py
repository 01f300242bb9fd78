from datetime import timedelta

import pytest
import time_machine
from django.core import mail
from django.utils import timezone

from accounts.models import User
from notifications.sender import send_due
from tests.support.accounts import PASSWORD, mailed_link, sign_in, signed_in

NEW = "adda@example.com"


@pytest.fixture
def owner(visit, ada, settings):
    """Ada's browser, just after she has asked for the change."""
    settings.EMAIL_CONFIGURED = True
    visitor = visit(ada)
    visitor.send("account_email", email=NEW, password=PASSWORD)
    return visitor


def address_of(user):
    return User.objects.get(pk=user.pk).email


def mail_to(address):
    send_due()
    return [message.body for message in mail.outbox if message.to == [address]]


def test_an_unconfirmed_address_can_neither_reset_the_password_nor_sign_in(visit, owner):
    stranger = visit(None)
    stranger.send("account_reset_password", email=NEW)
    assert not any("/password/reset/" in body for body in mail_to(NEW))
    sign_in(stranger, NEW)
    assert not signed_in(stranger)


def test_whoever_gets_a_mistyped_addresss_link_cannot_confirm_it(visit, owner, ada, admin):
    link = mailed_link()
    visit(None).send(link)
    visit(admin).send(link)
    assert (address_of(ada), address_of(admin)) == ("ada@example.com", "admin@example.com")


def test_an_unconfirmed_address_is_free_for_its_real_holder(visit, owner, ada, settings):
    link = mailed_link()
    settings.OPEN_SIGNUP = True
    visit(None).send("account_signup", name="Adda", email=NEW, password1=PASSWORD)
    assert User.objects.get(email=NEW).name == "Adda"
    assert "already has this address" in owner.post(link).text
    assert address_of(ada) == "ada@example.com"


def test_a_pending_change_is_shown_and_can_be_cancelled(owner, ada):
    link = mailed_link()
    assert NEW in owner.open("profile").text
    assert NEW not in owner.press("Cancel the change").text
    assert "was cancelled" in owner.post(link).text
    assert address_of(ada) == "ada@example.com"


def test_a_link_confirms_only_its_own_address_and_only_for_three_days(owner, ada):
    first_link = mailed_link()
    owner.send("account_email", email="other@example.com", password=PASSWORD)
    owner.send(first_link)
    second_link = mailed_link()
    with time_machine.travel(timezone.now() + timedelta(days=4)):
        owner.send(second_link)
    assert address_of(ada) == "ada@example.com"


def test_the_old_address_is_told_of_the_request_and_of_the_change(owner):
    owner.open(mailed_link()).press("Yes, change it")
    asked, made = mail_to("ada@example.com")
    assert f"to {NEW}" in asked
    assert f"is now {NEW}" in made


@pytest.mark.parametrize("mail_works", [False, True])
def test_a_change_signs_out_every_other_browser(visit, ada, settings, mail_works):
    settings.EMAIL_CONFIGURED = mail_works
    here = visit(ada)
    elsewhere = visit(ada)
    here.send("account_email", email=NEW, password=PASSWORD)
    if mail_works:
        assert signed_in(elsewhere)
        here.send(mailed_link())
    assert signed_in(here)
    assert not signed_in(elsewhere)
