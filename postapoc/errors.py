"""Error pages. They need no database, and they hand back what the person had written."""

import errno
import sys

from django.conf import settings
from django.core.exceptions import DisallowedHost, RequestDataTooBig, SuspiciousOperation
from django.db import DatabaseError, InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse
from django.http.multipartparser import MultiPartParserError
from django.template.loader import render_to_string


def error_page(status: int, title: str, advice: str, text: str = "") -> HttpResponse:
    context = {"status": status, "title": title, "advice": advice, "text": text}
    return HttpResponse(render_to_string("error.html", context), status=status)


def too_many_requests(request: HttpRequest) -> HttpResponse:
    return error_page(429, "Too many tries", "Wait a few minutes, then go back and try again.")


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    if isinstance(exception, DisallowedHost):
        advice = "If you run the site, set SITE_URL to the address that people use, and start it again."
        return error_page(400, "The site doesn’t answer to this name", advice)
    if isinstance(exception, RequestDataTooBig):
        megabytes = settings.DATA_UPLOAD_MAX_MEMORY_SIZE // 2**20
        advice = f"Nothing was saved. A form may hold {megabytes} MB of text. Go back and shorten it."
        return error_page(413, "That is too long", advice)
    return error_page(400, "That request couldn’t be read", "Nothing was saved. Go back and try again.")


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    advice = "Nothing was saved. Go back, reload the page and send it again. The site needs cookies to be on."
    return error_page(403, "That form has gone stale", advice, _typed_text(request))


def server_error(request: HttpRequest) -> HttpResponse:
    error = sys.exception()
    if _disk_is_full(error):
        title = "The site’s disk is full"
        advice = "Tell whoever runs the site, then try again."
    elif isinstance(error, OperationalError | InterfaceError):
        title = "The site can’t use its database just now"
        advice = "Try again in a minute."
    else:
        return error_page(
            500, "Something went wrong", "The fault is the site’s, and is in its log.", _typed_text(request)
        )
    response = error_page(503, title, advice, _typed_text(request))
    response["Retry-After"] = "30"
    return response


def _disk_is_full(error: BaseException | None) -> bool:
    if isinstance(error, OSError):
        return error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
    if isinstance(error, DatabaseError):
        # SQLite's words, then PostgreSQL's.
        return "disk is full" in str(error) or "No space left" in str(error)
    return False


def _typed_text(request: HttpRequest) -> str:
    # Another site could post a form here to have its own words shown under this site's name.
    if request.headers.get("Sec-Fetch-Site") == "cross-site":
        return ""
    try:
        return request.POST.get("text", "")
    except (OSError, SuspiciousOperation, MultiPartParserError):
        return ""
