import gc

import pytest
from django.core.cache import caches
from django.utils import timezone
from hypothesis import HealthCheck
from hypothesis import settings as hypothesis_settings

pytest_plugins = [
    "tests.support.browser",
    "tests.support.compiled",
    "tests.support.servers",
    "tests.support.site",
    "tests.support.skips",
    "tests.support.table",
    "tests.support.visitor",
    # It imports the one before, which pytest must be the first to load.
    "tests.support.push",
]

gc.set_threshold(20_000)
hypothesis_settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=[HealthCheck.too_slow]
)
hypothesis_settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def _fresh_state(settings, tmp_path):
    """No upload, rate limit, cached fragment or time zone carries over from another test."""
    settings.MEDIA_ROOT = tmp_path / "uploads"
    for cache in caches.all():
        cache.clear()
    timezone.deactivate()


def pytest_collection_finish():
    # What is loaded by now stays to the end, so the collector needn't walk it again and again.
    gc.freeze()
