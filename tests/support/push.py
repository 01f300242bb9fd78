"""A stand-in for a browser's push service. It checks who signed each message, and decrypts it as the browser would."""

import base64
import json
import secrets
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from typing import NamedTuple

import http_ece
import jwt
import pytest
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

from notifications.push.service import site_key
from tests.support.visitor import Visitor

MOST_BYTES = 4096


def to_base64(data):
    return base64.urlsafe_b64encode(data).decode().rstrip("=")


def from_base64(text):
    return base64.urlsafe_b64decode(text + "==")


class Subscriber(NamedTuple):
    who: str
    private_key: ec.EllipticCurvePrivateKey
    auth: bytes
    # The key of the site that it subscribed to.
    site_key: str


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = self.rfile.read(int(self.headers["Content-Length"]))
        self.server.requests.append((self.path, self.headers))
        status, headers = self.server.answers.pop(0) if self.server.answers else (201, {})
        try:
            if status == 201:
                self.server.take_in(self.path, self.headers, body)
        except Exception as error:
            self.server.faults.append(error)
            status = 400
        self.send_response(status)
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()

    def do_GET(self):
        self.server.requests.append((self.path, self.headers))

    def log_message(self, *args):
        pass


class PushService(HTTPServer):
    """`answers` are given in turn, and then 201. Each is (status, headers)."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.origin = f"http://127.0.0.1:{self.server_port}"
        self.subscribers, self.received = {}, {}
        self.requests, self.answers, self.faults = [], [], []

    def subscription(self, who, key=None):
        """What a browser would give the page, as the form's fields."""
        private_key = ec.generate_private_key(ec.SECP256R1())
        subscriber = Subscriber(who, private_key, secrets.token_bytes(16), key or site_key().for_browsers)
        path = f"/{secrets.token_hex(8)}"
        self.subscribers[path] = subscriber
        public_key = private_key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        return {"endpoint": self.origin + path, "p256dh": to_base64(public_key), "auth": to_base64(subscriber.auth)}

    def phone_of(self, table, who, **client_options):
        """A new signed-in Visitor, with pushes on."""
        phone = Visitor(who, table, **client_options)
        assert phone.send("push_subscribe", **self.subscription(who)).status_code == 204
        return phone

    def take_in(self, path, headers, body):
        subscriber = self.subscribers[path]
        token, key = headers["Authorization"].removeprefix("vapid t=").split(", k=")
        assert key == subscriber.site_key
        public_key = ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), from_base64(key))
        claims = jwt.decode(token, public_key, ["ES256"], audience="http://127.0.0.1", options={"require": ["exp"]})
        assert claims["sub"].startswith("mailto:")
        assert headers["Content-Encoding"] == "aes128gcm"
        assert int(headers["TTL"]) >= 0
        assert len(body) <= MOST_BYTES
        text = http_ece.decrypt(body, private_key=subscriber.private_key, auth_secret=subscriber.auth)
        self.received.setdefault(subscriber.who, []).append(json.loads(text))

    def take(self):
        """{who: [messages]} since they were last taken."""
        received, self.received = self.received, {}
        return received


@pytest.fixture
def push_service(settings, monkeypatch):
    service = PushService()
    threading.Thread(target=service.serve_forever, args=[0.01], daemon=True).start()
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    settings.PUSH_STAND_IN = service.origin
    yield service
    service.shutdown()
    service.server_close()
    assert not service.faults
