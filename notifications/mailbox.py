"""Fetching replies from an ordinary mailbox by IMAP. Mail that is not the site's is left as it was."""

import imaplib
import logging
import ssl
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from datetime import timedelta
from urllib.parse import unquote, urlsplit

from django.utils import timezone

from notifications.addresses import digest_of
from notifications.inbound.message import MAX_BYTES, Ignored
from notifications.mail_replies import receive
from notifications.models import MailboxMark

log = logging.getLogger(__name__)

_TIMEOUT = 20  # Seconds.
_TURN_SECONDS = 20
_TLS_PORT = 993
_PLAIN_PORT = 143
_FIRST_LOOK_BACK = timedelta(days=7)
_THIS_MACHINE = ("localhost", "127.0.0.1", "::1")
# IMAP wants English months, and strftime would give those of the machine's locale.
_MONTHS = ("Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec")


@dataclass(frozen=True, repr=False)
class Account:
    tls: bool
    host: str
    port: int
    user: str
    password: str
    folder: str


def read_url(url: str) -> Account:
    """Raises ValueError, in words that hold no part of the password."""
    try:
        parts = urlsplit(url.strip())
        port = parts.port
    except ValueError:
        raise ValueError("its port is not a number, or its password has a character to percent-encode") from None
    if parts.scheme not in ("imap", "imaps"):
        raise ValueError("it must start with imaps:// or imap://")
    if not (parts.hostname and parts.username and parts.password):
        raise ValueError("it needs a user, a password and a host")
    folder = unquote(parts.path).strip("/") or "INBOX"
    if not (folder.isascii() and folder.isprintable()) or set(folder) & set('"\\&'):
        raise ValueError("the folder's name must be plain ASCII")
    tls = parts.scheme == "imaps"
    default_port = _TLS_PORT if tls else _PLAIN_PORT
    return Account(
        tls=tls,
        host=parts.hostname,
        port=port or default_port,
        user=unquote(parts.username),
        password=unquote(parts.password),
        folder=folder,
    )


@contextmanager
def _signed_in(account: Account) -> Iterator[imaplib.IMAP4]:
    # imaplib checks no certificate unless it is given a context.
    if account.tls:
        context = ssl.create_default_context()
        imap: imaplib.IMAP4 = imaplib.IMAP4_SSL(account.host, account.port, ssl_context=context, timeout=_TIMEOUT)
    else:
        imap = imaplib.IMAP4(account.host, account.port, timeout=_TIMEOUT)
    try:
        if not account.tls and account.host not in _THIS_MACHINE:
            imap.starttls(ssl.create_default_context())
        if "AUTH=PLAIN" not in imap.capabilities:
            imap.login(account.user, account.password)
        else:
            imap.authenticate("PLAIN", lambda _: f"\0{account.user}\0{account.password}".encode())
        yield imap
    finally:
        with suppress(OSError, imaplib.IMAP4.error):
            imap.logout()


def _open_folder(imap: imaplib.IMAP4, account: Account) -> None:
    status, _ = imap.select(f'"{account.folder}"')
    if status != "OK":
        raise imaplib.IMAP4.error(f"there is no folder named {account.folder}")


def try_mailbox(url: str) -> None:
    """Sign in and open the folder, but read nothing."""
    account = read_url(url)
    with _signed_in(account) as imap:
        _open_folder(imap, account)


def fetch(url: str) -> int:
    """Deal with what has arrived since the last call. Returns how many replies that was."""
    account = read_url(url)
    stop_at = time.monotonic() + _TURN_SECONDS
    replies = 0
    with _signed_in(account) as imap:
        _open_folder(imap, account)
        # A server that numbers a folder's messages afresh gives it a new UIDVALIDITY, and so it gets a new mark.
        _, validity = imap.response("UIDVALIDITY")
        folder = digest_of(f"{account.host} {account.user} {account.folder} {validity}")
        for uid in _new_uids(imap, folder):
            if _deal_with(imap, uid):
                replies += 1
            MailboxMark.objects.get_or_create(folder=folder)
            MailboxMark.objects.filter(folder=folder, uid__lt=uid).update(uid=uid)
            if time.monotonic() > stop_at:
                break
    return replies


def _new_uids(imap: imaplib.IMAP4, folder: str) -> list[int]:
    last_uid = MailboxMark.objects.filter(folder=folder).values_list("uid", flat=True).first() or 0
    if last_uid:
        wanted = f"UID {last_uid + 1}:*"
    else:
        since = timezone.now() - _FIRST_LOOK_BACK
        month = _MONTHS[since.month - 1]
        wanted = f"SINCE {since.day}-{month}-{since.year}"
    status, lines = imap.uid("SEARCH", wanted)
    if status != "OK":
        raise imaplib.IMAP4.error("the server would not search the folder")
    uids = map(int, (lines[0] or b"").split())
    # A range that ends in * always holds the newest message, however old.
    return sorted(uid for uid in uids if uid > last_uid)


def _deal_with(imap: imaplib.IMAP4, uid: int) -> bool:
    """Returns whether the message was a reply to the site."""
    try:
        receive(_download(imap, uid))
    except Ignored as reason:
        log.info("Message %s in the mailbox is ignored: %s", uid, reason)
        return False
    imap.uid("STORE", str(uid), "+FLAGS", r"(\Seen)")
    return True


def _download(imap: imaplib.IMAP4, uid: int) -> bytes:
    # PEEK leaves the message unseen, in case it is not the site's.
    status, parts = imap.uid("FETCH", str(uid), f"(BODY.PEEK[]<0.{MAX_BYTES}>)")
    if status != "OK":
        raise imaplib.IMAP4.error("the server would not hand over a message")
    for part in parts:
        # imaplib gives the message as a pair of a heading and the bytes, among plain lines.
        if isinstance(part, tuple):
            return bytes(part[1])
    return b""
