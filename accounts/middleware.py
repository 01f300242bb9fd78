"""Showing each page's times in the time zone of the person who reads it."""

from collections.abc import Callable
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from django.contrib.auth.models import AnonymousUser
from django.http import HttpRequest, HttpResponse
from django.utils import timezone

from accounts.models import User

View = Callable[[HttpRequest], HttpResponse]


def zone_of(user: User | AnonymousUser) -> ZoneInfo:
    try:
        return ZoneInfo(user.timezone if user.is_authenticated else "UTC")
    except (ZoneInfoNotFoundError, ValueError):
        return ZoneInfo("UTC")


def in_readers_time_zone(get_response: View) -> View:
    def middleware(request: HttpRequest) -> HttpResponse:
        with timezone.override(zone_of(request.user)):
            return get_response(request)

    return middleware
