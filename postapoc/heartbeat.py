"""When a task last went the whole way from beat, through the queue, to a worker."""

from datetime import datetime

from django.conf import settings

from accounts.files import touched_at


def record_heartbeat() -> None:
    (settings.DATA_DIR / "heartbeat").touch()


def last_heartbeat() -> datetime | None:
    return touched_at(settings.DATA_DIR / "heartbeat")
