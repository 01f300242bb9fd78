"""Timing how long an action holds the write lock."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from django.db import connection, transaction


@dataclass
class _LockClock:
    """A wrapper for queries. Inside the benchmark's own transaction, each of the action's is an outermost savepoint."""

    savepoint: str = ""
    started: float = 0
    longest: float = 0

    def __call__(self, execute: Callable[..., Any], sql: str, *rest: Any) -> Any:
        if not self.savepoint and sql.startswith("SAVEPOINT"):
            self.savepoint = sql
            self.started = time.process_time()
        # Django releases a savepoint after rolling back to it, too.
        elif sql == f"RELEASE {self.savepoint}":
            self.savepoint = ""
            self.longest = max(self.longest, time.process_time() - self.started)
        return execute(sql, *rest)


def report(name: str, action: Callable[[], object], runs: int) -> str:
    """A line of the report, on the longest of the action's transactions. What it writes is taken back."""
    # A busy machine can only add to the time.
    ms = min(_ms_under_lock(action) for _ in range(runs))
    return f"{f'lock-{name}':<22}{ms:>9.2f} ms of CPU under the lock"


def _ms_under_lock(action: Callable[[], object]) -> float:
    clock = _LockClock()
    with transaction.atomic():
        with connection.execute_wrapper(clock):
            action()
        transaction.set_rollback(True)
    assert clock.longest, "It was refused before it took the lock."
    return clock.longest * 1000
