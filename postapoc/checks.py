"""Settings that will start, but are unlikely to be what the host meant."""

from typing import Any
from urllib.parse import urlsplit

from django.conf import settings
from django.core import checks

from postapoc.environment import LOOPBACK, misspelt_names


def check_environment(**kwargs: Any) -> list[checks.CheckMessage]:
    warnings: list[checks.CheckMessage] = []
    for name, nearest in misspelt_names().items():
        message = f"{name} is set, but there is no such setting."
        warnings.append(checks.Warning(message, hint=f"Did you mean {nearest}?", id="postapoc.W001"))
    public = urlsplit(settings.SITE_URL).hostname not in LOOPBACK
    if public and settings.DEBUG:
        message = "POSTAPOC_DEBUG is on at a public address, so an error can show private text to anyone."
        warnings.append(checks.Warning(message, hint="Turn it off.", id="postapoc.W002"))
    if settings.EMAIL_CONFIGURED and settings.EMAIL_HOST not in LOOPBACK:
        if not public:
            message = f"Links in mail will point to {settings.SITE_URL}, which only this machine can open."
            warnings.append(
                checks.Warning(message, hint="Set SITE_URL to the address that people use.", id="postapoc.W003")
            )
        if settings.DEFAULT_FROM_EMAIL.endswith("@localhost>"):
            message = f"Mail is sent from {settings.DEFAULT_FROM_EMAIL}, which most mail servers refuse."
            warnings.append(checks.Warning(message, hint="Set POSTAPOC_FROM_EMAIL.", id="postapoc.W004"))
    return warnings
