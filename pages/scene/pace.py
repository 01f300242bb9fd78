"""How often an open thread asks for news. live.js is given these, and the benchmark's tabs keep to them."""

import random
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from time import monotonic

from django.utils import timezone

from threads.post_views import PostView

QUIET_POLL_SECONDS = 10
# This leaves half a second for the answer, so that a post arrives within three.
LIVELY_POLL_SECONDS = 2.5
# A thread is lively for this long after a post. Each reader goes by the posts that they can see, since a tab that
# quickened for any other would betray a whisper.
LIVELY_SECONDS = 300
# While posts keep coming, a tab says this seldom what it has shown.
RECEIPT_SECONDS = 60
# A web process that is busy for more of its time than this is near its limit.
MOST_TIME_BUSY = 0.6
# However busy the process is, tabs wait no longer than this on average.
LONGEST_POLL_SECONDS = 15
_MEASURED_SECONDS = 1
# Most of a web process's four threads.
_SEVERAL_REQUESTS = 3


def pace_of(posts: Sequence[PostView]) -> dict[str, int]:
    """In milliseconds, for a page that shows these posts. `left` is how much longer it is lively."""
    seconds_left = 0.0
    if posts:
        age = timezone.now() - posts[-1].at
        seconds_left = max(0, LIVELY_SECONDS - age.total_seconds())
    seconds = {
        "quiet": QUIET_POLL_SECONDS,
        "lively": LIVELY_POLL_SECONDS,
        "lasts": LIVELY_SECONDS,
        "left": seconds_left,
        "receipt": RECEIPT_SECONDS,
    }
    return {name: round(1000 * amount) for name, amount in seconds.items()}


class Pacer:
    """Has tabs wait longer while this process is too busy, so that pages do not queue behind their polls.

    It is busy while it answers a poll, or several requests at once. One slow upload or download does not count.
    """

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._mean_wait: float = LIVELY_POLL_SECONDS
        self._requests = self._polls = 0
        self._measured_from = self._counted_to = monotonic()
        self._busy_seconds = 0.0

    @contextmanager
    def answering(self, *, is_poll: bool) -> Iterator[None]:
        self._count(1, is_poll)
        try:
            yield
        finally:
            self._count(-1, is_poll)

    def next_wait(self) -> float:
        """In seconds. Longer waits are spread out, or the tabs would all come back as close together as they came."""
        return LIVELY_POLL_SECONDS + random.uniform(0, 2) * (self._mean_wait - LIVELY_POLL_SECONDS)

    def _count(self, more: int, is_poll: bool) -> None:
        with self._lock:
            now = monotonic()
            if self._polls or self._requests >= _SEVERAL_REQUESTS:
                self._busy_seconds += now - self._counted_to
            self._counted_to = now
            self._requests += more
            if is_poll:
                self._polls += more
            if now - self._measured_from >= _MEASURED_SECONDS:
                self._adjust(seconds=now - self._measured_from)
                self._measured_from = now
                self._busy_seconds = 0.0

    def _adjust(self, seconds: float) -> None:
        load = self._busy_seconds / seconds / MOST_TIME_BUSY
        # A tab takes up a new wait only after its old one, so going all the way at once would overshoot.
        waits_to_adjust = 0.3 if load > 1 else 2
        wait = self._mean_wait * load ** min(1, seconds / (waits_to_adjust * self._mean_wait))
        self._mean_wait = min(max(wait, LIVELY_POLL_SECONDS), LONGEST_POLL_SECONDS)
