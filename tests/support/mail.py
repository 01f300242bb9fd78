"""Sending and reading the site's mail, a stand-in for Discord, and a clock to move on."""

import json
import threading
from datetime import timedelta
from email.message import EmailMessage
from email.utils import make_msgid
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest
import time_machine
from django.core import mail
from django.utils import timezone

from notifications import preferences, tasks
from notifications.channels import discord
from notifications.mail_replies import receive


def reply_bytes(to, sender, text, quoting="", **headers):
    """A reply as a mail program would write it, with the original quoted below."""
    message = EmailMessage()
    for name, value in ({"From": sender, "To": to, "Message-ID": make_msgid(domain="example.com")} | headers).items():
        message[name] = value
    quoted = "".join(f"> {line}\n" for line in quoting.splitlines())
    message.set_content(f"{text}\n\nOn Mon, 2 Mar 2026 at 18:04, Postapoc <{to}> wrote:\n{quoted}")
    return message.as_bytes()


def everything_in(message):
    html = "".join(content for content, _ in message.alternatives)
    return f"{message.subject}\n{message.extra_headers}\n{message.body}\n{html}"


class Postbox:
    """Runs beat's tasks by hand, and sorts what they send by whom it is for."""

    def __init__(self, table):
        self.table = table
        self.tick()

    def tick(self):
        """{who: [messages]} since the last tick."""
        for task in (tasks.deliver, tasks.remind, tasks.review, tasks.deliver):
            task()
        names = {member.user.email: who for who in self.table.members if (member := self.table.member(who)).user}
        sent = {}
        for message in mail.outbox:
            sent.setdefault(names.get(message.to[0], message.to[0]), []).append(message)
        mail.outbox.clear()
        return sent

    def one_for(self, who):
        (message,) = self.tick()[who]
        return message

    def choose(self, who, mode="at-once", *, every_scene=False, hour=8):
        preferences.set_preference(self.table.member(who), mode=mode, every_scene=every_scene, hour=hour)

    def reply(self, message, text, sender=None, **headers):
        return receive(reply_bytes(message.reply_to[0], sender or message.to[0], text, message.body, **headers))


@pytest.fixture
def postbox(table, settings):
    """Vega and Rook are in the scene's cast, and nobody has mail waiting."""
    settings.REPLY_ADDRESS = "play@example.com"
    table.scene.cast.add(*(table.characters[name].persona_id for name in ("Vega", "Rook")))
    return Postbox(table)


@pytest.fixture
def clock():
    with time_machine.travel(timezone.now(), tick=True) as traveller:
        traveller.forward = lambda **span: traveller.shift(timedelta(**span))
        yield traveller


@pytest.fixture
def channel(table, monkeypatch):
    """A stand-in for Discord. `answers` are given in turn, and then 200. Each is (status, headers[, JSON])."""

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            server.requests.append((self.path, body))
            status, headers, *content = server.answers.pop(0) if server.answers else (200, {}, {"channel_id": "5"})
            self.send_response(status)
            for name, value in headers.items():
                self.send_header(name, value)
            self.end_headers()
            if content:
                self.wfile.write(json.dumps(content[0]).encode())

        def do_GET(self):
            server.requests.append((self.path, None))

        def log_message(self, *args):
            pass

    server = HTTPServer(("127.0.0.1", 0), Handler)
    server.requests, server.answers = [], []
    threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.setattr(discord, "WEBHOOKS", f"http://127.0.0.1:{server.server_port}/")
    discord.connect(table.gm, "12/token")
    yield server
    server.shutdown()
    server.server_close()
