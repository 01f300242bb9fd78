"""Chromium, driven by Playwright."""

import os

import pytest
from django.conf import settings
from django.db import connections
from django.test import Client
from playwright.sync_api import expect, sync_playwright

from tests.support.processes import need

QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True}


def session_cookie(user):
    client = Client()
    client.force_login(user)
    return client.cookies[settings.SESSION_COOKIE_NAME].value


@pytest.fixture(scope="module")
def browser(django_db_setup):
    path = need("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
    # Playwright keeps an event loop running, under which Django wants leave to query, and opens new connections.
    os.environ["DJANGO_ALLOW_ASYNC_UNSAFE"] = "1"
    connections.close_all()
    expect.set_options(timeout=30_000)
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=path, args=QUIET)
        yield chromium
        chromium.close()
        connections.close_all()
    del os.environ["DJANGO_ALLOW_ASYNC_UNSAFE"]


@pytest.fixture
def new_page(browser, live_server, transactional_db):
    """`new_page(user, phone=False, **context options)` gives a page on `live_server`, or on `base_url=`.

    The test fails on a script error or a breach of the content security policy. The service worker, whose requests
    Playwright can't intercept, runs only with `service_workers="allow"`.
    """
    contexts, problems = [], []

    def note(message):
        # Chromium logs every 4xx answer and dropped connection, which tests provoke on purpose.
        expected = "Failed to load resource" in message.text and "/static/" not in message.location["url"]
        # The book type and lazy pictures come after the page, when a test may have cut the signal or the server.
        expected = expected or message.text.endswith(("ERR_INTERNET_DISCONNECTED", "ERR_CONNECTION_REFUSED"))
        if message.type == "error" and not expected and not message.text.startswith(("Response Status", "htmx:")):
            problems.append(f"{message.text} ({message.location['url']})")

    def make(user=None, *, phone=False, **options):
        options = {"base_url": live_server.url, "service_workers": "block", **(PHONE if phone else {}), **options}
        context = browser.new_context(**options)
        contexts.append(context)
        context.set_default_timeout(45_000)
        context.on("console", note)
        context.on("weberror", lambda error: problems.append(str(error.error)))
        if user:
            cookie = {"name": settings.SESSION_COOKIE_NAME, "value": session_cookie(user), "url": options["base_url"]}
            context.add_cookies([cookie])
        return context.new_page()

    yield make
    for context in contexts:
        context.close()
    assert not problems
