"""How the outbox and the mailbox are doing, for the site's administrator."""

from dataclasses import dataclass
from datetime import datetime

from django.conf import settings
from django.db.models import Count, Min, Q
from django.utils import timezone

from accounts.files import touched_at
from notifications.models import Mail, State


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
