import multiprocessing
from contextlib import suppress
from datetime import timedelta

import pytest
import time_machine
from django.utils import timezone

from accounts.limits import LIMITS, TooFast, spend
from accounts.models import User

ADA, BO = User(pk=1), User(pk=2)


@pytest.fixture(autouse=True)
def counters(settings, tmp_path):
    folder = tmp_path / "cache"
    settings.CACHES = settings.CACHES | {"default": {"BACKEND": "accounts.limits.CounterCache", "LOCATION": folder}}
    return folder


def allowed(times, action="post", user=ADA):
    count = 0
    for _ in range(times):
        with suppress(TooFast):
            spend(action, user)
            count += 1
    return count


@pytest.mark.parametrize("action", LIMITS)
def test_a_limit_is_one_persons_says_how_long_to_wait_and_then_lifts(action):
    limit = LIMITS[action]
    with time_machine.travel(timezone.now(), tick=False) as clock:
        assert allowed(limit.count + 1, action) == limit.count
        assert allowed(1, action, BO) == 1
        clock.shift(timedelta(seconds=limit.seconds - 5))
        with pytest.raises(TooFast, match="Try again in 5 seconds"):
            spend(action, ADA)
        clock.shift(timedelta(seconds=6))
        assert allowed(1, action) == 1


@pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")
def test_a_limit_holds_across_processes():
    with multiprocessing.get_context("fork").Pool(4) as pool:
        assert sum(pool.starmap(allowed, [(30, "upload")] * 4)) == LIMITS["upload"].count


def test_limits_can_be_turned_off(settings):
    settings.RATE_LIMITS = False
    assert allowed(70) == 70


def test_a_count_that_cannot_be_saved_refuses_nobody(counters):
    allowed(1)
    counters.rename(counters.with_name("moved"))
    counters.write_text("not a folder")
    assert allowed(70) == 70
