"""Middleware for the whole site: compression, and refusing requests that no page could take."""

from collections.abc import Callable
from typing import Any

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase
from django.middleware.gzip import GZipMiddleware
from django.utils.cache import patch_vary_headers
from django.utils.deprecation import MiddlewareMixin

from pages.common import READER_COOKIE
from pages.compression import gzipped, takes_gzip
from postapoc.errors import error_page
from rulebook.importers.file_trees import MOST_ZIP_BYTES

MAX_REQUEST_MB = 50
_TAKE_A_MODULE = ("pack_import",)
_LONG_PAGE_BYTES = 10_000
_LARGEST_ID = 2**63 - 1


class CompressText(GZipMiddleware):
    """Compresses only text, since pictures and archives are compressed already."""

    def process_response(self, request: HttpRequest, response: HttpResponseBase) -> HttpResponseBase:
        if not response.get("Content-Type", "").startswith(("text/", "application/json")):
            return response
        if not (isinstance(response, HttpResponse) and _is_a_long_page(response) and takes_gzip(request)):
            return super().process_response(request, response)
        response.content = gzipped(response.content)
        response["Content-Encoding"] = "gzip"
        response["Content-Length"] = len(response.content)
        patch_vary_headers(response, ["Accept-Encoding"])
        return response


def _is_a_long_page(response: HttpResponse) -> bool:
    """One that is worth the quicker compression of `gzipped`."""
    return len(response.content) >= _LONG_PAGE_BYTES and not ("Content-Encoding" in response or "ETag" in response)


class RefuseUnreadable(MiddlewareMixin):
    """Turns down what no page could take, before the CSRF check spools the body to disk."""

    def process_response(self, request: HttpRequest, response: HttpResponseBase) -> HttpResponseBase:
        # A refused form is shown at the address that it was sent to, which a phone later reloads by GET.
        if response.status_code != 405 or request.method != "GET":
            return response
        page = error_page(405, "There is no page here", "This address only takes a form. Nothing was changed.")
        page["Allow"] = response.get("Allow", "")
        return page

    def process_view(
        self, request: HttpRequest, view: Callable[..., Any], args: Any, kwargs: Any
    ) -> HttpResponse | None:
        # A database raises an error on a NUL or a number that no column can hold, even in a comparison.
        if "\0" in request.path:
            raise Http404
        for value in kwargs.values():
            if isinstance(value, int) and value > _LARGEST_ID:
                raise Http404
        length = request.headers.get("Content-Length", "")
        if not length.isdecimal() or int(length) <= MAX_REQUEST_MB * 2**20:
            return None
        page = request.resolver_match.url_name if request.resolver_match and request.user.is_authenticated else ""
        if page in ("campaign_import", "history"):
            return None
        if page in _TAKE_A_MODULE:
            # The rest of the form may be as big as any other.
            if int(length) <= MOST_ZIP_BYTES + settings.DATA_UPLOAD_MAX_MEMORY_SIZE:
                return None
            advice = f"A module may be {MOST_ZIP_BYTES // 2**20} MB. Zip it again without its pictures and sounds."
            return error_page(413, "That is too large", f"Nothing was saved. {advice}")
        return error_page(413, "That is too large", f"Nothing was saved. This page takes at most {MAX_REQUEST_MB} MB.")


def leave_nothing_behind(get_response: Callable[[HttpRequest], HttpResponse]) -> Callable[[HttpRequest], HttpResponse]:
    """Keeps what a signed-in person saw and typed from whoever uses their browser next."""

    def middleware(request: HttpRequest) -> HttpResponse:
        was_signed_in = request.user.is_authenticated
        reader_before = request.user.pk
        response = get_response(request)
        _note_reader(request, response, request.user.pk or reader_before)
        if not was_signed_in:
            return response
        response.setdefault("Cache-Control", "no-store")
        if not request.user.is_authenticated:
            # static/js/kept.js sees this on the next page, and erases the text that the browser kept.
            response.set_cookie("signed_out", "yes", samesite="Lax")
        return response

    return middleware


def _note_reader(request: HttpRequest, response: HttpResponse, user_id: int | None) -> None:
    """The cookie outlasts the sign-in, and says whose text the browser's open pages hold. It grants nothing."""
    if user_id is None or request.COOKIES.get(READER_COOKIE) == str(user_id):
        return
    response.set_cookie(
        READER_COOKIE,
        str(user_id),
        max_age=settings.SESSION_COOKIE_AGE,
        secure=settings.SESSION_COOKIE_SECURE,
        samesite="Lax",
    )
