"""Real SMTP and IMAP servers that misbehave."""

import os
from io import StringIO

import pytest
from django.core.mail import EmailMessage
from django.core.management import CommandError, call_command

from notifications import mailbox, outbox, pauses, status, tasks
from notifications.models import DeadAddress, Mail, ServerTrouble, State, Unfetched
from notifications.server_replies import is_dead_address
from postapoc.management.commands import sendtestemail
from tests.support.mail import reply_bytes
from threads.models import Post

# As IMAP spells it. The server flags it as Junk.
FLAGGED_JUNK = "Courrier ind&AOk-sirable"
SITES_FAULTS = [
    ("RCPT", "550-Verification failed for <play@example.com>\r\n550-Unrouteable address\r\n550 Sender verify failed"),
    ("RCPT", "550 5.1.1 <play@example.com>: Sender address rejected: User unknown in virtual mailbox table"),
    ("RCPT", "553 Domain of sender address play@example.com does not exist"),
    ("RCPT", "554 5.7.1 Service unavailable; Client host [192.0.2.1] blocked using list.example.com"),
    ("RCPT", "530 5.7.0 Authentication required"),
    ("RCPT", "554 5.7.1 Computer says no"),
    ("MAIL", "550 5.7.1 Not yours to send from"),
    ("DATA", "550 5.4.5 Daily user sending limit exceeded."),
    ("DATA", "451 4.3.0 Try again"),
]


@pytest.fixture
def server(smtp, settings):
    """It counts its `connections`, and gives the `refusals` that it has for MAIL, RCPT, DATA or an address."""
    smtp.connections, smtp.refusals = 0, {}
    take_message = smtp.handle_DATA

    async def handle_EHLO(_server, session, _envelope, hostname, responses):
        smtp.connections += 1
        session.host_name = hostname
        return responses

    async def handle_MAIL(_server, _session, envelope, sender, _options):
        envelope.mail_from = sender
        return smtp.refusals.get("MAIL", "250 OK")

    async def handle_RCPT(_server, _session, envelope, recipient, _options):
        envelope.rcpt_tos.append(recipient)
        return smtp.refusals.get("RCPT") or smtp.refusals.get(recipient, "250 OK")

    async def handle_DATA(*args):
        return smtp.refusals.get("DATA") or await take_message(*args)

    for handler in (handle_EHLO, handle_MAIL, handle_RCPT, handle_DATA):
        setattr(smtp, handler.__name__, handler)
    settings.EMAIL_BACKEND, settings.EMAIL_CONFIGURED = "django.core.mail.backends.smtp.EmailBackend", True
    settings.EMAIL_HOST, settings.EMAIL_PORT = "127.0.0.1", smtp.port
    return smtp


def queue_mail(to):
    Mail.objects.create(kind="account", data={"to": to, "subject": "Hello", "text": "Hello.", "html": ""})


@pytest.mark.parametrize(("stage", "reply"), SITES_FAULTS)
def test_a_server_that_refuses_the_site_is_paused_and_no_address_is_blamed(db, server, clock, stage, reply):
    server.refusals[stage] = reply
    for number in range(40):
        queue_mail(f"player{number}@example.com")
        tasks.deliver()
        clock.forward(seconds=45)
    assert server.connections <= 12
    assert reply[-12:] in status.mail_pause().reason
    assert not DeadAddress.objects.exists()
    server.refusals.clear()
    clock.shift(pauses.LONGEST_RETRY)
    tasks.deliver()
    assert len(server.messages) == 40
    assert not ServerTrouble.objects.exists()


@pytest.mark.parametrize(
    ("stage", "reply"),
    [
        ("DATA", "554 5.7.1 Message contains a URL on a blacklist"),
        ("MAIL", "552 5.3.4 Message size exceeds fixed limit"),
    ],
)
def test_a_mail_refused_for_what_it_holds_pauses_no_other(db, server, stage, reply):
    server.refusals[stage] = reply
    queue_mail("ada@example.com")
    tasks.deliver()
    server.refusals.clear()
    queue_mail("bo@example.com")
    tasks.deliver()
    assert len(server.messages) == 1
    assert status.mail_pause() is None


