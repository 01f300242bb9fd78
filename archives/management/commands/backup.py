"""`postapoc backup`: save a SQLite site as one file."""

import sqlite3
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError

from archives.backup import backup_folder, stamp, write_backup
from rulebook.errors import Refusal


class Command(BaseCommand):
    help = "Save a SQLite site, with its uploads, as one file. The site may be running."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", nargs="?", help="a file or folder; by default, the site's backup folder")

    def handle(self, *args: Any, file: str | None, **options: Any) -> None:
        target = Path(file) if file else backup_folder()
        if not file or file.endswith("/") or target.is_dir():
            target /= f"postapoc-{stamp()}.zip"
        try:
            self.stdout.write(str(write_backup(target)))
        except Refusal as refusal:
            raise CommandError(refusal.message) from None
        except (OSError, sqlite3.Error) as error:
            raise CommandError(f"No backup was made: {error}") from None
