"""The `sqlite_only` and `postgres_only` markers, and `--no-skips`, which fails a run that skips for another reason."""

import pytest
from django.db import connection

VENDOR_OF_MARKER = {"sqlite_only": "sqlite", "postgres_only": "postgresql"}
OTHER_DATABASE = "this test is for the other database"


def pytest_addoption(parser):
    parser.addoption("--no-skips", action="store_true", help="fail if a test that is for this database is skipped")


def pytest_configure(config):
    for marker, vendor in VENDOR_OF_MARKER.items():
        config.addinivalue_line("markers", f"{marker}: proves something only on {vendor}, and is skipped elsewhere")


def pytest_collection_modifyitems(items):
    for item in items:
        for marker, vendor in VENDOR_OF_MARKER.items():
            if item.get_closest_marker(marker) and connection.vendor != vendor:
                item.add_marker(pytest.mark.skip(reason=OTHER_DATABASE))


def pytest_sessionfinish(session):
    reporter = session.config.pluginmanager.get_plugin("terminalreporter")
    if not (reporter and session.config.getoption("--no-skips")):
        return
    for report in reporter.stats.get("skipped", []):
        _file, _line, reason = report.longrepr
        if not reason.endswith(OTHER_DATABASE):
            reporter.write_line(f"\n--no-skips makes a failure of {report.nodeid}. {reason}", red=True)
            session.exitstatus = pytest.ExitCode.TESTS_FAILED
