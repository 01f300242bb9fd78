"""The data directory, and the database that goes with it."""

import os
from importlib import import_module
from pathlib import Path
from typing import Any

import environ

from postapoc.environment import Environment, SettingsError


def open_data_dir(path: Path) -> Path:
    try:
        path.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise SettingsError(f"POSTAPOC_DATA_DIR is {path}, which can't be made a folder: {error.strerror}.") from None
    if not os.access(path, os.R_OK | os.W_OK | os.X_OK):
        raise SettingsError(f"POSTAPOC_DATA_DIR is {path}, which this user may not write to.")
    return path


def database_settings(env: Environment) -> dict[str, Any]:
    database: dict[str, Any]
    if env.database_url:
        database = environ.Env.db_url_config(env.database_url)
    else:
        database = {"ENGINE": "django.db.backends.sqlite3", "NAME": str(env.data_dir / "postapoc.sqlite3")}
    if "sqlite" in database["ENGINE"]:
        # A transaction that starts as a reader can't wait for the write lock, so each takes it at once.
        # FULL puts a post on the disk before it is acknowledged.
        pragmas = "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA journal_size_limit=67108864"
        # In KB. Each thread has a cache of its own, which every other thread's write empties.
        pragmas += "; PRAGMA cache_size=-600"
        options = {"transaction_mode": "IMMEDIATE", "timeout": 20, "init_command": pragmas}
        return database | {"OPTIONS": options, "CONN_MAX_AGE": None}
    _require_postgres_driver()
    # The pool doubles its wait between attempts until `reconnect_timeout`, so a long one would outlast an outage.
    pool = {"min_size": 1, "max_size": 8, "timeout": 5, "reconnect_timeout": 3}
    options = {"connect_timeout": 5, "pool": pool} | database.get("OPTIONS", {})
    return database | {"OPTIONS": options, "CONN_HEALTH_CHECKS": True}


def _require_postgres_driver() -> None:
    """psycopg brings its own libpq only on the commonest systems."""
    try:
        import_module("psycopg")
    except ImportError:
        raise SettingsError(
            "DATABASE_URL names PostgreSQL, whose client library is missing. "
            "Install libpq: it is libpq5 on Debian, and postgresql-client on BSD."
        ) from None
