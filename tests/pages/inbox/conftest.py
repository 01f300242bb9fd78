import pytest

from notifications.collector import collect
from notifications.inbox import inbox_count
from tests.support.mail import postbox  # noqa: F401


@pytest.fixture
def inbox(visit):
    """`inbox("Vega")` is the words of her inbox, once the worker has caught up."""

    def read(who, **query):
        collect()
        return visit(who).read("inbox", **query)

    return read


@pytest.fixture
def count(table):
    def counted(who):
        collect()
        return inbox_count(table.user(who))

    return counted
