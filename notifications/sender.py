"""Emptying the outbox: claim a row, have its channel send it, and only then mark it."""

import logging
import time
from datetime import timedelta

from django.db import DatabaseError, InterfaceError
from django.db.models import F, QuerySet
from django.utils import timezone

from notifications.channels.base import Channel, ChannelBusy, ChannelDown, RowRefused
from notifications.channels.registry import CHANNELS
from notifications.models import Mail, State

log = logging.getLogger(__name__)

LEASE = timedelta(minutes=3)
FIRST_RETRY = timedelta(seconds=10)
LONGEST_RETRY = timedelta(minutes=10)
# A row is given up once it is this old and has had its tries. While its channel is down, it is never given up.
GIVE_UP_AFTER = timedelta(days=4)
_FEWEST_TRIES = 4
# More would not lengthen the wait, and a great many would overflow a timedelta.
_MOST_DOUBLINGS = 10
# A long queue is sent in turns, so that new events are gathered in between.
_TURN_SECONDS = 10
_MOST_ROWS_A_TURN = 500
_LONGEST_ERROR = 300


def due() -> QuerySet[Mail]:
    return Mail.objects.filter(state=State.WAITING, due_at__lte=timezone.now())


def send_due() -> None:
    """Each channel has a turn of its own, so that one that is down does not stop the others."""
    for channel_class in CHANNELS:
        _take_turn(channel_class())


def _take_turn(channel: Channel) -> None:
    rows = due().filter(kind__in=channel.kinds).order_by("due_at", "pk")
    row_ids = list(rows.values_list("pk", flat=True)[:_MOST_ROWS_A_TURN])
    if not row_ids:
        return
    stop_at = time.monotonic() + _TURN_SECONDS
    channel.open()
    try:
        for row_id in row_ids:
            row = claim(row_id)
            if row and not _attempt(row, channel):
                break
            if time.monotonic() > stop_at:
                break
    finally:
        channel.close()


def claim(pk: int) -> Mail | None:
    """Of any number of workers that try, one gets the row. If it dies, the lease runs out and another does."""
    claimed = due().filter(pk=pk).update(due_at=timezone.now() + LEASE, attempts=F("attempts") + 1)
    if not claimed:
        return None
    return Mail.objects.select_related("user").filter(pk=pk).first()


def _attempt(row: Mail, channel: Channel) -> bool:
    """Returns whether the channel's next row is worth trying."""
    try:
        state = channel.send(row)
    except (DatabaseError, InterfaceError):
        raise
    except ChannelBusy as busy:
        _put_off(row, str(busy), at_least=busy.wait)
        return False
    except ChannelDown as down:
        _put_off(row, str(down), for_ever=True)
        return False
    except RowRefused as refusal:
        _put_off(row, str(refusal))
    except Exception as error:
        # One row that can't be written must not hold up everyone else's.
        log.exception("Mail %s (%s) could not be written.", row.pk, row.kind)
        _put_off(row, f"A mail could not be written: {type(error).__name__}")
    else:
        _finish(row, state)
    return True


def _put_off(row: Mail, error: str, *, for_ever: bool = False, at_least: timedelta = FIRST_RETRY) -> None:
    log.warning("Mail %s is put off. %s", row.pk, error)
    now = timezone.now()
    row.error = error
    has_had_its_chance = row.attempts >= _FEWEST_TRIES and now - row.created_at > GIVE_UP_AFTER
    if has_had_its_chance and not for_ever:
        _finish(row, State.FAILED)
        return
    doublings = min(row.attempts - 1, _MOST_DOUBLINGS)
    wait = min(FIRST_RETRY * 2**doublings, LONGEST_RETRY)
    # If `attempts` has moved on, the lease ran out and the row is another worker's.
    still_ours = Mail.objects.filter(pk=row.pk, attempts=row.attempts)
    still_ours.update(due_at=now + max(wait, at_least), error=_storable(error))


def _finish(row: Mail, state: State) -> None:
    error = ""
    if state == State.FAILED:
        error = _storable(row.error)
    # The data goes, as it may hold a reset link or someone's refused text.
    Mail.objects.filter(pk=row.pk).update(state=state, data={}, error=error, sent_to=row.sent_to)


def _storable(error: str) -> str:
    """One short line, without the NUL character, which PostgreSQL refuses."""
    words = error.replace("\0", "").split()
    return " ".join(words)[:_LONGEST_ERROR]
