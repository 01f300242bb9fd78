"""Emptying the outbox: claim a row, write its mail as things now stand, send it, and only then mark it."""

import logging
import smtplib
import time
from contextlib import suppress
from datetime import timedelta

from django.core.mail import get_connection
from django.core.mail.backends.base import BaseEmailBackend
from django.db import DatabaseError, InterfaceError
from django.db.models import F, QuerySet
from django.utils import timezone

from notifications import addresses
from notifications.channels import discord
from notifications.inbound.automatic import is_dead_address
from notifications.letters.dispatch import write
from notifications.models import Kind, Mail, State

log = logging.getLogger(__name__)

LEASE = timedelta(minutes=3)
FIRST_RETRY = timedelta(seconds=10)
LONGEST_RETRY = timedelta(minutes=10)
# For a mail that is itself the trouble. While the server can't be reached, mail waits for as long as it takes.
GIVE_UP_AFTER = timedelta(days=4)
# A long queue is sent in turns, so that new events are gathered in between.
_TURN_SECONDS = 10


class _Unreachable(Exception):
    """The trouble is the server's, so the rest of the queue would fare no better."""

    def __init__(self, error: OSError) -> None:
        super().__init__(f"The mail server can't be used: {_reply_in(error)}")


def due() -> QuerySet[Mail]:
    return Mail.objects.filter(state=State.WAITING, due_at__lte=timezone.now())


def send_due() -> None:
    _send_all(due().exclude(kind=Kind.DISCORD))
    _send_all(due().filter(kind=Kind.DISCORD))


def _send_all(rows: QuerySet[Mail]) -> None:
    ids = list(rows.order_by("due_at", "pk").values_list("pk", flat=True)[:500])
    if not ids:
        return
    stop_at = time.monotonic() + _TURN_SECONDS
    connection = get_connection()
    try:
        for pk in ids:
            mail = claim(pk)
            if (mail and not _attempt(mail, connection)) or time.monotonic() > stop_at:
                break
    finally:
        with suppress(OSError):
            connection.close()


def claim(pk: int) -> Mail | None:
    """Of any number of workers that try, one gets the row. If it dies, the lease runs out and another does."""
    if not due().filter(pk=pk).update(due_at=timezone.now() + LEASE, attempts=F("attempts") + 1):
        return None
    return Mail.objects.select_related("user").filter(pk=pk).first()


def _attempt(mail: Mail, connection: BaseEmailBackend) -> bool:
    """Returns whether the next row is worth trying."""
    try:
        state = discord.announce(mail) if mail.kind == Kind.DISCORD else _send(mail, connection)
    except (DatabaseError, InterfaceError):
        raise
    except discord.TryLater as later:
        _put_off(mail, str(later), at_least=later.wait)
        return False
    except _Unreachable as error:
        _put_off(mail, str(error), for_ever=True)
        return False
    except smtplib.SMTPException as error:
        _put_off(mail, f"The mail server would not take a mail: {_reply_in(error)}")
    except Exception as error:
        # One mail that can't be written must not hold up everyone else's.
        log.exception("Mail %s (%s) could not be written.", mail.pk, mail.kind)
        _put_off(mail, f"A mail could not be written: {type(error).__name__}")
    else:
        _finish(mail, state)
    return True


def _send(mail: Mail, connection: BaseEmailBackend) -> State:
    message = write(mail)
    # A password reset is asked for by hand, and may be the only way back in to mend the address.
    if message is None or (mail.kind != Kind.ACCOUNT and addresses.is_dead(message.to[0])):
        return State.NOT_NEEDED
    mail.sent_to = addresses.address_digest(message.to[0])
    try:
        connection.open()
    except OSError as error:
        raise _Unreachable(error) from error
    try:
        connection.send_messages([message])
    except smtplib.SMTPRecipientsRefused as error:
        reply = _reply_in(error)
        if not (reply.startswith("5") and is_dead_address(reply)):
            raise
        addresses.mark_dead(mail.sent_to)
        mail.error = f"An address bounced for good: {reply}"
        return State.FAILED
    except smtplib.SMTPDataError:
        raise
    except OSError as error:
        raise _Unreachable(error) from error
    return State.SENT


def _reply_in(error: OSError) -> str:
    if isinstance(error, smtplib.SMTPRecipientsRefused):
        code, words = next(iter(error.recipients.values()))
        return f"{code} {words.decode(errors='replace')}"
    if isinstance(error, smtplib.SMTPResponseException):
        said = error.smtp_error
        return f"{error.smtp_code} {said.decode(errors='replace') if isinstance(said, bytes) else said}"
    return str(error) or type(error).__name__


def _put_off(mail: Mail, error: str, *, for_ever: bool = False, at_least: timedelta = FIRST_RETRY) -> None:
    log.warning("Mail %s is put off. %s", mail.pk, error)
    now = timezone.now()
    mail.error = error
    if not for_ever and mail.attempts > 3 and now - mail.created_at > GIVE_UP_AFTER:
        _finish(mail, State.FAILED)
        return
    wait = max(at_least, min(FIRST_RETRY * 2 ** min(mail.attempts - 1, 10), LONGEST_RETRY))
    Mail.objects.filter(pk=mail.pk, attempts=mail.attempts).update(due_at=now + wait, error=_storable(error))


def _finish(mail: Mail, state: State) -> None:
    # The data goes, as it may hold a reset link or someone's refused text.
    error = _storable(mail.error) if state == State.FAILED else ""
    Mail.objects.filter(pk=mail.pk).update(state=state, data={}, error=error, sent_to=mail.sent_to)


def _storable(error: str) -> str:
    return " ".join(error.replace("\0", "").split())[:300]
