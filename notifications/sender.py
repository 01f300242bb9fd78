"""Emptying the outbox: claim a row, have its channel send it, and only then mark it."""

import logging
import time
from dataclasses import dataclass, field
from datetime import timedelta

from django.db import DatabaseError, InterfaceError
from django.db.models import F, QuerySet
from django.utils import timezone

from notifications import pauses
from notifications.channels.base import Channel, ChannelBusy, ChannelDown, RowRefused
from notifications.channels.registry import CHANNELS
from notifications.models import Mail, State

log = logging.getLogger(__name__)

LEASE = timedelta(minutes=3)
# A row is given up once it is this old and has had its tries. While its channel is down, it is never given up.
GIVE_UP_AFTER = timedelta(days=4)
_FEWEST_TRIES = 4
# A long queue is sent in turns, so that new events are gathered in between.
_TURN_SECONDS = 10
_MOST_ROWS_A_TURN = 500


@dataclass
class _Turn:
    """What has come of one channel's turn so far."""

    channel: Channel
    has_sent: bool = False
    # Digests of the addresses that mail was refused for, and the latest reason.
    refused: set[str] = field(default_factory=set)
    refusal: str = ""


def due() -> QuerySet[Mail]:
    return Mail.objects.filter(state=State.WAITING, due_at__lte=timezone.now())


def send_due() -> None:
    """Each channel has a turn of its own, so that one that is down does not stop the others."""
    due_kinds = set(due().values_list("kind", flat=True).distinct())
    for channel_class in CHANNELS:
        if not due_kinds.isdisjoint(channel_class.kinds):
            _take_turn(channel_class())


def _take_turn(channel: Channel) -> None:
    row_ids = list(_ready(channel).values_list("pk", flat=True)[:_MOST_ROWS_A_TURN])
    if not row_ids or pauses.is_paused(channel.server()):
        return
    turn = _Turn(channel)
    stop_at = time.monotonic() + _TURN_SECONDS
    channel.open()
    try:
        for row_id in row_ids:
            # It may have to wait for a row that has been put off since, or that another worker has taken.
            if not _ready(channel).filter(pk=row_id).exists():
                continue
            row = claim(row_id)
            if row and not _attempt(row, turn):
                return
            if time.monotonic() > stop_at:
                break
    finally:
        channel.close()
    if turn.refused and not turn.has_sent:
        pauses.count_refusals(channel.server(), turn.refused, turn.refusal)


def _ready(channel: Channel) -> QuerySet[Mail]:
    return channel.in_order(due().filter(kind__in=channel.kinds))


def claim(pk: int) -> Mail | None:
    """Of any number of workers that try, one gets the row. If it dies, the lease runs out and another does."""
    claimed = due().filter(pk=pk).update(due_at=timezone.now() + LEASE, attempts=F("attempts") + 1)
    if not claimed:
        return None
    return Mail.objects.select_related("user").filter(pk=pk).first()


def _attempt(row: Mail, turn: _Turn) -> bool:
    """Returns whether the channel's next row is worth trying."""
    try:
        state = turn.channel.send(row)
    except (DatabaseError, InterfaceError):
        raise
    except ChannelBusy as busy:
        _put_off(row, str(busy), at_least=busy.wait)
        return False
    except ChannelDown as down:
        _put_off(row, str(down), for_ever=True)
        pauses.pause(turn.channel.server(), str(down))
        return False
    except RowRefused as refusal:
        _put_off(row, str(refusal), at_least=refusal.wait)
        turn.refused.add(row.sent_to)
        turn.refusal = str(refusal)
    except Exception as error:
        # One row that can't be written must not hold up everyone else's.
        log.exception("Mail %s (%s) could not be written.", row.pk, row.kind)
        _put_off(row, f"A mail could not be written: {type(error).__name__}")
    else:
        _finish(row, state)
        if state == State.SENT and not turn.has_sent:
            turn.has_sent = True
            pauses.it_works(turn.channel.server())
    return True


def _put_off(row: Mail, error: str, *, for_ever: bool = False, at_least: timedelta = timedelta()) -> None:
    log.warning("Mail %s is put off. %s", row.pk, error)
    now = timezone.now()
    row.error = error
    has_had_its_chance = row.attempts >= _FEWEST_TRIES and now - row.created_at > GIVE_UP_AFTER
    if has_had_its_chance and not for_ever:
        _finish(row, State.FAILED)
        return
    wait = pauses.wait_after(row.attempts)
    # If `attempts` has moved on, the lease ran out and the row is another worker's.
    still_ours = Mail.objects.filter(pk=row.pk, attempts=row.attempts)
    still_ours.update(due_at=now + max(wait, at_least), error=pauses.storable(error))


def _finish(row: Mail, state: State) -> None:
    error = ""
    if state == State.FAILED:
        error = pauses.storable(row.error)
    # The data goes, as it may hold a reset link or someone's refused text.
    Mail.objects.filter(pk=row.pk).update(state=state, data={}, error=error, sent_to=row.sent_to)
