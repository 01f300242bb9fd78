from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import Callable
from typing import Any

from django.core.management import BaseCommand
from django.db import connection

from archives.history.readers.files import MOST_MESSAGES
from postapoc.bench import history, photos
from postapoc.bench.cases import Cases
from postapoc.bench.load import run_load
from postapoc.bench.site import Site, scratch_site, time_worst_cases
from postapoc.bench.wide_cases import wide_timings
from threads.pictures import MAP_SIDE, PICTURE_SIDE, PORTRAIT_SIDE

_MOST_RUNS_OF_WORST_CASES = 3
_FEW_POSTS = 100


def _number(least: int, most: int) -> Callable[[str], int]:
    """An argparse type for a whole number in this range, which may be written as 50,000 or 50_000."""

    def read(text: str) -> int:
        digits = text.replace(",", "").replace("_", "")
        if not digits.isdecimal() or len(digits) > 9 or not least <= int(digits) <= most:
            raise ArgumentTypeError(f"must be a number from {least:,} to {most:,}")
        return int(digits)

    return read


class Command(BaseCommand):
    help = (
        "Seed a scratch site, serve it, and time its pages against a bare signed-in view. "
        "With DATABASE_URL it makes a database of its own on that PostgreSQL server, and drops it afterwards."
    )
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        add = parser.add_argument
        add("--posts", type=_number(25, 1_000_000), default=50_000, metavar="N", help="in the long thread (50,000)")
        add("--campaigns", type=_number(1, 10_000), default=200, metavar="N", help="other campaigns (200)")
        add("--runs", type=_number(1, 1000), default=40, metavar="N", help="timed requests a case (40)")
        add("--workers", type=_number(1, 64), default=1, metavar="N", help="web processes (1)")
        add("--cold", action="store_true", help="also time pages that the server has not drawn before")
        add("--lock", action="store_true", help="time only the writes that hold the lock longest")
        add("--history", action="store_true", help="time only an import of as many messages as --posts")
        add("--photos", action="store_true", help="measure only the memory that the largest photos take")
        add(
            "--load",
            type=_number(1, 600),
            nargs="?",
            const=60,
            metavar="SECONDS",
            help="also have 1,000 tabs poll while five posts a second are made (for 60 seconds)",
        )

    def handle(self, *args: Any, posts: int, campaigns: int, runs: int, **options: Any) -> None:
        if options["photos"]:
            for line in photos.lines(PICTURE_SIDE, PORTRAIT_SIDE, MAP_SIDE):
                self._say(line)
            return
        if options["history"]:
            with scratch_site(_FEW_POSTS, 1, options["workers"]) as site:
                self._time_history(site, posts)
            return
        if not options["lock"]:
            self._time_pages(posts, campaigns, runs, options)
        self._say(time_worst_cases(min(runs, _MOST_RUNS_OF_WORST_CASES)))

    def _time_pages(self, posts: int, campaigns: int, runs: int, options: dict[str, Any]) -> None:
        notice = f"Seeding {posts:,} posts among {campaigns:,} other campaigns on {connection.display_name}."
        # Django would colour it as an error.
        self.stderr.write(notice, style_func=str)
        with scratch_site(posts, campaigns, options["workers"], crowded=bool(options["load"]), wide=True) as site:
            cases = Cases(site, runs)
            for timing in cases.usual():
                self._say(timing)
            for timing in wide_timings(site, runs):
                self._say(timing)
            self._say(f"{'first-visit':<22}{cases.first_visit() / 1000:>9.1f} KB")
            if options["cold"]:
                for timing in cases.cold():
                    self._say(timing)
            if options["load"]:
                for timings in run_load(site, seconds=options["load"]):
                    self._say(timings)
            memory = site.megabytes()
            if memory:
                self._say(f"{'memory':<22}{memory:>9.1f} MB")
            else:
                self._say("memory: this system does not report PSS")
            self._time_history(site, posts)

    def _time_history(self, site: Site, messages: int) -> None:
        for line in history.lines(site, min(messages, MOST_MESSAGES)):
            self._say(line)

    def _say(self, line: object) -> None:
        self.stdout.write(str(line))
        self.stdout.flush()
