from datetime import timedelta

from django.contrib.sessions.models import Session
from django.utils import timezone

from tests.support.accounts import mailed_link, sign_in, signed_in


def test_restoring_a_suspended_account_does_not_bring_back_its_sessions(visit, admin, ada):
    browser = visit(ada)
    for action in ("suspend", "restore"):
        visit(admin).send("site_account", ada.pk, action=action)
    assert not signed_in(browser)
    sign_in(browser)
    assert signed_in(browser)


def test_little_of_what_the_signed_out_send_is_kept_and_the_rest_is_handed_back(visit, gm):
    for _ in range(8):
        response = visit(None).send("notepad", gm.campaign_id, text="The well is dry.")
    assert Session.objects.count() == 5
    assert not Session.objects.filter(expire_date__gt=timezone.now() + timedelta(hours=1)).exists()
    assert "The well is dry." in response.text


def test_signing_in_by_a_reset_link_gives_such_a_session_its_full_life(visit, gm):
    browser = visit(None)
    browser.send("notepad", gm.campaign_id, text="The well is dry.")
    browser.send("account_reset_password", email="ada@example.com")
    browser.send(browser.get(mailed_link(), follow=False).url, password1="dust and salt", password2="dust and salt")
    assert Session.objects.get().expire_date > timezone.now() + timedelta(days=300)
    assert "The well is dry." in browser.get("notepad", gm.campaign_id).text
