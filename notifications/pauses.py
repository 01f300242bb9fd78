"""Leaving a failing server alone for a while. Every worker keeps the same pause, however much mail is waiting."""

from datetime import timedelta

from django.conf import settings
from django.utils import timezone
from django.utils.crypto import salted_hmac

from notifications.models import ServerTrouble

FIRST_RETRY = timedelta(seconds=10)
LONGEST_RETRY = timedelta(minutes=10)
# More would not lengthen the wait, and a great many would overflow a timedelta.
_MOST_DOUBLINGS = 10
# A server that refuses mail for this many addresses, and takes none, is refusing the site.
_MOST_REFUSED = 3
_LONGEST_ERROR = 300


def smtp_server() -> str:
    """The mail server's key. It changes with the settings, so that a corrected password is tried at once."""
    return _key(
        settings.EMAIL_HOST,
        settings.EMAIL_PORT,
        settings.EMAIL_USE_TLS,
        settings.EMAIL_USE_SSL,
        settings.EMAIL_HOST_USER,
        settings.EMAIL_HOST_PASSWORD,
        settings.DEFAULT_FROM_EMAIL,
    )


def imap_server() -> str:
    return _key(settings.IMAP_URL)


def _key(*values: object) -> str:
    return salted_hmac("server", repr(values), algorithm="sha256").hexdigest()


def pause_of(server: str) -> ServerTrouble | None:
    """Its latest pause, which may have run out, unless the server has worked since."""
    return ServerTrouble.objects.filter(server=server, paused_until__isnull=False).first()


def is_paused(server: str) -> bool:
    return ServerTrouble.objects.filter(server=server, paused_until__gt=timezone.now()).exists()


def pause(server: str, reason: str) -> None:
    """Each failure in a row doubles the pause."""
    trouble, _ = ServerTrouble.objects.get_or_create(server=server)
    failures = trouble.failures + 1
    ServerTrouble.objects.filter(server=server).update(
        failures=failures, paused_until=timezone.now() + wait_after(failures), reason=storable(reason)
    )


def count_refusals(server: str, address_digests: set[str], reason: str) -> None:
    """Record a turn in which the server took nothing. This catches a fault of the site's that is put in odd words."""
    trouble, _ = ServerTrouble.objects.get_or_create(server=server)
    refused = sorted(address_digests.union(trouble.refused))[:_MOST_REFUSED]
    ServerTrouble.objects.filter(server=server).update(refused=refused)
    if len(refused) == _MOST_REFUSED:
        pause(server, reason)


def it_works(server: str) -> None:
    trouble = ServerTrouble.objects.filter(server=server)
    # On SQLite, even a delete that matches nothing takes the write lock.
    if trouble.exists():
        trouble.delete()


def wait_after(failures: int) -> timedelta:
    doublings = min(failures - 1, _MOST_DOUBLINGS)
    wait: timedelta = FIRST_RETRY * 2**doublings
    return min(wait, LONGEST_RETRY)


def storable(error: str) -> str:
    """One short line, without the NUL character, which PostgreSQL refuses."""
    words = error.replace("\0", "").split()
    return " ".join(words)[:_LONGEST_ERROR]
