"""What needs the administrator. Each of their pages asks, so it costs little: at most three small queries."""

import shutil
from datetime import datetime, timedelta

from django.conf import settings
from django.utils import timezone

from archives.backup import last_backup
from archives.nightly_backups import backs_up_nightly, last_failure
from notifications.models import ServerTrouble
from notifications.status import mail_pause, mailbox_last_read, mailbox_pause, unfetched_count
from postapoc.heartbeat import last_heartbeat

WORKER_SILENT = timedelta(minutes=1)
MAILBOX_UNREAD = timedelta(minutes=5)
BACKUP_OVERDUE = timedelta(days=2)
DISK_LOW = 500 * 2**20
# A server that fails once or twice usually comes back by itself.
_FAILURES_WORTH_TELLING = 3


def site_troubles() -> list[str]:
    """One sentence for each."""
    troubles = []
    if free_on_disk() < DISK_LOW:
        troubles.append("The disk is nearly full.")
    if not worker_runs():
        # The rest is the worker's to do, so it would only say the same again.
        return [*troubles, "The worker is not running, so mail and other background work wait."]
    if settings.EMAIL_CONFIGURED and _keeps_failing(mail_pause()):
        troubles.append("Mail is not going out.")
    if settings.IMAP_URL:
        if _is_older(mailbox_last_read(), MAILBOX_UNREAD) or _keeps_failing(mailbox_pause()):
            troubles.append("Replies by mail are not being read.")
        elif unfetched_count():
            troubles.append("Some replies by mail can’t be read.")
    if backs_up_nightly():
        if last_failure():
            troubles.append("The nightly backup failed.")
        elif backup_is_overdue():
            troubles.append("The nightly backup is overdue.")
    return troubles


def free_on_disk() -> int:
    return shutil.disk_usage(settings.DATA_DIR).free


def worker_runs() -> bool:
    heartbeat = last_heartbeat()
    return heartbeat is not None and not _is_older(heartbeat, WORKER_SILENT)


def backup_is_overdue() -> bool:
    """This leaves the backup folder alone, because a network disk that is away can hang whoever looks at it."""
    return _is_older(last_backup(), BACKUP_OVERDUE)


def _is_older(moment: datetime | None, age: timedelta) -> bool:
    return moment is not None and timezone.now() - moment >= age


def _keeps_failing(pause: ServerTrouble | None) -> bool:
    return pause is not None and pause.failures >= _FAILURES_WORTH_TELLING
