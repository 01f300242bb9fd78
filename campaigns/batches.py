"""Background work that writes in many transactions, without starving those who are waiting to post.

SQLite keeps no queue for its write lock. A writer who finds it taken sleeps and tries again, each time for about as
long as it has waited so far, so it would miss the gap between two batches every time.
"""

import threading
import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager

from django.db import connection, transaction

from campaigns.events import locked
from campaigns.models import Campaign

# SQLite's longest sleep is a tenth of a second.
LONGEST_PAUSE = 0.11
SECONDS_A_BATCH = 0.05

_last = threading.local()


@contextmanager
def one_batch() -> Iterator[None]:
    """A transaction that starts only when the lock has been left alone for as long as the last one took."""
    if connection.vendor == "sqlite" and not connection.in_atomic_block:
        pause = getattr(_last, "free_until", 0) - time.monotonic()
        time.sleep(max(0, pause))
    started = time.monotonic()
    with transaction.atomic():
        yield
    ended = time.monotonic()
    _last.free_until = ended + min(ended - started, LONGEST_PAUSE)


def in_batches(campaign: Campaign, row_ids: Iterable[int], rewrite: Callable[[int], None]) -> None:
    """Call `rewrite` for each row under the campaign's lock, which is let go whenever a batch has had its time."""
    waiting = deque(row_ids)
    while waiting:
        with one_batch(), locked(campaign):
            stop_at = time.monotonic() + SECONDS_A_BATCH
            while waiting and time.monotonic() < stop_at:
                rewrite(waiting.popleft())
