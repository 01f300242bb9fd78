"""When a task last went the whole way from beat, through the queue, to a worker."""

from datetime import UTC, datetime

from django.conf import settings


def record_heartbeat() -> None:
    (settings.DATA_DIR / "heartbeat").touch()


def last_heartbeat() -> datetime | None:
    try:
        return datetime.fromtimestamp((settings.DATA_DIR / "heartbeat").stat().st_mtime, UTC)
    except FileNotFoundError:
        return None
