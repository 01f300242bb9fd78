import sys
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand
from django.db import connection

from play.scripts.runner import Outcome, play_file


class Command(BaseCommand):
    help = "Play scripts on a scratch database, and check what happens."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("files", nargs="+", type=Path, metavar="FILE")

    def handle(self, *args: Any, **options: Any) -> None:
        site_database = connection.settings_dict["NAME"]
        # Tables made straight from the models are ready in a fraction of the time that migrating takes.
        connection.settings_dict["TEST"] |= {"NAME": None, "MIGRATE": False}
        connection.creation.create_test_db(verbosity=0, autoclobber=True, serialize=False)
        outcomes: list[Outcome] = []
        try:
            for path in options["files"]:
                outcomes += play_file(path)
        finally:
            connection.creation.destroy_test_db(site_database, verbosity=0)
        for outcome in outcomes:
            for failure in outcome.failures:
                one_line = " ".join(failure.splitlines())
                self.stdout.write(f"FAIL {outcome.title}: {one_line}")
        failed = len([outcome for outcome in outcomes if outcome.failures])
        self.stdout.write(f"{len(outcomes) - failed} passed, {failed} failed")
        if failed:
            sys.exit(1)
