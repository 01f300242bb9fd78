import re
from html import unescape

import pytest
from django.test import Client
from django.urls import reverse

from rulebook.dice import SystemDice

HTMX = {"HX-Request": "true"}


def words(response):
    """What a page says, without its tags."""
    return " ".join(unescape(re.sub(r"<[^>]+>", " ", response.text)).split())


def attribute(response, name):
    return unescape(re.search(rf'{name}="([^"]*)"', response.text)[1])


class Visitor:
    """One person's browser at a table. Routes are named, and take the campaign's id for granted."""

    def __init__(self, table, who):
        self.table, self.who, self.client = table, who, Client()
        if who:
            self.client.force_login(table.user(who))

    def url(self, route, *args):
        return reverse(route, args=[self.table.campaign.pk, *args])

    def get(self, route, *args, htmx=False, **query):
        return self.client.get(self.url(route, *args), query, headers=HTMX if htmx else {}, follow=not htmx)

    def send(self, route, *args, htmx=False, **form):
        return self.client.post(self.url(route, *args), form, headers=HTMX if htmx else {})

    def thread(self, **query):
        return self.get("thread", self.table.scene.pk, **query)

    def compose(self, text="", *, route="compose", pick=None, **form):
        """`pick` holds the move picker's fields."""
        character = self.table.characters.get(self.who)
        picked = {f"m-{name}": value for name, value in ({"for": pick["do"]} | pick if pick else {}).items()}
        fields = {"text": text, "persona": character.persona_id if character else 0} | picked | form
        return self.send(route, self.table.scene.pk, **fields)


@pytest.fixture
def visit(table):
    return lambda who, at=table: Visitor(at, who)


@pytest.fixture
def dice(monkeypatch):
    """`dice(5, 4)` loads the next dice that this process's pages roll. After those, each shows 3."""
    queue = []
    monkeypatch.setattr(SystemDice, "roll", lambda self, sides: queue.pop(0) if queue else min(3, sides))
    return lambda *faces: queue.extend(faces)
