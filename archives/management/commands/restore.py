"""`postapoc restore`: bring a SQLite site back from a backup."""

from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError

from archives.restore import restore_backup
from rulebook.errors import Refusal


class Command(BaseCommand):
    help = "Bring back a SQLite site from a backup. Stop the site first."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)
        parser.add_argument("--replace", action="store_true", help="set aside the site that is there now")

    def handle(self, *args: Any, file: Path, replace: bool, **options: Any) -> None:
        try:
            aside = restore_backup(file, replace=replace)
        except Refusal as refusal:
            raise CommandError(refusal.message) from None
        except OSError as error:
            raise CommandError(f"The backup was not restored: {error}") from None
        self.stdout.write(f"The site is restored in {settings.DATA_DIR}.")
        if aside:
            names = ", ".join(sorted(path.name for path in aside.iterdir()))
            self.stdout.write(f"What it replaced ({names}) is in {aside}.")
