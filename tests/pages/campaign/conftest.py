import pytest

from tests.pages.campaign.visitor import Visitor


@pytest.fixture
def visit():
    """visit(table, "Vega") is that character's player in a browser without JavaScript."""
    return lambda table, who: Visitor(table.user(who) if isinstance(who, str) else who, table)
