"""A query's kept SQL, and running it. This leans on how QuerySet uses its compiler in Django 5.2."""

import threading
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache, partial
from itertools import count
from typing import Any

from django.core.exceptions import EmptyResultSet
from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import QuerySet

from campaigns.compiled.stand_ins import FIRST_NUMBER, MOST_VALUES, Shape, filled, is_stand_in, stand_in_for
from campaigns.compiled.statements import Statement

Build = Callable[..., QuerySet[Any, Any]]

# A second set of stand-ins, differently spaced, so that sums and differences of them come out differently.
_OTHER_NUMBERS = range(2_000_200_000, 2_000_200_000 + 7 * MOST_VALUES, 7)
_LARGEST_INTEGER = 2**63 - 1


class Plan:
    def __init__(self, build: Build, shapes: Sequence[Shape], numbers: Iterator[int]) -> None:
        stand_ins = [stand_in_for(shape, numbers) for shape in shapes]
        self.queryset = build(*stand_ins)
        self.compiler = self.queryset.query.get_compiler(DEFAULT_DB_ALIAS)
        self.sql, self.params = self.compiler.as_sql()
        # The same SQL with named parameters, so that one which stands in it many times is filled and sent once.
        self.named_params: dict[str, Any] = {}
        placeholders = tuple(self._placeholder(param) for param in self.params)
        self.named_sql = self.sql.replace("%%", "%%%%") % placeholders
        self.statement: Statement | None = None
        # Converters are bound to a connection, and each thread has its own.
        self.per_thread = threading.local()

    def _placeholder(self, param: Any) -> str:
        connection = self.compiler.connection
        if connection.vendor == "sqlite" and isinstance(param, str) and not is_stand_in(param):
            # SQLite plans a query again at every run if a parameter decides whether a partial index applies.
            literal = connection.schema_editor().quote_value(str(param))
            return str(literal).replace("%", "%%")
        for name, earlier in self.named_params.items():
            if type(earlier) is type(param) and earlier == param:
                return f"%({name})s"
        name = f"p{len(self.named_params)}"
        self.named_params[name] = param
        return f"%({name})s"

    def rows(self, values: Sequence[Any], *, prepare: bool) -> list[Any]:
        values = [_within_range(value) for value in values]
        compiler = _clone(self.compiler)
        compiler.connection = connections[DEFAULT_DB_ALIAS]
        if prepare and compiler.connection.vendor == "postgresql":
            chunks = self._fetch_prepared(compiler, values)
        else:
            chunks = self._fetch(compiler, values)
        if not chunks:
            return []
        return self._as_objects(compiler, chunks)

    def _fetch(self, compiler: Any, values: Sequence[Any]) -> Any:
        params = {name: filled(param, values) for name, param in self.named_params.items()}
        compiler.as_sql = lambda: (self.named_sql, params)
        return compiler.execute_sql()

    def _fetch_prepared(self, compiler: Any, values: Sequence[Any]) -> Any:
        if self.statement is None:
            self.statement = Statement(compiler.connection, self.sql, self.params, is_stand_in)
        params = [filled(param, values) for param in self.statement.params]
        rows = self.statement.fetch(compiler.connection, params)
        if not rows:
            return []
        # Columns that were selected only to order by are dropped, as Django does.
        chunk = [row[: compiler.col_count] for row in rows]
        return [chunk]

    def _as_objects(self, compiler: Any, chunks: Any) -> list[Any]:
        """Have a copy of the queryset make its models or tuples, from rows that are already fetched."""
        compiler.execute_sql = lambda *args, **kwargs: chunks
        compiler.get_converters = partial(self._converters, compiler)
        queryset = _clone(self.queryset)
        queryset._query = _clone(self.queryset.query)
        queryset._query.get_compiler = lambda *args, **kwargs: compiler
        return list(queryset)

    def _converters(self, compiler: Any, expressions: Any) -> Any:
        if getattr(self.per_thread, "connection", None) is not compiler.connection:
            self.per_thread.converters = type(compiler).get_converters(compiler, expressions)
            self.per_thread.connection = compiler.connection
        return self.per_thread.converters


@lru_cache(maxsize=512)
def plan_for(build: Build, shapes: tuple[Shape, ...]) -> Plan | None:
    """None if no row could match, as with an empty list of ids."""
    try:
        plan = Plan(build, shapes, count(FIRST_NUMBER))
        second_build = Plan(build, shapes, iter(_OTHER_NUMBERS))
    except EmptyResultSet:
        return None
    # Filling the plan with other numbers must give just what building the query with them gives.
    filled_params = [filled(param, _OTHER_NUMBERS) for param in plan.params]
    if plan.sql != second_build.sql or filled_params != list(second_build.params):
        raise TypeError(f"{build.__qualname__} cannot be compiled: its SQL depends on more than its arguments.")
    return plan


def _within_range(value: int | str) -> int | str:
    """A number from a URL may be too large for the database. The largest that fits is no row's either."""
    if isinstance(value, str) or abs(value) < _LARGEST_INTEGER:
        return value
    return _LARGEST_INTEGER if value > 0 else -_LARGEST_INTEGER


def _clone(thing: object) -> Any:
    """`copy.copy` would run a queryset's query, and is slow."""
    clone = object.__new__(type(thing))
    clone.__dict__.update(thing.__dict__)
    return clone
