"""Which bounces stop mail to an address, and who is told."""

import pytest

from notifications import addresses, pauses, status
from notifications.inbound.message import Ignored
from notifications.mail_replies import receive

REPORT = (
    "Content-Type: multipart/report; boundary=b\n\n--b\n\nSorry.\n"
    "--b\nContent-Type: message/delivery-status\n\nReporting-MTA: dns; example.com\n\n"
    "Action: failed\nStatus: {status}\nDiagnostic-Code: smtp; 550 {words}\n\n"
    "--b\nContent-Type: text/rfc822-headers\n\nMessage-ID: {message_id}\n--b--\n"
)
PLAIN = "\nYour mail could not be delivered.\n  550 {status} {words}\n\nMessage-ID: {message_id}\n"


def bounce(message, form=REPORT, code="5.1.1", words="User unknown"):
    rest = form.format(status=code, words=words, message_id=message.extra_headers["Message-ID"])
    with pytest.raises(Ignored):
        receive(f"From: mailer-daemon@example.com\n{rest}".encode())


@pytest.fixture(autouse=True)
def _has_a_mail_server(settings):
    settings.EMAIL_CONFIGURED = True


@pytest.mark.parametrize("form", [REPORT, PLAIN], ids=["report", "plain"])
def test_only_a_bounce_about_a_mailbox_that_is_gone_stops_mail(table, postbox, form):
    table.post("Vega", "One.")
    sent = postbox.one_for("Rook")
    for code, words in [
        ("5.2.1", "The user you are trying to contact is receiving mail at a rate that prevents more"),
        ("5.1.1", "Your server is on a blocklist"),
        ("5.0.0", "The mailbox does not exist or is over quota"),
        ("5.0.0", "Unrouteable address. Sender verify failed"),
    ]:
        bounce(sent, form, code, words)
        assert status.dead_addresses() == []
    bounce(sent, form)
    assert [address for address, _ in status.dead_addresses()] == sent.to


def test_its_owner_and_their_gm_are_told_until_it_is_revived(table, postbox, visit):
    table.post("Vega", "One.")
    bounce(postbox.one_for("Rook"))
    rook = visit("Rook")
    assert "undeliverable" in rook.read("home")
    assert "undeliverable" in rook.thread().text
    assert "undeliverable" not in visit("Vega").read("home")
    assert visit("GM").read("members").count("Mail bounces") == 1
    assert "Mail bounces" not in visit("Vega").read("members")
    assert "undeliverable" not in rook.post("mail_resume").text
    assert "Mail bounces" not in visit("GM").read("members")
    table.post("Vega", "Two.")
    assert "Two." in postbox.one_for("Rook").body


def test_an_invitation_to_a_dead_address_is_not_on_its_way_until_that_is_revived(table, postbox, visit):
    addresses.mark_dead(addresses.address_digest("gone@example.com"))
    page = visit("GM").post("invite", role="player", email="Gone@example.com, new@example.com").text
    assert "on its way to new@example.com." in page
    assert page.count("Mail bounces") == 1
    assert list(postbox.tick()) == ["new@example.com"]
    assert [address for address, _ in status.dead_addresses()] == ["gone@example.com"]
    for address in ("gone@example.com", "new@example.com"):
        addresses.revive(address)
    assert list(postbox.tick()) == ["gone@example.com"]


def test_an_invitation_is_not_on_its_way_while_mail_is_paused(table, visit):
    pauses.pause(pauses.smtp_server(), "535 Wrong password")
    page = visit("GM").post("invite", role="player", email="new@example.com").text
    assert "held up" in page
    assert "on its way" not in page


def test_a_gm_who_nudges_is_told_that_no_mail_goes(table, visit):
    table.post("GM", "Well?", up_next=[table.characters["Rook"].pk])
    (prompt,) = table.prompts("Rook")
    addresses.mark_dead(addresses.address_digest(table.user("Rook").email))
    assert "bounces" in visit("GM").post("chase", prompt.id).text
