"""A sheet draws a form or a long list only when it is asked for by its id. The cast page does the same."""

from urllib.parse import quote, unquote

from django.http import HttpRequest


def opened_in(request: HttpRequest) -> set[str]:
    """A link asks in its address. When campaign.js redraws the page, it names in a header those that it has already."""
    return {*request.GET.getlist("open"), *map(unquote, request.headers.get("Opened", "").split())}


def opening(page_url: str, element_id: str) -> str:
    """The address of the page with that form or list drawn, and in view."""
    joint = "&" if "?" in page_url else "?"
    return f"{page_url}{joint}open={quote(element_id)}#{quote(element_id)}"
