"""Prepared statements on PostgreSQL, for single queries. Django's settings can only turn them on for all."""

from collections.abc import Callable, Sequence
from types import SimpleNamespace
from typing import Any


class Statement:
    def __init__(self, connection: Any, sql: str, params: Sequence[Any], varies: Callable[[Any], bool]) -> None:
        """Parameters that don't vary go into the SQL, where the planner can match them to partial indexes."""
        self.params: list[Any] = []
        places = []
        for param in params:
            if varies(param):
                self.params.append(param)
                places.append(f"${len(self.params)}")
            else:
                places.append(connection.ops.compose_sql("%s", [param]))
        self.sql = sql % tuple(places)

    def fetch(self, connection: Any, params: Sequence[Any]) -> list[Any]:
        with connection.cursor() as wrapper:
            # Django's wrapper still counts the query and translates its errors.
            wrapper.cursor = cursor = _PreparingCursor(connection)
            wrapper.execute(self.sql, params)
            return cursor.rows


class _PreparingCursor:
    def __init__(self, connection: Any) -> None:
        # Taken from the connection, so that a SQLite site never loads psycopg.
        self.psycopg = connection.Database
        self.connection = connection.connection
        self.rows: list[Any] = []
        # Django's query log reads this, which psycopg leaves unset for a prepared statement.
        self._query = SimpleNamespace(query=None)

    def execute(self, sql: str, params: Sequence[Any]) -> None:
        self._query.query = sql.encode()
        typed = [self._typed(param) for param in params]
        # A threshold of 0 prepares at once. Left so, it would also keep the text of the last hundred other queries.
        usual_threshold = self.connection.prepare_threshold
        self.connection.prepare_threshold = 0
        try:
            with self.psycopg.RawCursor(self.connection) as cursor:
                self.rows = cursor.execute(sql, typed).fetchall()
        finally:
            self.connection.prepare_threshold = usual_threshold

    def _typed(self, param: Any) -> Any:
        """psycopg would pick a type by each number's size, and prepare the query again for each mix of types."""
        if isinstance(param, int):
            return self.psycopg.types.numeric.Int8(param)
        return param

    def close(self) -> None:
        """Its rows are read at once, so nothing stays open."""
