"""`postapoc move-to-postgres`: copy a SQLite site into PostgreSQL."""

from typing import Any

from django.core.management import BaseCommand, CommandError
from django.db import DatabaseError

from archives.to_postgres import move_to_postgres
from rulebook.errors import Refusal


class Command(BaseCommand):
    help = "Copy the SQLite site in the data directory into the empty PostgreSQL database that DATABASE_URL names."

    def handle(self, *args: Any, **options: Any) -> None:
        try:
            rows = move_to_postgres()
        except Refusal as refusal:
            raise CommandError(refusal.message) from None
        except DatabaseError as error:
            raise CommandError(f"Nothing was copied: {error}") from None
        self.stdout.write(f"Copied {rows:,} rows. Keep DATABASE_URL set from now on. The SQLite file is unchanged.")
