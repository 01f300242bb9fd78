"""Counting the queries that a request makes."""

from django.db import connection
from django.test.utils import CaptureQueriesContext


def queries(request, status=200):
    """Savepoints are left out, since a test's own transaction turns each real one into a savepoint."""
    # On SQLite, Django finds this out by a query, the first time that a process needs to know.
    assert connection.features.supports_json_field
    with CaptureQueriesContext(connection) as made:
        assert request().status_code == status
    return sum("SAVEPOINT" not in query["sql"] for query in made)
