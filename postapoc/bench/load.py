"""Many tabs polling while people post. A request's time runs from when it was due, so a queue can't hide."""

import json
import random
import re
import resource
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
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
from postapoc.bench.tabs import Answer, Tab
from postapoc.bench.turns import PLAYERS, turn

# Every table posts often enough to be lively.
POLL_SECONDS = pace.LIVELY_POLL_SECONDS
RECEIPT_SECONDS = pace.RECEIPT_SECONDS
# As in static/js/inbox.js.
INBOX_SECONDS = 60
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

    def take(self, ask: Callable[[], Answer]) -> None:
        self.times.append(ask().ms)

    def __str__(self) -> str:
        times = sorted(self.times) or [0.0]
        line = f"{self.name:<22}{median(times):>9.2f} ms{_p99(times):>8.0f} ms p99 "
        line += f"{len(self.times):>6} answered, {len(self.errors)} errors"
        if self.errors:
            line += f" ({self.errors[0]})"
        return line


class Reader:
    """A tab that shows a thread. It asks for what static/js/live.js, inbox.js and picker.js would, when they would."""

    def __init__(self, tab: Tab, receipts: LoadTimings, reported_at: float, others: LoadTimings | None = None) -> None:
        """`others` times the inbox's count, and the sheet and moves that are fetched when the sheet has changed."""
        self.tab = tab
        self.receipts = receipts
        self.others = others or LoadTimings("load-other")
        self.reported_at = reported_at
        self.unreported = False
        self.news_at = 0.0
        self.counted_at = reported_at
        self.has_posted = threading.Event()
        # In seconds: each wait that the site named, and by a post's id when it arrived.
        self.waits: list[float] = []
        self.arrivals: dict[str, float] = {}

    def look(self, polls: LoadTimings, due: float) -> float:
        """Return when the next poll is due."""
        has_posted = self.has_posted.is_set()
        self.has_posted.clear()
        answer = self.tab.poll()
        polls.add(due)
        now = time.monotonic()
        self.waits.append(int(answer.headers["Live-Wait"]) / 1000)
        if answer.status == 200:
            self.unreported = True
            self.news_at = now
            for post_id in _new_posts(answer):
                self.arrivals[post_id] = now
        is_quiet = answer.status == 204 and now - self.news_at >= pace.QUIET_POLL_SECONDS - POLL_SECONDS
        is_overdue = now - self.reported_at >= RECEIPT_SECONDS
        if self.unreported and (is_quiet or is_overdue):
            self.reported_at = now
            self.unreported = False
            self.receipts.take(self.tab.report_read)
        if "Live-Sheet" in answer.headers:
            self.others.take(self.tab.glance_at_sheet)
            self.others.take(self.tab.open_picker)
        if has_posted or now - self.counted_at >= INBOX_SECONDS:
            self.counted_at = now
            self.others.take(self.tab.count_inbox)
        took = now - due
        return max(now + max(self.waits[-1] - took, took), time.monotonic())


def _new_posts(answer: Answer) -> list[str]:
    named = re.search(r'data-new="([^"]*)"', answer.text)
    post_ids = named[1].replace("post-", "").split() if named else []
    if post_ids:
        answer.holding(POST)
    return post_ids


class PostingGroup:
    """A table's GM and players, who post in turn."""

    def __init__(self, port: int, seats: dict[str, Any], first: int) -> None:
        self.tabs = {name: Tab(port, seats[name]) for name in (GM, *PLAYERS)}
        # Everyone's open tab, by name.
        self.readers: dict[str, Reader] = {}
        self.numbers = count(first)
        self.dice = random.Random(first)
        # By a post's id, when it was due to be sent.
        self.sent: dict[str, float] = {}

    def write(self, posts: LoadTimings, due: float) -> None:
        who, extra, _ = turn(next(self.numbers))
        # Their connection has been idle for longer than the server keeps one.
        with closing(self.tabs[who].connection):
            answer = self.tabs[who].post(f"{prose.post_text(self.dice)}\n\n{extra}")
        posts.add(due)
        self.sent[json.loads(answer.headers["HX-Trigger"])["played"]["post"]] = due
        if who in self.readers:
            self.readers[who].has_posted.set()

    def delays(self) -> Iterator[float]:
        """The seconds that each post took to reach each tab."""
        for reader in self.readers.values():
            for post_id, sent_at in self.sent.items():
                if post_id in reader.arrivals:
                    yield reader.arrivals[post_id] - sent_at


