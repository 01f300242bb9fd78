"""Pages that a browser may fetch as a finger lands on their link, before it is known that the reader wants them."""

from collections.abc import Callable
from typing import Any

from django.http import HttpRequest, HttpResponse, HttpResponseBase, HttpResponseForbidden
from django.templatetags.static import static
from django.utils.deprecation import MiddlewareMixin

# To open one of these changes nothing. A thread is not among them, because opening it marks it read.
# Nor is one's own sheet: its link redirects, and Chromium then doesn't use what it fetched.
PREFETCHED = frozenset({"home", "inbox", "campaign", "dashboard", "world", "cast", "rules"})


class Prefetching(MiddlewareMixin):
    """Gives pages the rule that static/js/prefetch.js works with, and refuses to have any other page prefetched."""

    def process_view(
        self, request: HttpRequest, view: Callable[..., Any], args: Any, kwargs: Any
    ) -> HttpResponse | None:
        # A browser also guesses by itself, as from what is being typed in its address bar.
        is_a_guess = request.headers.get("Sec-Purpose", "").startswith("prefetch")
        if is_a_guess and request.resolver_match and request.resolver_match.url_name not in PREFETCHED:
            # The browser drops this, and asks again if the reader does go there.
            return HttpResponseForbidden(headers={"Cache-Control": "no-store"})
        return None

    def process_response(self, request: HttpRequest, response: HttpResponseBase) -> HttpResponseBase:
        # A browser's very first page has no connection to spare. static/js/book_type.js sets the cookie after it.
        if request.headers.get("Sec-Fetch-Mode") == "navigate" and "book_type" in request.COOKIES:
            response["Speculation-Rules"] = f'"{static("prefetch.rules")}"'
        return response
