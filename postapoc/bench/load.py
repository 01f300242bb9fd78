"""Many tabs polling while people post. A request's time runs from when it was due, so a queue can't hide."""

import random
import resource
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from functools import partial
from http.client import HTTPException
from statistics import median

from django.core.management import CommandError

from postapoc.bench import prose
from postapoc.bench.site import Site
from postapoc.bench.tabs import Tab

TABS_A_THREAD, POLL_SECONDS, POSTS_A_SECOND = 50, 10, 5


@dataclass
class Tally:
    name: str
    times: list[float] = field(default_factory=list)
    errors: list[str] = field(default_factory=list)

    def __str__(self) -> str:
        times = sorted(self.times) or [0.0]
        return (
            f"{self.name:<22}{median(times):>9.2f} ms{times[len(times) * 99 // 100]:>8.0f} ms p99 "
            f"{len(self.times):>6} answered, {len(self.errors)} errors{f' ({self.errors[0]})' if self.errors else ''}"
        )


def run_load(site: Site, seconds: int) -> list[Tally]:
    busy, dice = site.seats["busy"], random.Random(4)
    tabs = [Tab(site.port, seats[number % len(seats)]) for number in range(TABS_A_THREAD) for seats in busy]
    writers = [Tab(site.port, seats[-1]) for seats in busy]
    _allow_files(len(tabs) + len(writers) + 100)
    for tab in tabs:
        tab.poll()
    polls, posts = Tally("load-poll"), Tally("load-post")
    start = time.monotonic() + 2
    end, stopped = start + seconds, False

    def repeat(tab: Tab, ask: Callable[[], object], tally: Tally, due: float, every: float) -> None:
        while due < end and not stopped:
            time.sleep(max(0, due - time.monotonic()))
            try:
                if time.monotonic() > end + POLL_SECONDS:
                    raise TimeoutError("the server fell too far behind")
                ask()
                tally.times.append((time.monotonic() - due) * 1000)
            except (OSError, HTTPException, CommandError) as error:
                tally.errors.append(str(error))
                tab.connection.close()
            due += every

    def write(tab: Tab) -> None:
        tab.cursor = ""
        tab.post(prose.post_text(dice) + ("\n\n/roll 2d6+1" if dice.random() < 0.2 else ""))

    with ThreadPoolExecutor(len(tabs) + len(writers)) as pool:
        try:
            running = [
                pool.submit(repeat, tab, tab.poll, polls, start + dice.random() * POLL_SECONDS, POLL_SECONDS)
                for tab in tabs
            ]
            for number, tab in enumerate(writers):
                due, every = start + number / POSTS_A_SECOND, len(writers) / POSTS_A_SECOND
                running.append(pool.submit(repeat, tab, partial(write, tab), posts, due, every))
            for one in running:
                one.result()
        finally:
            stopped = True
    return [polls, posts, Tally("load-all", polls.times + posts.times, polls.errors + posts.errors)]


def _allow_files(count: int) -> None:
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    try:
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, count), hard))
    except (ValueError, OSError):
        raise CommandError(f"The load needs {count} open files, and this system allows {hard}.") from None
