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

_TIMEOUT = 20
_TURN_SECONDS = 20
_FIRST_LOOK_BACK = timedelta(days=7)
_THIS_MACHINE = ("localhost", "127.0.0.1", "::1")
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
    port = port or (993 if tls else 143)
    return Account(tls, parts.hostname, port, unquote(parts.username), unquote(parts.password), folder)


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
    if imap.select(f'"{account.folder}"')[0] != "OK":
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
        folder = digest_of(f"{account.host} {account.user} {account.folder} {imap.response('UIDVALIDITY')[1]}")
        for uid in _new_uids(imap, folder):
            replies += _deal_with(imap, uid)
            MailboxMark.objects.get_or_create(folder=folder)
            MailboxMark.objects.filter(folder=folder, uid__lt=uid).update(uid=uid)
            if time.monotonic() > stop_at:
                break
    return replies


def _new_uids(imap: imaplib.IMAP4, folder: str) -> list[int]:
    last = MailboxMark.objects.filter(folder=folder).values_list("uid", flat=True).first() or 0
    since = timezone.now() - _FIRST_LOOK_BACK
    wanted = f"UID {last + 1}:*" if last else f"SINCE {since.day}-{_MONTHS[since.month - 1]}-{since.year}"
    status, found = imap.uid("SEARCH", wanted)
    if status != "OK":
        raise imaplib.IMAP4.error("the server would not search the folder")
    # A range that ends in * always holds the newest message, however old.
    return sorted(uid for uid in map(int, (found[0] or b"").split()) if uid > last)


def _deal_with(imap: imaplib.IMAP4, uid: int) -> bool:
    status, parts = imap.uid("FETCH", str(uid), f"(BODY.PEEK[]<0.{MAX_BYTES}>)")
    if status != "OK":
        raise imaplib.IMAP4.error("the server would not hand over a message")
    try:
        receive(next((part[1] for part in parts if isinstance(part, tuple)), b""))
    except Ignored as reason:
        log.info("Message %s in the mailbox is ignored: %s", uid, reason)
        return False
    imap.uid("STORE", str(uid), "+FLAGS", r"(\Seen)")
    return True