def test_corrected_settings_end_the_pause_at_once(db, server, settings):
    # This server takes no passwords, so signing in fails.
    settings.EMAIL_HOST_USER, settings.EMAIL_HOST_PASSWORD = "play", "mistyped"
    for name in ("ada", "bo"):
        queue_mail(f"{name}@example.com")
        tasks.deliver()
    assert server.connections == 1
    settings.EMAIL_HOST_PASSWORD = ""
    tasks.deliver()
    assert server.find("bo@example.com")


def test_a_wrong_password_is_tried_less_and_less_often(db, server, settings, clock):
    attempts = []

    async def handle_AUTH(*args):
        attempts.append(args)
        return "535 5.7.8 Username and Password not accepted"

    server.handle_AUTH = handle_AUTH
    server.stop()
    server.start(auth_require_tls=False, auth_exclude_mechanism=["LOGIN"])
    settings.EMAIL_HOST_USER, settings.EMAIL_HOST_PASSWORD = "play", "mistyped"
    for number in range(40):
        queue_mail(f"player{number}@example.com")
        tasks.deliver()
        clock.forward(seconds=45)
    assert 1 < len(attempts) <= 10
    assert "Password not accepted" in status.mail_pause().reason


def test_full_mailboxes_hold_up_nobody_else(db, server):
    for number in range(5):
        server.refusals[f"full{number}@example.com"] = "552 5.2.2 Over quota"
        queue_mail(f"full{number}@example.com")
    for _ in range(2):
        queue_mail("ada@example.com")
        tasks.deliver()
    assert len(server.messages) == 2
    assert Mail.objects.filter(state=State.WAITING).count() == 5


@pytest.mark.parametrize(
    ("reply", "dead"),
    [
        ("550 5.1.1 <spam@example.com>: Recipient address rejected: User unknown in relay recipient table", True),
        ("550 5.2.1 The email account that you tried to reach is inactive.", True),
        ("Mail delivery failed: returning message to sender. Unrouteable address", True),
        ("550 5.2.1 The user you are trying to contact is receiving mail at a rate that prevents more.", False),
        ("5.2.1", False),
        ("554 5.2.1 This server will not accept delivery of this message", False),
        ("550 5.1.1 Your server is on a blocklist", False),
        ("550 5.1.1 Mailbox is over its quota", False),
        ("550 The mailbox does not exist, or is full", False),
        ("5.1.1 smtp; 550 5.7.1 Refused by policy", False),
        ("450 User unknown", False),
    ],
)
def test_only_a_mailbox_that_is_gone_counts_as_dead(reply, dead):
    assert is_dead_address(reply) is dead


def test_a_real_server_is_sent_only_seven_bit_mail(table, postbox, server):
    received = []

    async def handle_DATA(_server, _session, envelope):
        received.append(envelope.content)
        return "250 OK"

    server.handle_DATA = handle_DATA
    table.post("GM", "Пыль летит над кафе Zoë.")
    outbox.queue_message(EmailMessage("Zoë’s password", "Привет, Zoë.", to=["zoe@example.com"]))
    tasks.deliver()
    assert len(received) == 3
    assert all(raw.isascii() for raw in received)


@pytest.fixture
def reply_of(table, postbox):
    table.post("GM", "The gate is shut.")
    letter = postbox.one_for("Vega")
    return lambda text: reply_bytes(letter.reply_to[0], letter.to[0], text)


def replies():
    return Post.objects.count() - 1


