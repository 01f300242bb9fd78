"""Showing each page's times in the time zone of the person who reads it."""

from collections.abc import Callable
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from django.http import HttpRequest, HttpResponse
from django.utils import timezone

View = Callable[[HttpRequest], HttpResponse]


def in_readers_time_zone(get_response: View) -> View:
    def middleware(request: HttpRequest) -> HttpResponse:
        zone_name = request.user.timezone if request.user.is_authenticated else "UTC"
        try:
            zone = ZoneInfo(zone_name)
        except (ZoneInfoNotFoundError, ValueError):
            zone = ZoneInfo("UTC")
        with timezone.override(zone):
            return get_response(request)

    return middleware
