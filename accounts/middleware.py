from collections.abc import Callable
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from django.http import HttpRequest, HttpResponse
from django.utils import timezone

View = Callable[[HttpRequest], HttpResponse]


def in_readers_time_zone(get_response: View) -> View:
    def middleware(request: HttpRequest) -> HttpResponse:
        try:
            zone = ZoneInfo(request.user.timezone if request.user.is_authenticated else "UTC")
        except (ZoneInfoNotFoundError, ValueError):
            zone = ZoneInfo("UTC")
        with timezone.override(zone):
            return get_response(request)

    return middleware