@pytest.mark.parametrize("folder", [FLAGGED_JUNK, "Junk E-mail", "Spam"])
def test_a_reply_in_junk_is_posted_once_even_if_it_is_then_moved(dovecot, reply_of, folder):
    reply = reply_of("I kick it.")
    dovecot.deliver(reply, folder=folder)
    dovecot.deliver(reply_of("Thrown away."), folder="Trash")
    assert mailbox.fetch(dovecot.url()) == 1
    dovecot.deliver(reply)
    assert mailbox.fetch(dovecot.url()) == 0
    assert replies() == 1


def test_a_message_that_cannot_be_fetched_holds_up_no_other_and_is_tried_again(dovecot, reply_of, clock):
    dovecot.deliver(reply_of("Stuck."))
    (stuck,) = [*dovecot.maildir.glob("new/*"), *dovecot.maildir.glob("cur/*")]
    dovecot.deliver(reply_of("Behind it."))
    with stuck.open() as file:
        dovecot.unseen()
        stuck.chmod(0)
        assert mailbox.fetch(dovecot.url()) == 1
        assert Unfetched.objects.count() == 1
        # Dovecot may have renamed it.
        os.fchmod(file.fileno(), 0o600)
    clock.forward(minutes=1)
    assert mailbox.fetch(dovecot.url()) == 1
    assert (replies(), Unfetched.objects.count()) == (2, 0)


def test_several_messages_that_cannot_be_fetched_hold_up_no_other(dovecot, reply_of, settings, clock):
    settings.IMAP_URL = dovecot.url()
    for number in range(4):
        dovecot.deliver(reply_of(f"Stuck {number}."))
    dovecot.unseen()
    for stuck in [*dovecot.maildir.glob("new/*"), *dovecot.maildir.glob("cur/*")]:
        stuck.chmod(0)
    for _ in range(2):
        tasks.fetch_replies()
        clock.forward(hours=1)
    dovecot.deliver(reply_of("Behind them."))
    dovecot.deliver(reply_of("In Junk."), folder="Spam")
    tasks.fetch_replies()
    assert (replies(), status.unfetched_count(), status.mailbox_pause()) == (2, 4, None)


def test_a_message_that_breaks_the_reader_is_forgotten_once_it_is_deleted(dovecot, reply_of, clock, monkeypatch):
    dovecot.deliver(reply_of("Odd."))
    with monkeypatch.context() as patch:
        patch.setattr(mailbox, "receive", lambda raw: 1 / 0)
        assert mailbox.fetch(dovecot.url()) == 0
    assert Unfetched.objects.count() == 1
    with dovecot.connect() as imap:
        imap.select("INBOX")
        imap.store("1", "+FLAGS", r"\Deleted")
        imap.expunge()
    clock.forward(minutes=1)
    assert mailbox.fetch(dovecot.url()) == 0
    assert not Unfetched.objects.exists()


def test_a_wrong_mailbox_password_is_tried_less_and_less_often(db, dovecot, settings, clock, caplog):
    settings.IMAP_URL = dovecot.url(password="mistyped")
    for _ in range(20):
        tasks.fetch_replies()
        clock.forward(seconds=30)
    assert caplog.text.count("IMAP_URL can't be read") == 6
    assert "Authentication failed" in status.mailbox_pause().reason


def test_sendtestemail_tries_a_reply_address(server, dovecot, settings, monkeypatch):
    settings.IMAP_URL, settings.REPLY_ADDRESS = dovecot.url(), "play@example.com"
    monkeypatch.setattr(sendtestemail, "SECONDS_TO_ARRIVE", 0)
    with pytest.raises(CommandError, match=r"play\+\w{32}@example.com did not arrive"):
        call_command("sendtestemail", "ada@example.com")

    async def deliver(_server, _session, envelope):
        dovecot.deliver(envelope.content, folder="Spam")
        return "250 OK"

    server.handle_DATA = deliver
    output = StringIO()
    call_command("sendtestemail", "ada@example.com", stdout=output)
    assert "It arrived in Spam" in output.getvalue()
