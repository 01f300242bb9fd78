import html
import re
from datetime import timedelta

import pytest
from django.test import Client
from django.urls import reverse
from django.utils import timezone

HTMX = {"HX-Request": "true"}


def words(response):
    """What a page says, without its markup."""
    return " ".join(
        html.unescape(re.sub(r"</?(bdi|b|a)\b[^>]*>|(<[^>]+>)", lambda m: " " if m[2] else "", response.text)).split()
    )


class Visitor:
    def __init__(self, table, who, **options):
        self.client, self.campaign_id = Client(**options), table.campaign.pk
        self.client.force_login(table.user(who))

    def url(self, name, *args):
        return reverse(name, args=args if name in ("home", "away") else [self.campaign_id, *args])

    def get(self, name, *args, query=None, **more):
        return self.client.get(self.url(name, *args), query, **more)

    def read(self, name, *args, **more):
        response = self.get(name, *args, **more)
        assert response.status_code == 200
        return words(response)

    def post(self, name, /, *args, headers=None, **data):
        return self.client.post(self.url(name, *args), data, headers=headers, follow=True)


@pytest.fixture
def visit(table):
    return lambda who: Visitor(table, who)


@pytest.fixture
def pass_days(monkeypatch):
    """Moves the clock that pages read. Rows made afterwards are stamped with the real time."""

    def move(days):
        later = timezone.now() + timedelta(days=days)
        monkeypatch.setattr(timezone, "now", lambda: later)

    return move
