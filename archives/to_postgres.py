"""Moving a whole site from SQLite to PostgreSQL, row for row and id for id."""

from itertools import islice
from pathlib import Path
from typing import Any

from django.apps import apps
from django.conf import settings
from django.core.management import CommandError, call_command
from django.core.management.color import no_style
from django.db import connection, connections, models, transaction
from django.db.migrations.executor import MigrationExecutor

from archives.backup_format import DATABASE
from archives.restore import site_stopped
from rulebook.errors import Refusal

SOURCE = "sqlite"
# `migrate` fills these itself, and no row of ours points to them.
REBUILT = ("auth", "contenttypes")
_ROWS_AT_ONCE = 1000


def require_database() -> None:
    """Say why the database can't be opened. The connection pool would only say that it had waited."""
    driver = connection.Database  # type: ignore[attr-defined]
    if connection.vendor == "sqlite":
        # SQLite would answer "SELECT 1" without reading the file.
        probe = "PRAGMA schema_version"
        which = connection.settings_dict["NAME"]
    else:
        probe = "SELECT 1"
        which = "that DATABASE_URL names"
    try:
        direct = driver.connect(**connection.get_connection_params())
        direct.execute(probe)
        direct.close()
    except driver.Error as error:
        raise CommandError(f"The database {which} can't be opened: {error}") from None


def move_to_postgres() -> int:
    """Copy every row in one transaction, and return how many. The SQLite file is only read."""
    source = Path(settings.DATA_DIR) / DATABASE
    if connection.vendor != "postgresql":
        raise Refusal("Set DATABASE_URL to the empty PostgreSQL database that the site is to move into.")
    if not source.is_file():
        raise Refusal(f"There is no SQLite site in {settings.DATA_DIR}. Check POSTAPOC_DATA_DIR.")
    require_database()
    sqlite = {"default": {"ENGINE": "django.db.backends.sqlite3", "NAME": str(source)}}
    connections.settings[SOURCE] = connections.configure_settings(sqlite)["default"]
    with site_stopped():
        executor = MigrationExecutor(connections[SOURCE])
        if executor.migration_plan(executor.loader.graph.leaf_nodes()):
            raise Refusal(
                "The SQLite site is from an older Postapoc. Start it once without DATABASE_URL, then move it."
            )
        call_command("migrate", interactive=False, verbosity=0)
        tables = _models_to_copy()
        # Foreign keys are checked at the commit, so the order of tables doesn't matter.
        with transaction.atomic(), connection.cursor() as cursor:
            # Starting once on the new database made it a key, but people’s devices know the old one.
            apps.get_model("notifications.PushKey").objects.all().delete()
            used = [model._meta.db_table for model in tables if model._base_manager.exists()]
            if used:
                raise Refusal(f"The PostgreSQL database is not empty: {used[0]} has rows. Nothing was copied.")
            total = sum(_copy(model, cursor) for model in tables)
            for statement in connection.ops.sequence_reset_sql(no_style(), tables):
                cursor.execute(statement)
        with connection.cursor() as cursor:
            cursor.execute("ANALYZE")
    return total


def _models_to_copy() -> list[type[models.Model]]:
    to_copy = []
    for model in apps.get_models(include_auto_created=True):
        has_own_table = model._meta.managed and not model._meta.proxy
        if has_own_table and model._meta.app_label not in REBUILT:
            to_copy.append(model)
    return to_copy


def _copy(model: type[models.Model], cursor: Any) -> int:
    """Plain inserts, since saving a model would stamp its times afresh."""
    fields = [field for field in model._meta.local_concrete_fields if not field.generated]
    quote = connection.ops.quote_name
    columns = ", ".join(quote(str(field.column)) for field in fields)
    placeholders = ", ".join(["%s"] * len(fields))
    insert = f"INSERT INTO {quote(model._meta.db_table)} ({columns}) VALUES ({placeholders})"
    names = [field.attname for field in fields]
    rows = model._base_manager.using(SOURCE).order_by("pk").values_list(*names).iterator()
    count = 0
    while batch := list(islice(rows, _ROWS_AT_ONCE)):
        cursor.executemany(insert, [_for_postgres(fields, row) for row in batch])
        count += len(batch)
    return count


def _for_postgres(fields: list[Any], row: tuple[Any, ...]) -> list[Any]:
    values = []
    for field, value in zip(fields, row, strict=True):
        if value is None and isinstance(field, models.JSONField) and not field.null:
            # Django reads JSON's null as None, but would write None as SQL's NULL.
            values.append("null")
        else:
            values.append(field.get_db_prep_save(value, connection))
    return values
