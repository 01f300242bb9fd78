"""Queries whose SQL is built once.

Django takes several times longer to build a joined query than the database takes to answer it, and the
busy pages ask the same few over and over. `@compiled` builds a query with stand-in values, keeps its SQL,
and afterwards only fills in the real ones. It leans on how QuerySet uses its compiler in Django 5.2.
"""

import re
import threading
from collections.abc import Callable, Hashable, Iterator, Sequence
from functools import lru_cache, partial, wraps
from itertools import count
from typing import Any, ParamSpec, TypeVar

from django.core.exceptions import EmptyResultSet
from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import QuerySet
from django.utils import timezone

from campaigns.models import Member
from campaigns.statements import Statement

P = ParamSpec("P")
Row = TypeVar("Row")

# Stand-ins fit any integer column, and no constant of ours looks like one.
_FIRST, _SECOND = 2_000_100_000, 2_000_200_000
_STAND_IN = re.compile(r"2000100[0-9]{3}")
# With more, as for a long list of ids, the query is built afresh: its plan would be large and seldom used.
_MOST_VALUES = 150
_LARGEST = 2**63 - 1


class Fixed(int):
    """A number that is part of the SQL, such as a LIMIT. Each value is compiled apart."""


def compiled(build: Callable[P, QuerySet[Any, Row]]) -> Callable[P, list[Row]]:
    """Turn a function that returns a queryset into one that returns its rows.

    Its arguments are positional: members (of whom it may use the id, campaign id, seat and role), whole
    numbers, lists of them, strings to match exactly, booleans and None. It must put numbers and strings
    into the query as they are. One that computes with them, or reads the clock, raises TypeError.
    """
    return _rows_of(build, prepare=False)


def prepared(build: Callable[P, QuerySet[Any, Row]]) -> Callable[P, list[Row]]:
    """As `compiled`, and PostgreSQL may use one plan whatever the values.

    That suits rows found by their keys, or among a few. A range of posts or events needs a plan that knows how long
    the thread is.
    """
    return _rows_of(build, prepare=True)


def _rows_of(build: Callable[P, QuerySet[Any, Row]], *, prepare: bool) -> Callable[P, list[Row]]:
    @wraps(build)
    def rows(*args: P.args, **kwargs: P.kwargs) -> list[Row]:
        values: list[Any] = []
        shapes = tuple(_shape(arg, values) for arg in args)
        if kwargs or len(values) >= _MOST_VALUES:
            return list(build(*args, **kwargs))
        plan = _plan(build, shapes)
        return plan.rows(values, prepare) if plan else []

    return rows


def first(rows: list[Row]) -> Row | None:
    return rows[0] if rows else None


