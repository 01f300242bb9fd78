from types import SimpleNamespace

import pytest
from django.db import connection

from campaigns import batches


@pytest.fixture
def pauses(transactional_db, monkeypatch):
    """Runs five batches on a made-up clock, and gives the seconds slept before each."""
    clock = SimpleNamespace(now=0.0)
    pauses = []

    def sleep(seconds):
        assert not connection.in_atomic_block
        pauses.append(round(seconds, 3))
        clock.now += seconds

    monkeypatch.setattr(batches, "time", SimpleNamespace(monotonic=lambda: clock.now, sleep=sleep))
    monkeypatch.setattr(batches, "_last", SimpleNamespace())
    for other_work, writing in [(0, 0.03), (0, 0.05), (0.02, 5), (0, 0.05), (1, 0)]:
        clock.now += other_work
        with batches.one_batch():
            assert connection.in_atomic_block
            clock.now += writing
    return pauses


@pytest.mark.sqlite_only
def test_on_sqlite_the_lock_is_left_alone_between_batches_for_as_long_as_it_was_held(pauses):
    assert pauses == [0, 0.03, 0.03, batches.LONGEST_PAUSE, 0]


@pytest.mark.postgres_only
def test_on_postgres_batches_follow_one_another_without_a_pause(pauses):
    assert pauses == []
