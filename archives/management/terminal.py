"""What the export and import commands share."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.core.management import CommandError
from django.core.management.base import OutputWrapper
from django.db import DatabaseError, connection
from django.db.migrations.executor import MigrationExecutor

from accounts.models import User
from archives.snapshots import Progress
from archives.to_postgres import require_database
from rulebook.errors import Refusal


@contextmanager
def explained(outcome: str) -> Iterator[None]:
    try:
        require_database()
        executor = MigrationExecutor(connection)
        if executor.migration_plan(executor.loader.graph.leaf_nodes()):
            raise Refusal("This site has not been started with this Postapoc. Check POSTAPOC_DATA_DIR, or start it.")
        yield
    except (Refusal, OSError, DatabaseError) as error:
        raise CommandError(f"{outcome} {error.message if isinstance(error, Refusal) else error}") from None


def find_user(email: str) -> User:
    user = User.objects.filter(email__iexact=email.strip()).first()
    if user is None:
        raise Refusal(f"No account has the address {email}.")
    return user


def progress_on(stream: OutputWrapper) -> Progress:
    """A terminal gets each percent, in place. A log gets a line for each tenth."""
    step, shown = 1 if stream.isatty() else 10, 0

    def report(done: int, total: int) -> None:
        nonlocal shown
        if (percent := 100 * done // max(total, 1) // step * step) > shown:
            shown = percent
            stream.write(f"{percent}%", style_func=str, ending="\r" if step == 1 and percent < 100 else "\n")
            stream.flush()

    return report
