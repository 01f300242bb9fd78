import json
from html.parser import HTMLParser
from pathlib import Path

import pytest

from accounts.models import User
from play.models import PackDraft
from play.pack_versions import save_version
from rulebook.format.pack_files import load_pack

EXAMPLES = Path(__file__).parents[3] / "docs" / "examples"
EXAMPLE = load_pack((EXAMPLES / "slack-water.yaml").read_bytes())


class Forms(HTMLParser):
    """What a browser would send for each form of a page that nobody has touched, and the page's links."""

    def __init__(self, html):
        super().__init__()
        self.forms, self.links, self.open = [], [], None
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        attrs = dict(attrs)
        if tag == "a":
            self.links.append(attrs["href"])
        elif tag == "form":
            self.forms.append({})
        elif tag == "input" and (attrs.get("type") not in ("checkbox", "radio") or "checked" in attrs):
            self.forms[-1].setdefault(attrs["name"], []).append(attrs.get("value", "on" if "checked" in attrs else ""))
        elif tag in ("select", "textarea"):
            self.open = self.forms[-1][attrs["name"]] = [""] if tag == "textarea" else []
        elif tag == "option" and self.open is not None and (not self.open or "selected" in attrs):
            self.open[:] = [attrs["value"]]

    def handle_data(self, data):
        if self.lasttag == "textarea" and self.open:
            self.open[0] = data.removeprefix("\n").replace("\n", "\r\n")

    def handle_endtag(self, tag):
        if tag in ("select", "textarea"):
            self.open = None


class Author:
    """A signed-in person who works on packs."""

    def __init__(self, client, user):
        self.client, self.user = client, user
        client.force_login(user)

    def get(self, url):
        return self.client.get(url, follow=True)

    def post(self, url, **data):
        return self.client.post(url, data, follow=True)

    def form(self, url):
        return next(form for form in Forms(self.get(url).text).forms if "was" in form)

    def fill(self, url, changes=None, **more):
        return self.post(url, **(self.form(url) | (changes or {}) | more))

    def edit(self, ref):
        """Open a draft of a pack, and give its address."""
        return self.post(f"/packs/v/{ref}/edit/").redirect_chain[-1][0]

    @property
    def data(self):
        return json.loads(PackDraft.objects.filter(owner=self.user).latest("pk").data)


@pytest.fixture
def author(client, db):
    return Author(client, User.objects.create_user("gm@example.com", name="Gail"))


@pytest.fixture
def version(author):
    return save_version(author.user, EXAMPLE)


@pytest.fixture
def draft(author, version):
    return author.edit(version.pk)
