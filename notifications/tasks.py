"""What beat calls. Each task may run twice at once, or be lost, since the rows are the record."""

import imaplib
import logging
import threading
from collections.abc import Callable
from functools import wraps

from celery import shared_task
from django.conf import settings

from notifications import collector, digests, mailbox, pauses, reminders, retention, sender, stalls, status, unposted
from play import scheduled_posts

log = logging.getLogger(__name__)


def _one_thread(task: Callable[[], None]) -> Callable[[], None]:
    """Skip a tick while this process is still on the last, so that a server that hangs can't take every thread."""
    busy = threading.Lock()

    @wraps(task)
    def run() -> None:
        if busy.acquire(blocking=False):
            try:
                task()
            finally:
                busy.release()

    return run


@shared_task(ignore_result=True)
@_one_thread
def deliver() -> None:
    try:
        collector.collect()
    finally:
        sender.send_due()


@shared_task(ignore_result=True)
@_one_thread
def post_scheduled() -> None:
    scheduled_posts.publish_due(unposted.tell_writer)


@shared_task(ignore_result=True)
def remind() -> None:
    digests.queue_digests()
    for member, prompts in reminders.queue_reminders():
        collector.remind(member, prompts)


@shared_task(ignore_result=True)
def review() -> None:
    stalls.queue_quiet_gms()
    stalls.queue_long_sessions()
    retention.tidy()


@shared_task(ignore_result=True)
@_one_thread
def fetch_replies() -> None:
    server = pauses.imap_server()
    if not settings.IMAP_URL or pauses.is_paused(server):
        return
    try:
        mailbox.fetch(settings.IMAP_URL)
    except (OSError, imaplib.IMAP4.error) as error:
        log.warning("The mailbox in IMAP_URL can't be read, and will be tried again: %s", error)
        pauses.pause(server, str(error) or type(error).__name__)
    else:
        pauses.it_works(server)
        status.record_mailbox_read()