@dataclass
class Delays:
    name: str
    seconds: list[float]

    def __str__(self) -> str:
        seconds = sorted(self.seconds) or [0.0]
        return f"{self.name:<22}{median(seconds):>9.2f} s {_p99(seconds):>8.2f} s  p99 {seconds[-1]:>6.2f} s at most"


class _Run:
    """Tabs and tables ask until the time is up."""

    def __init__(self, seconds: int) -> None:
        self.start = time.monotonic() + _SECONDS_TO_START_THREADS
        self.end = self.start + seconds
        self.stopped = False

    def read(self, reader: Reader, polls: LoadTimings, due: float) -> None:
        """The last poll is the first after the end, so that slow arrivals are counted too."""
        asked_at = self.start
        while asked_at < self.end and not self.stopped:
            if reader.has_posted.wait(max(0, due - time.monotonic())):
                due = min(due, time.monotonic())
            asked_at = due
            due += pace.QUIET_POLL_SECONDS  # Unless it is answered.
            with self._noting_errors(polls):
                due = reader.look(polls, asked_at)

    def write(self, group: PostingGroup, posts: LoadTimings, due: float, every: float) -> None:
        while due < self.end and not self.stopped:
            time.sleep(max(0, due - time.monotonic()))
            if time.monotonic() > self.end + pace.QUIET_POLL_SECONDS:
                posts.errors.append("the server fell too far behind")
            else:
                with self._noting_errors(posts):
                    group.write(posts, due)
            due += every

    @contextmanager
    def _noting_errors(self, timings: LoadTimings) -> Iterator[None]:
        try:
            yield
        except (OSError, HTTPException, CommandError) as error:
            timings.errors.append(str(error))


def run_load(site: Site, seconds: int) -> list[LoadTimings | Delays | str]:
    """The timings of each kind of request and of all together, the delays, and the memory with the tabs still open."""
    polls, receipts, posts, others = (LoadTimings(f"load-{kind}") for kind in ("poll", "receipt", "post", "other"))
    dice = random.Random(4)
    groups = []
    for number, seats in enumerate(site.seats["busy"]):
        group = PostingGroup(site.port, seats, first=number)
        for name, seat in seats.items():
            group.readers[name] = Reader(Tab(site.port, seat), receipts, reported_at=0, others=others)
        groups.append(group)
    readers = [reader for group in groups for reader in group.readers.values()]
    # Each tab polls, and each table posts, from a thread and over a connection of its own.
    clients = len(readers) + len(groups)
    _allow_files(clients + _SPARE_FILES)
    for reader in readers:
        reader.tab.poll()
    run = _Run(seconds)
    with ThreadPoolExecutor(clients) as pool:
        try:
            running = []
            for reader in readers:
                # The tabs have been open for a while, so what they do each minute is spread over it.
                reader.reported_at = run.start - dice.random() * RECEIPT_SECONDS
                reader.counted_at = run.start - dice.random() * INBOX_SECONDS
                running.append(pool.submit(run.read, reader, polls, run.start + dice.random() * POLL_SECONDS))
            for number, group in enumerate(groups):
                due = run.start + number / POSTS_A_SECOND
                running.append(pool.submit(run.write, group, posts, due, every=len(groups) / POSTS_A_SECOND))
            for future in running:
                future.result()
        finally:
            # Leaving the pool waits for its threads, so after Ctrl-C they must be told to stop.
            run.stopped = True
    overall = LoadTimings("load-all")
    for timings in (polls, receipts, posts, others):
        overall.times += timings.times
        overall.errors += timings.errors
    waits = Delays("wait-given", [wait for reader in readers for wait in reader.waits])
    arrivals = Delays("post-arrival", [delay for group in groups for delay in group.delays()])
    memory = [f"{'tabs-memory':<22}{megabytes:>9.1f} MB"] if (megabytes := site.megabytes()) else []
    return [polls, receipts, posts, others, overall, waits, arrivals, *memory]


def _p99(in_order: list[float]) -> float:
    return in_order[len(in_order) * 99 // 100]


def _allow_files(files: int) -> None:
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    try:
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, files), hard))
    except (ValueError, OSError):
        raise CommandError(f"The load needs {files} open files, and this system allows {hard}.") from None
