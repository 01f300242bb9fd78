"""What long exports and imports share: a way to report progress, and a steady view of the database."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from django.db import connection, transaction

# Called with how much is done, and out of how much.
Progress = Callable[[int, int], None]


def unwatched(done: int, total: int) -> None:
    """The `Progress` to use when nobody is watching."""


@contextmanager
def snapshot() -> Iterator[None]:
    """Read the database as it stood at one moment, while others go on writing."""
    if connection.in_atomic_block:
        yield
    elif connection.vendor == "postgresql":
        with transaction.atomic(), connection.cursor() as cursor:
            cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ READ ONLY")
            yield
    else:
        # `atomic` would begin IMMEDIATE, and so hold the site's one write lock.
        with connection.cursor() as cursor:
            cursor.execute("BEGIN DEFERRED")
            try:
                yield
            finally:
                connection.connection.rollback()
