"""The wait that a web process names, on a clock that the test moves."""

import heapq
import random
from contextlib import ExitStack
from statistics import mean

import pytest

from pages.scene import pace


class Process:
    """It answers one poll at a time, and each tab comes back when it was told to."""

    def __init__(self, monkeypatch):
        self.now = 0.0
        monkeypatch.setattr(pace, "monotonic", lambda: self.now)
        monkeypatch.setattr(pace, "random", random.Random(1))
        self.pacer = pace.Pacer()

    def serve(self, *, tabs, cost, seconds):
        """The waits that it named in the second half of that time, and the longest that a poll then queued."""
        start = self.now
        due = [start + pace.LIVELY_POLL_SECONDS * number / tabs for number in range(tabs)]
        waits, queued = [], 0
        while self.now < start + seconds:
            self.now = max(self.now, due[0])
            with self.pacer.answering(is_poll=True):
                self.now += cost
            wait = self.pacer.next_wait()
            took = self.now - due[0]
            heapq.heapreplace(due, self.now + max(wait - took, took))
            if self.now > start + seconds / 2:
                waits.append(wait)
                queued = max(queued, took)
        return waits, queued


@pytest.fixture
def process(monkeypatch):
    return Process(monkeypatch)


def test_a_process_with_time_to_spare_never_lengthens_the_wait(process):
    waits, _ = process.serve(tabs=400, cost=0.003, seconds=20)
    assert set(waits) == {pace.LIVELY_POLL_SECONDS}


def test_too_many_tabs_wait_longer_instead_of_queueing_until_they_leave(process):
    waits, queued = process.serve(tabs=1000, cost=0.004, seconds=60)
    assert mean(waits) == pytest.approx(1000 * 0.004 / pace.MOST_TIME_BUSY, rel=0.15)
    assert min(waits) >= pace.LIVELY_POLL_SECONDS and queued < 0.25
    waits, _ = process.serve(tabs=20, cost=0.004, seconds=16)
    assert set(waits) == {pace.LIVELY_POLL_SECONDS}


def test_the_wait_has_a_limit(process):
    waits, _ = process.serve(tabs=1000, cost=0.1, seconds=200)
    assert mean(waits) == pytest.approx(pace.LONGEST_POLL_SECONDS, rel=0.1)


@pytest.mark.parametrize(("requests", "lengthens"), [(1, False), (4, True)])
def test_other_requests_count_only_when_they_fill_the_process(process, requests, lengthens):
    with ExitStack() as under_way:
        for _ in range(requests):
            under_way.enter_context(process.pacer.answering(is_poll=False))
        process.now += 5
    assert (process.pacer.next_wait() > pace.LIVELY_POLL_SECONDS) == lengthens
