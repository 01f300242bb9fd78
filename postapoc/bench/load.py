"""Many tabs polling while people post. A request's time runs from when it was due, so a queue can't hide."""

import random
import resource
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import dataclass, field
from http.client import HTTPException
from itertools import count
from statistics import median
from typing import Any

from django.core.management import CommandError

from play.scripts.stage import GM
from postapoc.bench import prose
from postapoc.bench.cases import POST
from postapoc.bench.site import Site
from postapoc.bench.tabs import Tab
from postapoc.bench.turns import PLAYERS, turn

POLL_SECONDS, RECEIPT_SECONDS, POSTS_A_SECOND = 10, 60, 5


@dataclass
class Tally:
    name: str
    times: list[float] = field(default_factory=list)
    errors: list[str] = field(default_factory=list)

    def add(self, due: float) -> None:
        self.times.append((time.monotonic() - due) * 1000)

    def __str__(self) -> str:
        times = sorted(self.times) or [0.0]
        return (
            f"{self.name:<22}{median(times):>9.2f} ms{times[len(times) * 99 // 100]:>8.0f} ms p99 "
            f"{len(self.times):>6} answered, {len(self.errors)} errors{f' ({self.errors[0]})' if self.errors else ''}"
        )


class Reader:
    """A tab that shows a thread. It reports what it has shown when static/js/live.js would."""

    def __init__(self, tab: Tab, receipts: Tally, reported_at: float) -> None:
        self.tab, self.receipts, self.reported_at, self.unreported = tab, receipts, reported_at, False

    def look(self, polls: Tally, due: float) -> None:
        answer = self.tab.poll()
        polls.add(due)
        if answer.status == 200:
            answer.holding(POST)
            self.unreported = True
        now = time.monotonic()
        if self.unreported and (answer.status == 204 or now - self.reported_at >= RECEIPT_SECONDS):
            self.reported_at, self.unreported = now, False
            self.tab.report_read()
            self.receipts.add(now)


class Writers:
    """A table's GM and players, who post in turn."""

    def __init__(self, port: int, seats: dict[str, Any], first: int) -> None:
        self.tabs = {name: Tab(port, seats[name]) for name in (GM, *PLAYERS)}
        self.numbers, self.dice = count(first), random.Random(first)

    def write(self, posts: Tally, due: float) -> None:
        who, extra, _ = turn(next(self.numbers))
        # Their connection has been idle for longer than the server keeps one.
        with closing(self.tabs[who].connection):
            self.tabs[who].post(f"{prose.post_text(self.dice)}\n\n{extra}")
        posts.add(due)


def run_load(site: Site, seconds: int) -> list[Tally]:
    busy, dice = site.seats["busy"], random.Random(4)
    polls, receipts, posts = tallies = [Tally(f"load-{name}") for name in ("poll", "receipt", "post")]
    tabs = [Tab(site.port, seat) for seats in busy for seat in seats.values()]
    _allow_files(len(tabs) + len(busy) + 100)
    for tab in tabs:
        tab.poll()
    start = time.monotonic() + 2
    end, stopped = start + seconds, False

    def repeat(ask: Callable[[Tally, float], None], tally: Tally, due: float, every: float) -> None:
        while due < end and not stopped:
            time.sleep(max(0, due - time.monotonic()))
            try:
                if time.monotonic() > end + POLL_SECONDS:
                    raise TimeoutError("the server fell too far behind")
                ask(tally, due)
            except (OSError, HTTPException, CommandError) as error:
                tally.errors.append(str(error))
            due += every

    with ThreadPoolExecutor(len(tabs) + len(busy)) as pool:
        try:
            running = []
            for tab in tabs:
                reader = Reader(tab, receipts, start - dice.random() * RECEIPT_SECONDS)
                due = start + dice.random() * POLL_SECONDS
                running.append(pool.submit(repeat, reader.look, polls, due, POLL_SECONDS))
            for number, seats in enumerate(busy):
                due, every = start + number / POSTS_A_SECOND, len(busy) / POSTS_A_SECOND
                running.append(pool.submit(repeat, Writers(site.port, seats, number).write, posts, due, every))
            for one in running:
                one.result()
        finally:
            stopped = True
    times, errors = [ms for one in tallies for ms in one.times], [error for one in tallies for error in one.errors]
    return [*tallies, Tally("load-all", times, errors)]


def _allow_files(files: int) -> None:
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    try:
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, files), hard))
    except (ValueError, OSError):
        raise CommandError(f"The load needs {files} open files, and this system allows {hard}.") from None
