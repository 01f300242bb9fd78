import hashlib
import shutil
import sqlite3
from argparse import ArgumentParser
from importlib.metadata import version
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError, call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from django.urls import reverse

from accounts.files import locked
from accounts.signup import first_account_token
from archives.backup import backup_folder, prune_snapshots, snapshot_before_migrating
from archives.nightly_backups import backs_up_nightly
from archives.to_postgres import require_database
from notifications.push.service import site_key
from postapoc import bundles
from postapoc.collation import reindex_if_sorting_changed
from rulebook.errors import Refusal


class Command(BaseCommand):
    help = "Get the site ready to serve: check the settings, back up, migrate, make keys and collect static files."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--demo", action="store_true", help="also make the sample campaign")

    def handle(self, *args: Any, demo: bool, **options: Any) -> None:
        with locked(settings.DATA_DIR / ".prepare.lock"):
            self.migrate()
            site_key()
            if settings.STATIC_ROOT:
                _collect_static(Path(settings.STATIC_ROOT))
        self.stdout.write(f"Its data is in {settings.DATA_DIR}")
        if backs_up_nightly() and not demo:
            self.stdout.write(f"It is backed up every night to {backup_folder()}")
        if not settings.EMAIL_CONFIGURED:
            self.stdout.write(f"No mail server is set, so mail is written to {settings.EMAIL_FILE_PATH}")
        if demo:
            self.stdout.write("")
            call_command("seed_demo", stdout=self.stdout)
        elif token := first_account_token():
            link = settings.SITE_URL + reverse("first_account", args=[token])
            self.stdout.write(f"\nMake the first account, which looks after the site. This link works once:\n{link}")

    def migrate(self) -> None:
        require_database()
        if note := reindex_if_sorting_changed():
            self.stdout.write(note)
        executor = MigrationExecutor(connection)
        loader = executor.loader
        for app, name in loader.applied_migrations:
            if app in loader.migrated_apps and (app, name) not in loader.graph.nodes:
                raise CommandError(
                    f"The database was last used by a newer Postapoc (it has the migration {app}.{name}). "
                    "Upgrade Postapoc, or restore a backup from before."
                )
        if not executor.migration_plan(loader.graph.leaf_nodes()):
            return
        if connection.vendor == "sqlite" and loader.applied_migrations:
            try:
                snapshot = snapshot_before_migrating()
                # `serve` shows this only once the whole command has succeeded.
                self.stdout.write(f"The database was upgraded. It was first saved as {snapshot}")
            except (OSError, sqlite3.Error, Refusal) as error:
                raise CommandError(f"The database was not upgraded, because the backup failed: {error}") from None
        call_command("migrate", interactive=False, verbosity=0, skip_checks=True)
        prune_snapshots()


def _collect_static(root: Path) -> None:
    """Collect the static files, unless they are the same as when they were last collected."""
    # django-htmx brings static files of its own.
    digest = hashlib.sha256(version("django-htmx").encode())
    digest.update(Path(bundles.__file__).read_bytes())
    for path in sorted((settings.BASE_DIR / "static").rglob("*")):
        if path.is_file():
            digest.update(str(path).encode() + path.read_bytes())
    stamp = root / ".collected"
    if not stamp.exists() or stamp.read_text() != digest.hexdigest():
        shutil.rmtree(root, ignore_errors=True)
        call_command("collectstatic", interactive=False, verbosity=0)
        stamp.write_text(digest.hexdigest())
