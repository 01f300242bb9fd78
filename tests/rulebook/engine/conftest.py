import pytest


@pytest.fixture(autouse=True)
def _fresh_state():
    """The engine has no settings or caches, so these tests go without the site's fixture of this name."""
