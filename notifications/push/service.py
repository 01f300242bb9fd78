"""Handing one encrypted message to a browser's push service.

`webpush` and its cryptography take 12 MB, so they are loaded only to make the keys or to send.
"""

import json
import re
from collections.abc import Mapping
from datetime import timedelta
from email.utils import parseaddr
from http import HTTPStatus
from http.client import HTTPException
from importlib import import_module
from urllib.error import HTTPError
from urllib.request import Request

from django.conf import settings

from notifications.models import Device, PushKey
from notifications.web_requests import open_without_redirects, seconds_to_wait

# Those of Chrome and its kin, Firefox, Safari and Edge. A browser names the address, so it could name any other.
_SERVICE = re.compile(
    r"https://(?:fcm\.googleapis\.com|jmt17\.google\.com|updates\.push\.services\.mozilla\.com"
    r"|(?:[a-z0-9-]+\.)+push\.apple\.com|(?:[a-z0-9-]+\.)+notify\.windows\.com)/[!-~]+"
)
_TIMEOUT_SECONDS = 5
_GONE = (HTTPStatus.NOT_FOUND, HTTPStatus.GONE)
_THE_ONLY_KEY = 1


class DeadSubscription(Exception):
    """Nothing can ever be sent to this device."""


class PushRefused(Exception):
    """The service won't take this message, though it may take later ones."""


class ServiceBusy(Exception):
    def __init__(self, reason: str, seconds: int = 0) -> None:
        super().__init__(f"A push service can't be used: {reason}")
        self.seconds = seconds


def is_push_service(endpoint: str) -> bool:
    if settings.PUSH_STAND_IN and endpoint.startswith(f"{settings.PUSH_STAND_IN}/"):
        return True
    return _SERVICE.fullmatch(endpoint) is not None


def site_key() -> PushKey:
    """It is made when first asked for, which `prepare` does in a process that then ends."""
    key = PushKey.objects.filter(pk=_THE_ONLY_KEY).first()
    if key:
        return key
    private_pem, public_pem, for_browsers = import_module("webpush").VAPID.generate_keys()
    made = {"private_pem": private_pem.decode(), "public_pem": public_pem.decode(), "for_browsers": for_browsers}
    key, _ = PushKey.objects.get_or_create(pk=_THE_ONLY_KEY, defaults=made)
    return key


def send_push(device: Device, message: Mapping[str, object], *, lifetime: timedelta) -> None:
    """The service keeps the message for a device that is switched off until its `lifetime` is over."""
    if not is_push_service(device.endpoint):
        raise DeadSubscription
    request = _encrypted(device, message, lifetime)
    try:
        open_without_redirects(request, _TIMEOUT_SECONDS).close()
    except HTTPError as error:
        error.close()
        if error.code in _GONE:
            raise DeadSubscription from None
        if error.code == HTTPStatus.TOO_MANY_REQUESTS or error.code >= HTTPStatus.INTERNAL_SERVER_ERROR:
            raise ServiceBusy(f"{request.host} answered {error.code}", seconds_to_wait(error)) from None
        raise PushRefused(f"{request.host} refused a push with {error.code}") from None
    except (OSError, HTTPException) as error:
        raise ServiceBusy(f"{request.host} gave {type(error).__name__}") from None


def _encrypted(device: Device, message: Mapping[str, object], lifetime: timedelta) -> Request:
    webpush = import_module("webpush")
    key = site_key()
    _name, contact = parseaddr(settings.DEFAULT_FROM_EMAIL)
    sender = webpush.WebPush(key.private_pem.encode(), key.public_pem.encode(), contact, int(lifetime.total_seconds()))
    text = json.dumps(message, ensure_ascii=False)
    try:
        keys = {"p256dh": device.p256dh, "auth": device.auth}
        sealed = sender.get(text, webpush.WebPushSubscription(endpoint=device.endpoint, keys=keys))
    except ValueError:
        # Its key has the right length, but is no point on the curve.
        raise DeadSubscription from None
    # At a lower urgency, a sleeping phone is not woken.
    headers = {**sealed.headers, "Content-Type": "application/octet-stream", "Urgency": "high"}
    return Request(device.endpoint, data=sealed.encrypted, headers=headers)
