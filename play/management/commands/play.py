import sys
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand
from django.db import connection

from play.scripts.runner import play_file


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
        try:
            outcomes = [outcome for path in options["files"] for outcome in play_file(path)]
        finally:
            connection.creation.destroy_test_db(site_database, verbosity=0)
        for outcome in outcomes:
            for failure in outcome.failures:
                self.stdout.write(f"FAIL {outcome.title}: {' '.join(failure.splitlines())}")
        failed = sum(bool(outcome.failures) for outcome in outcomes)
        self.stdout.write(f"{len(outcomes) - failed} passed, {failed} failed")
        if failed:
            sys.exit(1)
