"""A player's browser without the browser: plain forms over HTTP."""

import http.client
import secrets
from dataclasses import dataclass
from urllib.parse import urlencode

from django.urls import reverse

from tests.support.browser import session_cookie
from tests.support.processes import wait_for

SAVED = 302
REFUSED = 422
UNAVAILABLE = 503
NO_ANSWER = 0


@dataclass
class Player:
    session: str
    compose_path: str
    persona_id: int

    @classmethod
    def at(cls, table, name):
        path = reverse("compose", args=[table.campaign.pk, table.scene.pk])
        return cls(session_cookie(table.user(name)), path, table.characters[name].persona_id)

    def send(self, site, path, form=None):
        """(status, page). With a form it is a POST."""
        csrf = "c" * 32
        headers = {
            "Cookie": f"sessionid={self.session}; csrftoken={csrf}",
            "Content-Type": "application/x-www-form-urlencoded",
        }
        body = None
        if form:
            body = urlencode(form | {"csrfmiddlewaretoken": csrf}, doseq=True)
        connection = http.client.HTTPConnection("127.0.0.1", site.port, timeout=90)
        try:
            connection.request("POST" if form else "GET", path, body, headers)
            response = connection.getresponse()
            return response.status, response.read().decode()
        except (OSError, http.client.HTTPException):
            return NO_ANSWER, ""
        finally:
            connection.close()

    def post(self, site, text, token=None):
        """The same token and text again is a retry."""
        form = {"text": text, "persona": self.persona_id, "token": token or secrets.token_hex(12)}
        return self.send(site, self.compose_path, form)

    def post_until_saved(self, site, text, token):
        wait_for(lambda: self.post(site, text, token)[0] == SAVED, lambda: f"the post to be saved:\n{site.log}")
