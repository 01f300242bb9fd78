"""How the outbox and the mailbox are doing, for the site's administrator."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from django.conf import settings
from django.db.models import Count, Min, Q
from django.utils import timezone

from accounts.files import touched_at
from accounts.models import User
from campaigns.invitations import open_invitations
from notifications import pauses
from notifications.addresses import address_digest
from notifications.models import DeadAddress, Mail, ServerTrouble, State, Unfetched

# A message that fails only once or twice needs nobody's attention.
_UNFETCHED_TOO_LONG = timedelta(minutes=15)


@dataclass(frozen=True)
class OutboxStatus:
    waiting: int
    oldest: datetime | None
    failed: int
    last_error: str


def outbox_status() -> OutboxStatus:
    """Mail that is still gathering a burst is not late, and is not counted."""
    late = Mail.objects.filter(Q(attempts__gt=0) | Q(due_at__lte=timezone.now()), state=State.WAITING)
    totals = late.aggregate(waiting=Count("pk"), oldest=Min("created_at"))
    troubled = Mail.objects.filter(state__in=[State.WAITING, State.FAILED]).exclude(error="")
    return OutboxStatus(
        waiting=totals["waiting"],
        oldest=totals["oldest"],
        failed=Mail.objects.filter(state=State.FAILED).count(),
        last_error=troubled.order_by("-due_at").values_list("error", flat=True).first() or "",
    )


def record_mailbox_read() -> None:
    (settings.DATA_DIR / "mailbox-read").touch()


def mailbox_last_read() -> datetime | None:
    return touched_at(settings.DATA_DIR / "mailbox-read")


def mail_pause() -> ServerTrouble | None:
    """Why the mail server is being left alone, since when and until when. None if it worked when last tried."""
    return pauses.pause_of(pauses.smtp_server())


def mailbox_pause() -> ServerTrouble | None:
    """As `mail_pause`, for the mailbox that replies come to."""
    return pauses.pause_of(pauses.imap_server())


def unfetched_count() -> int:
    """How many messages in the mailbox have been failing to be read for a while."""
    return Unfetched.objects.filter(created_at__lt=timezone.now() - _UNFETCHED_TOO_LONG).count()


def dead_addresses() -> list[tuple[str, datetime]]:
    """The addresses of accounts and open invitations that get no mail, each with when it bounced, in order."""
    bounced_at = dict(DeadAddress.objects.values_list("digest", "at"))
    if not bounced_at:
        return []
    # Only digests are stored, so that a deleted account leaves no address behind.
    known = set(User.objects.values_list("email", flat=True))
    known.update(open_invitations().values_list("email", flat=True))
    dead = []
    for address in sorted(known):
        if at := bounced_at.get(address_digest(address)):
            dead.append((address, at))
    return dead
