from datetime import timedelta

import pytest
from django.utils import timezone


@pytest.fixture
def pass_days(monkeypatch):
    """Moves the clock that pages read. Rows made afterwards are stamped with the real time."""

    def move(days):
        later = timezone.now() + timedelta(days=days)
        monkeypatch.setattr(timezone, "now", lambda: later)

    return move
