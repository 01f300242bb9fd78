"""What an open thread page asks for, to stay up to date."""

from http import HTTPStatus

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_POST, require_safe

from campaigns.models import Member
from pages.common import campaign_view, member_view, number_in
from pages.scene.glance import glance_has_changed
from pages.scene.poll_answers import answer_with
from pages.scene.poll_cache import news_for
from threads.access import access_thread
from threads.live import make_cursor, read_cursor
from threads.unread import mark_read_to


def _for_someone_else(request: HttpRequest, member: Member, drawn_for: str | None) -> HttpResponse | None:
    """A refusal, if the tab was drawn for another seat than the one that is now asking.

    Signing out or viewing as a player changes the reader of every open tab. Answered as the new reader, a tab would
    move its cursor past secrets that were meant for its own reader, and so never show them.
    """
    if drawn_for in (None, str(member.seat)):
        return None
    if not request.user.is_authenticated:
        return HttpResponse(status=HTTPStatus.UNAUTHORIZED)
    if member.is_reader:
        return HttpResponse(status=HTTPStatus.NOT_FOUND)
    return HttpResponse(status=HTTPStatus.CONFLICT)


@campaign_view
@require_safe
def poll(request: HttpRequest, member: Member, thread_id: int) -> HttpResponse:
    """Most polls do not come this way, but from `pages.scene.middleware.answer_polls`."""
    return _for_someone_else(request, member, request.GET.get("seat")) or answer_poll(request, member, thread_id)


def answer_poll(request: HttpRequest, member: Member, thread_id: int) -> HttpResponse:
    """A thread that is hidden, missing or quiet gives the same 204. It never writes."""
    if news := news_for(member, thread_id, request.GET.get("cursor", "")):
        response = answer_with(request, news)
    else:
        response = HttpResponse(status=HTTPStatus.NO_CONTENT, headers={"Live-Cursor": make_cursor(member)})
    response["Cache-Control"] = "no-store"
    if _sheet_has_changed(request, member):
        response["Live-Sheet"] = "changed"
    return response


def _sheet_has_changed(request: HttpRequest, member: Member) -> bool:
    """A tab that shows a sheet beside its composer says whose. That sheet can change from outside the thread."""
    persona_id = number_in(request.GET.get("as"))
    if persona_id is None:
        return False
    since = read_cursor(member, request.GET.get("cursor", ""))
    return since is not None and glance_has_changed(member, persona_id, since)


@member_view
@require_POST
def note_read(request: HttpRequest, member: Member, thread_id: int) -> HttpResponse:
    """The page has shown what arrived up to this cursor, so no mail need go out for it."""
    if refusal := _for_someone_else(request, member, request.POST.get("seat")):
        return refusal
    thread = access_thread(member, thread_id)
    if seq := read_cursor(member, request.POST.get("cursor", "")):
        mark_read_to(member, thread.pk, seq)
    return HttpResponse(status=HTTPStatus.NO_CONTENT)
