"""Queries whose SQL is built once. All of the site's use of QuerySet internals is in this package.

Django takes several times longer to build a joined query than the database takes to answer it, and the busy pages ask
the same few over and over. `@compiled` builds a query with stand-in values, keeps its SQL, and afterwards only fills
in the real values. With POSTAPOC_COMPILED_QUERIES off, every query is built and run in Django's usual way.
"""

from collections.abc import Callable
from functools import wraps
from typing import Any, ParamSpec, TypeVar

from django.conf import settings
from django.db.models import QuerySet

from campaigns.compiled.plans import plan_for
from campaigns.compiled.stand_ins import MOST_VALUES, Fixed, shape_of

__all__ = ["Fixed", "compiled", "first", "prepared"]

P = ParamSpec("P")
Row = TypeVar("Row")


def compiled(build: Callable[P, QuerySet[Any, Row]]) -> Callable[P, list[Row]]:
    """Turn a function that returns a queryset into one that returns its rows.

    Its arguments are positional: members, whole numbers, lists of them, strings to match exactly, booleans and None.
    It may branch on booleans, None, a `Fixed` number and a member's role. Other numbers and strings must go into the
    query as they are. It raises TypeError if it computes with them, reads the clock, or reads more of a member than
    `stand_ins.READABLE` lists.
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
        if kwargs or not settings.COMPILED_QUERIES:
            return list(build(*args, **kwargs))
        values: list[Any] = []
        shapes = tuple(shape_of(arg, values) for arg in args)
        if len(values) >= MOST_VALUES:
            return list(build(*args, **kwargs))
        plan = plan_for(build, shapes)
        if plan is None:
            return []
        return plan.rows(values, prepare=prepare)

    return rows


def first(rows: list[Row]) -> Row | None:
    return rows[0] if rows else None
