"""A test client that fills in the forms a page really has, as a browser without JavaScript would."""

from html import unescape
from html.parser import HTMLParser

from django.test import Client
from django.urls import reverse


class Controls(HTMLParser):
    """Each form's action and starting values, and each button's words and form."""

    def __init__(self, html):
        super().__init__()
        self.forms, self.buttons = [], []
        self.form = self.field = self.button = self.area = None
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        attrs = dict(attrs)
        if tag == "form":
            self.form = {"id": attrs.get("id"), "action": attrs.get("action"), "values": {}, "names": set()}
            self.forms.append(self.form)
        elif tag == "button":
            self.button = attrs | {"words": "", "inside": self.form}
            self.buttons.append(self.button)
        elif self.form and tag in ("input", "select", "textarea") and "name" in attrs:
            self.field = attrs["name"]
            self.form["names"].add(self.field)
            if tag == "textarea":
                self.area = self.form["values"][self.field] = [""]
            elif tag == "input" and attrs.get("type") != "file":
                ticks = attrs.get("type") in ("checkbox", "radio")
                if not ticks or "checked" in attrs:
                    self.form["values"].setdefault(self.field, []).append(attrs.get("value", "on" if ticks else ""))
        elif self.form and tag == "option" and ("selected" in attrs or self.field not in self.form["values"]):
            self.form["values"][self.field] = [attrs["value"]]

    def handle_data(self, data):
        if self.area:
            self.area[0] += data.removeprefix("\n").replace("\n", "\r\n")
        elif self.button:
            self.button["words"] += data

    def handle_endtag(self, tag):
        self.area = None
        self.form = None if tag == "form" else self.form
        self.button = None if tag == "button" else self.button

    def form_of(self, button):
        return next((form for form in self.forms if form["id"] == button.get("form", "")), button["inside"])


class Visitor:
    def __init__(self, user, table=None):
        self.client, self.table = Client(), table
        if user:
            self.client.force_login(user)

    def open(self, route, *args, **query):
        """A page of the table's campaign. A character's name stands for their id."""
        ids = [self.table.characters[arg].pk if arg in self.table.characters else arg for arg in args]
        return self.go(reverse(route, args=[self.table.campaign.pk, *ids], query=query))

    def go(self, url):
        return self._show(self.client.get(url, follow=True), url)

    def press(self, words, values=None, *, panel=None, where=""):
        """Press the first button with these words or this label, after typing `values` into its form."""
        controls = Controls(self.response.text)
        for button in controls.buttons:
            form = controls.form_of(button)
            named = words in (" ".join(button["words"].split()), button.get("aria-label"))
            if not named or "disabled" in button or where not in (form["action"] or ""):
                continue
            if not panel or form["values"].get("panel") == [panel]:
                break
        else:
            raise AssertionError(f"No button “{words}” among {[one['words'].strip() for one in controls.buttons]}")
        assert set(values or ()) <= form["names"], form["names"]
        pressed = {button["name"]: button.get("value", "")} if "name" in button else {}
        url = form["action"] or self.url
        return self._show(self.client.post(url, form["values"] | (values or {}) | pressed, follow=True), url)

    def _show(self, response, url):
        self.response, self.status, self.text = response, response.status_code, unescape(response.text)
        self.url = response.redirect_chain[-1][0].partition("#")[0] if response.redirect_chain else url
        return self
