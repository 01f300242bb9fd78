"""Responses that are meant for the page's JavaScript."""

import json

from django.http import HttpResponse

from rulebook.errors import Refusal


def plain(text: str, status: int = 200) -> HttpResponse:
    return HttpResponse(text, content_type="text/plain; charset=utf-8", status=status)


def plain_refusal(refusal: Refusal) -> HttpResponse:
    return plain(refusal.message, 422)


def played(response: HttpResponse, *, show: int | None = None, href: str = "", say: str = "") -> HttpResponse:
    """Have a live thread fetch its news now, and bring a post into view.

    `say` is a notice that must outlast the card that it is about.
    """
    # As a string, because a post's id can outgrow JavaScript's numbers.
    post_id = str(show or "")
    response["HX-Trigger"] = json.dumps({"played": {"post": post_id, "href": href, "say": say}})
    return response
