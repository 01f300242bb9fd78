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

from pages.scene import pace
from play.scripts.stage import GM
from postapoc.bench import prose
from postapoc.bench.cases import POST
from postapoc.bench.site import Site
from postapoc.bench.tabs import Tab
from postapoc.bench.turns import PLAYERS, turn

# Every table posts often enough to be lively.
POLL_SECONDS = pace.LIVELY_POLL_SECONDS
RECEIPT_SECONDS = pace.RECEIPT_SECONDS
POSTS_A_SECOND = 5
_SECONDS_TO_START_THREADS = 2
_SPARE_FILES = 100


@dataclass
class LoadTimings:
    """How many milliseconds each request of one kind took, and why the others failed."""

    name: str
    times: list[float] = field(default_factory=list)
    errors: list[str] = field(default_factory=list)

    def add(self, due: float) -> None:
        self.times.append((time.monotonic() - due) * 1000)

    def __str__(self) -> str:
        times = sorted(self.times) or [0.0]
        p99 = times[len(times) * 99 // 100]
        line = f"{self.name:<22}{median(times):>9.2f} ms{p99:>8.0f} ms p99 "
        line += f"{len(self.times):>6} answered, {len(self.errors)} errors"
        if self.errors:
            line += f" ({self.errors[0]})"
        return line


class Reader:
    """A tab that shows a thread. It reports what it has shown when static/js/live.js would."""

    def __init__(self, tab: Tab, receipts: LoadTimings, reported_at: float) -> None:
        self.tab = tab
        self.receipts = receipts
        self.reported_at = reported_at
        self.unreported = False
        self.news_at = 0.0

    def look(self, polls: LoadTimings, due: float) -> None:
        answer = self.tab.poll()
        polls.add(due)
        if answer.status == 200:
            answer.holding(POST)
            self.unreported = True
            self.news_at = time.monotonic()
        now = time.monotonic()
        is_quiet = answer.status == 204 and now - self.news_at >= pace.QUIET_POLL_SECONDS - POLL_SECONDS
        is_overdue = now - self.reported_at >= RECEIPT_SECONDS
        if self.unreported and (is_quiet or is_overdue):
            self.reported_at = now
            self.unreported = False
            self.tab.report_read()
            self.receipts.add(now)


class PostingGroup:
    """A table's GM and players, who post in turn."""

    def __init__(self, port: int, seats: dict[str, Any], first: int) -> None:
        self.tabs = {name: Tab(port, seats[name]) for name in (GM, *PLAYERS)}
        self.numbers = count(first)
        self.dice = random.Random(first)

    def write(self, posts: LoadTimings, due: float) -> None:
        who, extra, _ = turn(next(self.numbers))
        # Their connection has been idle for longer than the server keeps one.
        with closing(self.tabs[who].connection):
            self.tabs[who].post(f"{prose.post_text(self.dice)}\n\n{extra}")
        posts.add(due)


def run_load(site: Site, seconds: int) -> list[LoadTimings]:
    """Return the timings of polls, of read receipts, of posts, and of all three together."""
    busy_tables = site.seats["busy"]
    dice = random.Random(4)
    polls = LoadTimings("load-poll")
    receipts = LoadTimings("load-receipt")
    posts = LoadTimings("load-post")
    tabs = []
    for seats in busy_tables:
        for seat in seats.values():
            tabs.append(Tab(site.port, seat))
    # Each tab polls, and each table posts, from a thread and over a connection of its own.
    clients = len(tabs) + len(busy_tables)
    _allow_files(clients + _SPARE_FILES)
    for tab in tabs:
        tab.poll()
    start = time.monotonic() + _SECONDS_TO_START_THREADS
    end = start + seconds
    stopped = False

    def repeat(ask: Callable[[LoadTimings, float], None], timings: LoadTimings, due: float, every: float) -> None:
        while due < end and not stopped:
            time.sleep(max(0, due - time.monotonic()))
            try:
                if time.monotonic() > end + pace.QUIET_POLL_SECONDS:
                    raise TimeoutError("the server fell too far behind")
                ask(timings, due)
            except (OSError, HTTPException, CommandError) as error:
                timings.errors.append(str(error))
            due += every

    with ThreadPoolExecutor(clients) as pool:
        try:
            running = []
            for tab in tabs:
                reader = Reader(tab, receipts, reported_at=start - dice.random() * RECEIPT_SECONDS)
                due = start + dice.random() * POLL_SECONDS
                running.append(pool.submit(repeat, reader.look, polls, due, every=POLL_SECONDS))
            for number, seats in enumerate(busy_tables):
                group = PostingGroup(site.port, seats, first=number)
                due = start + number / POSTS_A_SECOND
                running.append(pool.submit(repeat, group.write, posts, due, every=len(busy_tables) / POSTS_A_SECOND))
            for future in running:
                future.result()
        finally:
            # Leaving the pool waits for its threads, so after Ctrl-C they must be told to stop.
            stopped = True
    overall = LoadTimings(
        "load-all",
        times=polls.times + receipts.times + posts.times,
        errors=polls.errors + receipts.errors + posts.errors,
    )
    return [polls, receipts, posts, overall]


def _allow_files(files: int) -> None:
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    try:
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, files), hard))
    except (ValueError, OSError):
        raise CommandError(f"The load needs {files} open files, and this system allows {hard}.") from None
