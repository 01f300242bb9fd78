"""Fetching replies from an ordinary mailbox by IMAP. Mail that is not the site's is left as it was."""

import imaplib
import logging
import re
import ssl
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from datetime import timedelta
from urllib.parse import unquote, urlsplit

from django.db import InterfaceError, OperationalError
from django.utils import timezone

from notifications.addresses import digest_of
from notifications.inbound.message import MAX_BYTES, Ignored
from notifications.mail_replies import receive
from notifications.models import MailboxMark, Unfetched
from notifications.pauses import wait_after

log = logging.getLogger(__name__)

_TIMEOUT = 20  # Seconds.
_TURN_SECONDS = 20
_MOST_CONNECTIONS_A_TURN = 3
_MOST_RETRIES_A_TURN = 50
_TLS_PORT = 993
_PLAIN_PORT = 143
_FIRST_LOOK_BACK = timedelta(days=7)
_THIS_MACHINE = ("localhost", "127.0.0.1", "::1")
# IMAP wants English months, and strftime would give those of the machine's locale.
_MONTHS = ("Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec")
# A line of the answer to LIST: (\HasNoChildren \Junk) "/" "[Gmail]/Spam"
_LISTED_FOLDER = re.compile(r'\((?P<flags>[^)]*)\) (?:NIL|"\\?.") (?P<name>.+)')
# For a server that doesn't flag the folder as RFC 6154 has it: Junk, "Junk E-mail" or INBOX.spam
_JUNK_NAME = re.compile(r'"?(inbox[./])?(junk|spam|bulk)( e?-?mail)?"?', re.IGNORECASE)


class _ConnectionLost(Exception):
    """The server hung up over one message, as Dovecot does when it can't read one."""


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


def _junk_folders(imap: imaplib.IMAP4) -> list[str]:
    """Their names as the server wrote them, with any quotes."""
    _, lines = imap.list()
    names = []
    for line in lines:
        if not isinstance(line, bytes) or not line.isascii():
            continue
        listed = _LISTED_FOLDER.fullmatch(line.decode())
        if listed and (r"\junk" in listed["flags"].lower().split() or _JUNK_NAME.fullmatch(listed["name"])):
            names.append(listed["name"])
    return names


def _each_folder(imap: imaplib.IMAP4, account: Account) -> Iterator[str]:
    """Open the site's folder and then Junk, where a filter may have put a reply. Yields the name of the open one."""
    _open_folder(imap, account)
    yield account.folder
    for name in _junk_folders(imap):
        if name.strip('"') == account.folder:
            continue
        status, _ = imap.select(name)
        if status == "OK":
            yield name.strip('"')


def try_mailbox(url: str) -> None:
    """Sign in and open the folder, but read nothing."""
    account = read_url(url)
    with _signed_in(account) as imap:
        _open_folder(imap, account)


def folder_holding(url: str, word: str, *, seconds: float) -> str | None:
    """Wait for a message with this word in its subject, and return the name of the folder that it came to."""
    account = read_url(url)
    stop_at = time.monotonic() + seconds
    with _signed_in(account) as imap:
        while True:
            for name in _each_folder(imap, account):
                if _search(imap, f"SUBJECT {word}"):
                    return name
            if time.monotonic() > stop_at:
                return None
            time.sleep(1)


def fetch(url: str) -> int:
    """Deal with what has arrived since the last call. Returns how many replies that was."""
    account = read_url(url)
    stop_at = time.monotonic() + _TURN_SECONDS
    replies = 0
    for _ in range(_MOST_CONNECTIONS_A_TURN):
        with suppress(_ConnectionLost), _signed_in(account) as imap:
            for folder, uid in _each_message(imap, account):
                if _take(imap, folder, uid):
                    replies += 1
                if time.monotonic() > stop_at:
                    break
            break
    return replies


def _each_message(imap: imaplib.IMAP4, account: Account) -> Iterator[tuple[str, int]]:
    """Yields the key of the folder that is open, and the UID of a message in it that is still to be dealt with."""
    for folder in _each_folders_key(imap, account):
        for uid in _new_uids(imap, folder):
            yield folder, uid
    # These come last, since each may cost the connection again.
    if Unfetched.objects.filter(due_at__lte=timezone.now()).exists():
        for folder in _each_folders_key(imap, account):
            for uid in _uids_to_retry(imap, folder):
                yield folder, uid


def _each_folders_key(imap: imaplib.IMAP4, account: Account) -> Iterator[str]:
    for name in _each_folder(imap, account):
        # A server that numbers a folder's messages afresh gives it a new UIDVALIDITY, and so it gets a new mark.
        _, validity = imap.response("UIDVALIDITY")
        yield digest_of(f"{account.host} {account.user} {name} {validity}")


def _uids_to_retry(imap: imaplib.IMAP4, folder: str) -> list[int]:
    due = Unfetched.objects.filter(folder=folder, due_at__lte=timezone.now()).order_by("due_at")
    uids = list(due.values_list("uid", flat=True)[:_MOST_RETRIES_A_TURN])
    if not uids:
        return []
    still_there = _search(imap, "UID " + ",".join(map(str, uids)))
    due.filter(uid__in=uids).exclude(uid__in=still_there).delete()
    return still_there


def _new_uids(imap: imaplib.IMAP4, folder: str) -> list[int]:
    last_uid = MailboxMark.objects.filter(folder=folder).values_list("uid", flat=True).first() or 0
    if last_uid:
        wanted = f"UID {last_uid + 1}:*"
    else:
        since = timezone.now() - _FIRST_LOOK_BACK
        month = _MONTHS[since.month - 1]
        wanted = f"SINCE {since.day}-{month}-{since.year}"
    # A range that ends in * always holds the newest message, however old.
    return [uid for uid in _search(imap, wanted) if uid > last_uid]


def _search(imap: imaplib.IMAP4, wanted: str) -> list[int]:
    status, lines = imap.uid("SEARCH", wanted)
    if status != "OK":
        raise imaplib.IMAP4.error("the server would not search the folder")
    return sorted(map(int, (lines[0] or b"").split()))


def _take(imap: imaplib.IMAP4, folder: str, uid: int) -> bool:
    """Deal with a message or set it aside, so that it never holds up the next. Returns whether it was a reply."""
    try:
        is_reply = _deal_with(imap, uid)
    except (OperationalError, InterfaceError):
        # The database is down, which is no fault of this message.
        raise
    except Exception as error:
        log.warning("Message %s in the mailbox can't be read, and will be tried again: %r", uid, error)
        _set_aside(folder, uid)
        if isinstance(error, OSError | imaplib.IMAP4.abort):
            raise _ConnectionLost from error
        return False
    Unfetched.objects.filter(folder=folder, uid=uid).delete()
    _mark_read_to(folder, uid)
    return is_reply


def _set_aside(folder: str, uid: int) -> None:
    row, _ = Unfetched.objects.get_or_create(folder=folder, uid=uid)
    attempts = row.attempts + 1
    Unfetched.objects.filter(pk=row.pk).update(attempts=attempts, due_at=timezone.now() + wait_after(attempts))
    _mark_read_to(folder, uid)


def _mark_read_to(folder: str, uid: int) -> None:
    MailboxMark.objects.get_or_create(folder=folder)
    MailboxMark.objects.filter(folder=folder, uid__lt=uid).update(uid=uid)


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
    raise imaplib.IMAP4.error("the server handed over nothing for a message")
