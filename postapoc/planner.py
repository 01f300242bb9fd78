"""Suits PostgreSQL's planner to small, quick queries, above all in how long it spends on the order of joins.

It plans most queries afresh, and takes ten times longer to order eight joined tables than to read them.
"""

from typing import Any
from weakref import WeakSet

# Django joins the tables that a query filters on first, so the order of the rest hardly matters.
MOST_REORDERED = 3
_SETTINGS = "; ".join(
    (
        f"SET join_collapse_limit = {MOST_REORDERED}",
        # The usual 4 is for spinning disks, and has it read a table of the whole site to find one campaign's rows.
        "SET random_page_cost = 1.1",
        # A query that looks into each of some thousands of threads seems dear enough to compile, and is not.
        "SET jit = off",
    )
)

_limited_connections: WeakSet[Any] = WeakSet()


def limit_join_search(connection: Any, **kwargs: Any) -> None:
    """Django announces a pooled connection each time it is borrowed. Only the first time costs a query."""
    if connection.vendor == "postgresql" and connection.connection not in _limited_connections:
        connection.connection.execute(_SETTINGS)
        _limited_connections.add(connection.connection)