def _shape(arg: object, values: list[Any]) -> Hashable:
    """What of an argument the SQL may depend on. The rest is added to `values`."""
    if isinstance(arg, Member):
        values += [arg.pk or 0, arg.campaign_id, arg.seat]
        return "member", arg.role, arg.left_at is not None, arg.is_reader
    if arg is None or isinstance(arg, bool | Fixed):
        return "as it is", arg
    if isinstance(arg, int | str):
        values.append(arg)
        return ("number" if isinstance(arg, int) else "string"), None
    if isinstance(arg, Sequence):
        # Padding with repeats lets lists of about the same length share their SQL.
        length = 4 if 0 < len(arg) <= 4 else -(-len(arg) // 32) * 32
        values += [*arg, *list(arg[:1]) * (length - len(arg))]
        return "list", length
    raise TypeError(f"A compiled query cannot take {type(arg).__name__}.")


def _stand_in(shape: Any, numbers: Iterator[int]) -> object:
    kind, detail, *more = shape
    if kind == "member":
        left, reader = more
        pk, campaign_id, seat = next(numbers), next(numbers), next(numbers)
        left_at = timezone.now() if left else None
        return Member(pk=None if reader else pk, campaign_id=campaign_id, seat=seat, role=detail, left_at=left_at)
    if kind == "list":
        return [next(numbers) for _ in range(detail)]
    return detail if kind == "as it is" else next(numbers) if kind == "number" else str(next(numbers))


class _Plan:
    def __init__(
        self, build: Callable[..., QuerySet[Any, Any]], shapes: Sequence[Hashable], numbers: Iterator[int]
    ) -> None:
        self.queryset = build(*(_stand_in(shape, numbers) for shape in shapes))
        self.compiler = self.queryset.query.get_compiler(DEFAULT_DB_ALIAS)
        self.sql, self.params = self.compiler.as_sql()
        # Converters are bound to a connection, and each thread has its own.
        self.kept = threading.local()
        # What is sent with `named_sql`: each distinct parameter once, under a name.
        self.sent: dict[str, Any] = {}
        self.named_sql = self.sql.replace("%%", "%%%%") % tuple(map(self._place, self.params))
        self.statement: Statement | None = None

    def _place(self, param: Any) -> str:
        connection = self.compiler.connection
        if connection.vendor == "sqlite" and isinstance(param, str) and not _stands_in(param):
            # SQLite plans a query again at every run if a parameter decides whether a partial index applies.
            return str(connection.schema_editor().quote_value(str(param))).replace("%", "%%")
        same = (name for name, other in self.sent.items() if type(other) is type(param) and other == param)
        name = next(same, f"p{len(self.sent)}")
        self.sent[name] = param
        return f"%({name})s"

    def converters(self, compiler: Any, expressions: Any) -> Any:
        if getattr(self.kept, "connection", None) is not compiler.connection:
            self.kept.converters = type(compiler).get_converters(compiler, expressions)
            self.kept.connection = compiler.connection
        return self.kept.converters

    def _fetch(self, compiler: Any, values: Sequence[Any], prepare: bool) -> Any:
        connection = compiler.connection
        if prepare and connection.vendor == "postgresql":
            self.statement = self.statement or Statement(connection, self.sql, self.params, _stands_in)
            rows = self.statement.fetch(connection, [_filled(param, values) for param in self.statement.params])
            # Columns that were selected only to order by are dropped, as Django does.
            return rows and [[row[: compiler.col_count] for row in rows]]
        params = {name: _filled(param, values) for name, param in self.sent.items()}
        compiler.as_sql = lambda: (self.named_sql, params)
        return compiler.execute_sql()

    def rows(self, values: Sequence[Any], prepare: bool) -> list[Any]:
        # A number from a URL may be too large for the database. The largest that fits is no row's either.
        values = [v if isinstance(v, str) or abs(v) < _LARGEST else _LARGEST if v > 0 else -_LARGEST for v in values]
        compiler = _clone(self.compiler)
        compiler.connection = connections[DEFAULT_DB_ALIAS]
        chunks = self._fetch(compiler, values, prepare)
        if not chunks:
            return []
        compiler.execute_sql = lambda *args, **kwargs: chunks
        compiler.get_converters = partial(self.converters, compiler)
        queryset = _clone(self.queryset)
        queryset._query = _clone(self.queryset.query)
        queryset._query.get_compiler = lambda *args, **kwargs: compiler
        return list(queryset)


def _stands_in(param: Any) -> bool:
    return isinstance(param, int | str) and bool(_STAND_IN.search(str(param)))


def _filled(param: Any, values: Sequence[Any]) -> Any:
    # For PostgreSQL, Django wraps some numbers in subclasses of int.
    if isinstance(param, int) and 0 <= param - _FIRST < len(values):
        return values[param - _FIRST]
    if type(param) is str:
        return _STAND_IN.sub(lambda found: str(values[int(found[0]) - _FIRST]), param)
    return param


def _clone(thing: object) -> Any:
    """`copy.copy` would run a queryset's query, and is slow."""
    clone = object.__new__(type(thing))
    clone.__dict__.update(thing.__dict__)
    return clone


@lru_cache(maxsize=512)
def _plan(build: Callable[..., QuerySet[Any, Any]], shapes: tuple[Hashable, ...]) -> _Plan | None:
    """None if no row could match, as with an empty list of ids."""
    # Built again with other stand-ins, differently spaced, it must come to the first plan filled with those.
    others = range(_SECOND, _SECOND + 7 * _MOST_VALUES, 7)
    try:
        plan, other = _Plan(build, shapes, count(_FIRST)), _Plan(build, shapes, iter(others))
    except EmptyResultSet:
        return None
    if (plan.sql, [_filled(param, others) for param in plan.params]) != (other.sql, list(other.params)):
        raise TypeError(f"{build.__qualname__} cannot be compiled: its SQL depends on more than its arguments.")
    return plan
