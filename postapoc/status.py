"""How the site is doing, for a monitor and for its administrator."""

from datetime import timedelta
from typing import Any

from django.conf import settings
from django.contrib import messages
from django.db import Error, connection
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from accounts.administration import admin_view
from archives.backup import backup_folder, last_backup
from archives.nightly_backups import backs_up_nightly, last_failure, nightly_backups
from notifications.addresses import revive
from notifications.status import (
    dead_addresses,
    mail_pause,
    mailbox_last_read,
    mailbox_pause,
    outbox_status,
    unfetched_count,
)
from postapoc import __version__
from postapoc.checks import check_environment
from postapoc.heartbeat import last_heartbeat
from postapoc.logs import scrub
from postapoc.troubles import DISK_LOW, MAILBOX_UNREAD, backup_is_overdue, free_on_disk, worker_runs

MAIL_LATE = timedelta(minutes=15)


@never_cache
def healthz(request: HttpRequest) -> HttpResponse:
    try:
        with connection.cursor() as cursor:
            cursor.execute("SELECT 1 FROM django_migrations LIMIT 1")
    except Error:
        return HttpResponse("The database does not answer.\n", status=503, content_type="text/plain")
    return HttpResponse("ok\n", content_type="text/plain")


@admin_view
@never_cache
def site_status(request: HttpRequest) -> HttpResponse:
    free = free_on_disk()
    context = {
        "now": timezone.now(),
        "heartbeat": last_heartbeat(),
        "worker_runs": worker_runs(),
        **_outbox_facts(),
        **_mailbox_facts(),
        **_backup_facts(),
        "free": free,
        "disk_is_low": free < DISK_LOW,
        "on_sqlite": connection.vendor == "sqlite",
        "open_signup": settings.OPEN_SIGNUP,
        "site_url": settings.SITE_URL,
        "version": __version__,
        "warnings": check_environment(),
    }
    return render(request, "account/site_status.html", context)


@admin_view
@require_POST
def revive_address(request: HttpRequest) -> HttpResponse:
    address = request.POST.get("address", "")
    if address in dict(dead_addresses()):
        revive(address)
        messages.success(request, f"New mail will be sent to {address} again.")
    else:
        messages.info(request, "Mail to that address is not stopped.")
    return redirect("site_status")


def _outbox_facts() -> dict[str, Any]:
    outbox = outbox_status()
    pause = mail_pause()
    return {
        "outbox": outbox,
        "mail_is_late": outbox.oldest and timezone.now() - outbox.oldest > MAIL_LATE,
        "mail_pause": pause,
        "mail_error": scrub(pause.reason if pause else outbox.last_error),
        "mail_server": settings.EMAIL_HOST if settings.EMAIL_CONFIGURED else "",
        "dead_addresses": dead_addresses(),
    }


def _mailbox_facts() -> dict[str, Any]:
    last_read = mailbox_last_read()
    pause = mailbox_pause()
    return {
        "reply_address": settings.REPLY_ADDRESS,
        "has_mailbox": bool(settings.IMAP_URL),
        "mailbox_read": last_read,
        "mailbox_works": not pause and last_read and timezone.now() - last_read < MAILBOX_UNREAD,
        "mailbox_pause": pause,
        "mailbox_error": scrub(pause.reason) if pause else "",
        "unfetched": unfetched_count(),
    }


def _backup_facts() -> dict[str, Any]:
    failure = last_failure()
    try:
        backups = nightly_backups()
    except OSError as error:
        backups = []
        failure = failure or f"The folder can’t be read: {error.strerror}."
    return {
        "backs_up_nightly": backs_up_nightly(),
        "backup": last_backup(),
        "backups": backups,
        "backup_folder": backup_folder(),
        "backup_failure": failure,
        "backup_is_overdue": backup_is_overdue(),
    }
