"""One person's browser, without JavaScript.

A page is named by its route and that route's arguments, or by its address. The campaign's id is filled in, and a
character's name stands for their id.

    vega = visit("Vega")

    # One request, which returns Django's response. tests/support/pages.py helps to read it.
    assert "1 new" in words(vega.get("campaign"))
    assert vega.send("notepad", text="Owes me.", htmx=True).status_code == 204

    # Browsing, with the forms that the page really has. The visitor stays on the page that comes back.
    vega.open("sheet", "Vega").press("Save", {"barter": 9}, panel="correct")
    assert "Barter 3 → 9" in vega.open("ledger", "Vega").text
"""

from html import unescape

import pytest
from django.test import Client
from django.urls import get_resolver, reverse

from tests.support.pages import Controls, collapse_whitespace, unfolded_address, words

HTMX = {"HX-Request": "true"}


def arguments_of(route):
    """The names of a route's arguments, such as ["campaign_id", "thread_id"]."""
    forms_of_address = get_resolver().reverse_dict[route][0]
    _, names = forms_of_address[0]
    return names


class CollapsingClient(Client):
    """A page's `text` comes without the whitespace that a browser ignores. Its `content` is as it was sent."""

    def request(self, **request):
        response = super().request(**request)
        if not response.streaming and response.get("Content-Type", "").startswith("text/html"):
            response.text = collapse_whitespace(response.text)
        return response


class Visitor:
    """`who` is a name at the table, a User, or None for someone who has not signed in."""

    def __init__(self, who=None, table=None, **client_options):
        self.who = who
        self.table = table
        self.user = table.user(who) if isinstance(who, str) else who
        self.client = CollapsingClient(**client_options)
        if self.user:
            self.client.force_login(self.user)

    def url(self, route, *args):
        if "/" in route:
            return route
        if self.table and "campaign_id" in arguments_of(route):
            ids = {name: character.pk for name, character in self.table.characters.items()}
            args = [self.table.campaign.pk, *(ids.get(arg, arg) for arg in args)]
        return reverse(route, args=args)

    # One request

    def get(self, route, /, *args, htmx=False, follow=True, **query):
        """Redirects are followed, unless htmx is asking."""
        headers = HTMX if htmx else None
        return self.client.get(self.url(route, *args), query, headers=headers, follow=follow and not htmx)

    def read(self, route, /, *args, **query):
        """The words of a page, which must open without a redirect."""
        response = self.get(route, *args, follow=False, **query)
        assert response.status_code == 200
        return words(response)

    def status_of(self, route, /, *args):
        """The status of the very answer, which may be a redirect."""
        return self.get(route, *args, follow=False).status_code

    def send(self, route, /, *args, htmx=False, follow=False, **form):
        """Post a form, and return the very answer, which may be a redirect."""
        headers = HTMX if htmx else None
        return self.client.post(self.url(route, *args), form, headers=headers, follow=follow)

    def post(self, route, /, *args, **form):
        """Post a form, and return the page that it leads to."""
        return self.send(route, *args, follow=True, **form)

    # The table's scene

    def thread(self, **query):
        return self.get("thread", self.table.scene.pk, **query)

    def compose(self, text="", *, route="compose", pick=None, **form):
        """Send the composer, as their own character if they have one. `pick` holds the move picker's fields."""
        fields = {"text": text, "persona": 0}
        if self.who in self.table.characters:
            fields["persona"] = self.table.characters[self.who].persona_id
        if pick:
            fields["m-for"] = pick["do"]
            for name, value in pick.items():
                fields[f"m-{name}"] = value
        return self.send(route, self.table.scene.pk, **fields | form)

    # Browsing. These set `response`, `status`, `address` and `text` (the HTML, unescaped), and return the visitor.

    def open(self, route, /, *args, **query):
        return self._arrive(self.get(route, *args, **query))

    def press(self, label, values=None, *, panel=None, where=""):
        """Type `values` into the form of the first button with this label, and press it.

        Among like buttons, `panel` picks by the form's hidden field of that name, and `where` by part of its action.
        A form that the page draws only when it is asked for is opened first.
        """
        button = self._find_button(label, panel, where) or self.unfold()._find_button(label, panel, where)
        assert button, f"No button “{label}” among {[other.words for other in Controls(self.response).buttons]}"
        typed = values or {}
        assert set(typed) <= button.form.names, button.form.names
        fields = button.form.values | typed
        if "name" in button.attributes:
            fields[button.attributes["name"]] = button.attributes.get("value", "")
        return self._arrive(self.client.post(button.form.action or self.address, fields, follow=True))

    def unfold(self):
        """Open at once all the forms and lists that a sheet or the cast page has only links for."""
        address = unfolded_address(self.response.text)
        return self.open(address) if address else self

    def _find_button(self, label, panel, where):
        buttons = Controls(self.response).buttons
        for button in buttons:
            if label not in (button.words, button.attributes.get("aria-label")):
                continue
            if "disabled" in button.attributes or where not in button.form.action:
                continue
            if panel is None or button.form.values.get("panel") == [panel]:
                return button
        return None

    def _arrive(self, response):
        self.response = response
        self.status = response.status_code
        self.address = response.wsgi_request.get_full_path()
        self.text = unescape(response.text)
        return self


@pytest.fixture
def visit(request, db):
    """`visit("Vega")` is a new Visitor at the `table` fixture's table, and `visit("Vega", other)` one at another.

    `visit(user)` and `visit(None)` need no table. Keywords go to Django's test client.
    """

    def new_visitor(who=None, table=None, **client_options):
        if table is None and (isinstance(who, str) or "table" in request.fixturenames):
            table = request.getfixturevalue("table")
        return Visitor(who, table, **client_options)

    return new_visitor
