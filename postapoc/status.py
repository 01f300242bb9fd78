"""How the site is doing, for a monitor and for its administrator."""

import shutil
from datetime import timedelta

from django.conf import settings
from django.db import Error, connection
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.views.decorators.cache import never_cache

from accounts.administration import admin_view
from archives.backup import last_backup
from notifications.status import mailbox_last_read, outbox_status
from postapoc import __version__
from postapoc.checks import check_environment
from postapoc.heartbeat import last_heartbeat
from postapoc.logs import scrub

WORKER_SILENT = timedelta(minutes=1)
MAIL_LATE = timedelta(minutes=15)
MAILBOX_UNREAD = timedelta(minutes=5)
DISK_LOW = 500 * 2**20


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
    now = timezone.now()
    heartbeat = last_heartbeat()
    outbox = outbox_status()
    free = shutil.disk_usage(settings.DATA_DIR).free
    mailbox_read = mailbox_last_read()
    context = {
        "heartbeat": heartbeat,
        "worker_runs": heartbeat and now - heartbeat < WORKER_SILENT,
        "outbox": outbox,
        "mail_is_late": outbox.oldest and now - outbox.oldest > MAIL_LATE,
        "mail_error": scrub(outbox.last_error),
        "mail_server": settings.EMAIL_HOST if settings.EMAIL_CONFIGURED else "",
        "reply_address": settings.REPLY_ADDRESS,
        "has_mailbox": bool(settings.IMAP_URL),
        "mailbox_read": mailbox_read,
        "mailbox_works": mailbox_read and now - mailbox_read < MAILBOX_UNREAD,
        "free": free,
        "disk_is_low": free < DISK_LOW,
        "on_sqlite": connection.vendor == "sqlite",
        "backup": last_backup(),
        "open_signup": settings.OPEN_SIGNUP,
        "site_url": settings.SITE_URL,
        "version": __version__,
        "warnings": check_environment(),
    }
    return render(request, "account/site_status.html", context)
