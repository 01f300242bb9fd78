"""What the requests to Discord and to push services share."""

import re
from http.client import HTTPResponse
from typing import Any, cast
from urllib.error import HTTPError
from urllib.request import HTTPRedirectHandler, Request, build_opener


class _NoRedirects(HTTPRedirectHandler):
    def redirect_request(self, *args: Any, **kwargs: Any) -> None:
        return None


def open_without_redirects(request: Request, timeout_seconds: float) -> HTTPResponse:
    """A redirect raises HTTPError, since it could lead anywhere."""
    return cast(HTTPResponse, build_opener(_NoRedirects).open(request, timeout=timeout_seconds))


def seconds_to_wait(error: HTTPError) -> int:
    whole_seconds = re.match(r"\d{1,4}", error.headers.get("Retry-After", ""))
    if whole_seconds is None:
        return 0
    # One more covers any fraction.
    return int(whole_seconds[0]) + 1
