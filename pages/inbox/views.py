"""The inbox: what is meant for me, in all my campaigns. The home page has what is new for everyone."""

from collections.abc import Sequence
from contextlib import suppress

from django.contrib.auth.decorators import login_required
from django.core.exceptions import ValidationError
from django.forms import DateTimeField
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST, require_safe

from accounts.models import User
from campaigns.models import JoinRequest, Member
from notifications.inbox import (
    campaigns_run_by,
    clear_up_to,
    inbox_count,
    join_requests_to,
    seats_of,
    waiting_for,
)
from pages.common import ask_to_sign_in, number_in
from pages.inbox.news import news_lines
from pages.inbox.owed import prompts_for
from pages.inbox.unsent import unsent_of
from threads.drafts import discard_draft_of

PROMPTS_SHOWN = 4
NEWS_SHOWN = 8
DRAFTS_SHOWN = 4
MOST_SHOWN = 100


@login_required
@require_safe
def inbox(request: HttpRequest) -> HttpResponse:
    assert isinstance(request.user, User)
    seats = seats_of(request.user)
    waiting = waiting_for(seats)
    show_all = "all" in request.GET
    news = waiting.news[: MOST_SHOWN if show_all else NEWS_SHOWN]
    lines = news_lines(seats, news)
    most_drafts = MOST_SHOWN if show_all else DRAFTS_SHOWN
    drafts = unsent_of(seats, most_drafts + 1, any_refused=bool(waiting.refused))
    context = {
        "count": waiting.total,
        "show_all": show_all,
        "prompts": prompts_for(seats, MOST_SHOWN if show_all else PROMPTS_SHOWN),
        "joining": _asking_to_join(seats) if waiting.join_requests else [],
        "news": lines,
        "has_more_news": len(waiting.news) > len(news),
        # A time, since a gap in the notes' ids would betray a whisper to someone else.
        "newest": max((line.at.isoformat() for line in lines), default=""),
        "drafts": drafts[:most_drafts],
        "has_more_drafts": len(drafts) > most_drafts,
    }
    return render(request, "inbox/inbox.html", context)


def _asking_to_join(seats: Sequence[Member]) -> list[tuple[Member, JoinRequest]]:
    seat_in = {seat.campaign_id: seat for seat in seats}
    requests = join_requests_to(campaigns_run_by(seats)).select_related("user")
    return [(seat_in[request.campaign_id], request) for request in requests[:MOST_SHOWN]]


@require_safe
def count(request: HttpRequest) -> HttpResponse:
    """For static/js/inbox.js. It never writes."""
    if not isinstance(request.user, User):
        return ask_to_sign_in(request)
    return JsonResponse({"count": inbox_count(request.user)}, headers={"Cache-Control": "no-store"})


@login_required
@require_POST
def clear(request: HttpRequest) -> HttpResponse:
    """Clear the news as far as it was shown, or discard the draft in one thread."""
    assert isinstance(request.user, User)
    with suppress(ValidationError):
        if newest := DateTimeField(required=False).clean(request.POST.get("news")):
            clear_up_to(request.user, newest)
    if thread_id := number_in(request.POST.get("draft")):
        discard_draft_of(request.user, thread_id)
    return redirect("inbox")
