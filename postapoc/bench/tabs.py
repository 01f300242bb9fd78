"""A signed-in browser tab, as the server sees one: a kept connection, cookies and gzip."""

import gzip
import re
import secrets
import time
from dataclasses import dataclass
from http.client import HTTPConnection, HTTPException, HTTPMessage, RemoteDisconnected
from typing import Any
from urllib.parse import urlencode

from django.conf import settings
from django.core.files.base import ContentFile
from django.core.management import CommandError
from django.test.client import BOUNDARY, MULTIPART_CONTENT, encode_multipart

from postapoc.bench.query_counter import HEADER
from postapoc.bench.site import HOST

_FROM_A_SCRIPT = {"HX-Request": "true"}


@dataclass(frozen=True)
class Answer:
    headers: HTTPMessage
    status: int
    body: bytes
    ms: float

    @property
    def queries(self) -> int:
        return int(self.headers[HEADER])

    @property
    def text(self) -> str:
        if self.headers["Content-Encoding"] == "gzip":
            return gzip.decompress(self.body).decode()
        return self.body.decode()

    def holding(self, words: str) -> "Answer":
        """Insist that the page has these words: one that is quick because it is empty must not count."""
        if words not in self.text:
            raise CommandError(f"A page lacked “{words}”, so its time means nothing.")
        return self


class Tab:
    def __init__(self, port: int, seat: dict[str, Any]) -> None:
        self.connection = HTTPConnection(HOST, port, timeout=30)
        self.persona = seat.get("persona", "")
        self.campaign = f"/c/{seat['campaign']}/"
        self.thread = f"{self.campaign}t/{seat['thread']}/"
        self.cursor = ""
        # What live.js sends with the cursor: whom the tab was drawn for, and whose sheet it shows. A GM's is the party.
        self.about_tab = f"&seat={seat['seat']}" if "seat" in seat else ""
        if self.persona or seat.get("is_gm"):
            self.about_tab += f"&as={self.persona or 0}"
        # Django only asks that the cookie and the header agree.
        csrf = secrets.token_hex(16)
        cookies = f"{settings.SESSION_COOKIE_NAME}={seat['session']}; {settings.CSRF_COOKIE_NAME}={csrf}"
        self.headers = {"Cookie": cookies, "X-CSRFToken": csrf, "Accept-Encoding": "gzip"}

    def get(self, path: str, expect: tuple[int, ...] = (200,), headers: dict[str, str] | None = None) -> Answer:
        try:
            return self._ask("GET", path, expect=expect, headers=headers)
        except (RemoteDisconnected, BrokenPipeError, ConnectionResetError):
            # As a browser does when the server has closed an idle connection.
            return self._ask("GET", path, expect=expect, headers=headers)

    def poll(self, expect: tuple[int, ...] = (200, 204)) -> Answer:
        answer = self.get(f"{self.thread}poll/?cursor={self.cursor}{self.about_tab}", expect, _FROM_A_SCRIPT)
        in_page = re.search(r'data-cursor="(\w+)"', answer.text)
        self.cursor = in_page[1] if in_page else answer.headers["Live-Cursor"]
        return answer

    def post(self, text: str) -> Answer:
        form = {"text": text, "persona": self.persona, "token": secrets.token_hex(16), "seen": self.cursor}
        return self._send("post/", form, expect=200)

    def open_picker(self) -> Answer:
        return self._send("picker/", {"persona": self.persona}, expect=200)

    def glance_at_sheet(self) -> Answer:
        return self.get(f"{self.campaign}glance/?persona={self.persona or 0}", headers=_FROM_A_SCRIPT)

    def count_inbox(self) -> Answer:
        return self.get("/inbox/count/", headers=_FROM_A_SCRIPT)

    def report_read(self) -> Answer:
        return self._send("read/", {"cursor": self.cursor}, expect=204)

    def submit(self, path: str) -> Answer:
        """Send a form as it stands, which leads to another page."""
        return self._ask("POST", path, body=b"", expect=(302,))

    def upload(self, path: str, field: str, file_name: str, data: bytes) -> Answer:
        body = encode_multipart(BOUNDARY, {field: ContentFile(data, file_name)})
        return self._ask("POST", path, body=body, headers={"Content-Type": MULTIPART_CONTENT}, expect=(302,))

    def _send(self, route: str, form: dict[str, str], expect: int) -> Answer:
        headers = {"Content-Type": "application/x-www-form-urlencoded"} | _FROM_A_SCRIPT
        return self._ask("POST", self.thread + route, body=urlencode(form).encode(), headers=headers, expect=(expect,))

    def _ask(
        self,
        method: str,
        path: str,
        *,
        expect: tuple[int, ...],
        body: bytes | None = None,
        headers: dict[str, str] | None = None,
    ) -> Answer:
        started = time.perf_counter()
        try:
            self.connection.request(method, path, body, self.headers | (headers or {}))
            response = self.connection.getresponse()
            content = response.read()
            ms = (time.perf_counter() - started) * 1000
        except (OSError, HTTPException):
            self.connection.close()
            raise
        answer = Answer(headers=response.headers, status=response.status, body=content, ms=ms)
        if answer.status not in expect:
            raise CommandError(f"{method} {path} answered {answer.status}.")
        return answer
