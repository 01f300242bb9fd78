"""Background work that writes in many transactions, without starving those who are waiting to post.

SQLite keeps no queue for its write lock. A writer who finds it taken sleeps and tries again, each time for about as
long as it has waited so far, so it would miss the gap between two batches every time.
"""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

from django.db import connection, transaction

# SQLite's longest sleep is a tenth of a second.
LONGEST_PAUSE = 0.11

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
