"""`--share`: CI runs the suite on SQLite and on PostgreSQL at once, and not every test needs running twice."""

from zlib import crc32

from django.db import connection

BOTH = ("sqlite", "postgresql")


def pytest_addoption(parser):
    parser.addoption("--share", action="store_true", help="leave to the other database's run what need run only once")


def databases_for(item):
    """Browser tests and sweeps are slow, and are dealt between the two by name, on which both runs agree."""
    if "django_db_setup" not in item.fixturenames and not item.get_closest_marker("django_db"):
        return BOTH[:1]
    slow = "browser" in item.fixturenames or item.get_closest_marker("sweep")
    if slow and not item.get_closest_marker("both_databases"):
        return (BOTH[crc32(item.nodeid.encode()) % 2],)
    return BOTH


def pytest_collection_modifyitems(config, items):
    if config.getoption("--share"):
        config.hook.pytest_deselected(items=[item for item in items if connection.vendor not in databases_for(item)])
        items[:] = [item for item in items if connection.vendor in databases_for(item)]
