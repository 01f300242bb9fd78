"""The list of sessions, each one's recap, and the GM's buttons that start and end them."""

from django.contrib import messages
from django.db.models.functions import Length
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.html import format_html
from django.views.decorators.http import require_POST, require_safe

from campaigns.models import Member, Session
from moves.recap import access_session, recap_for
from moves.session_length import running_session
from moves.summaries import summaries_for
from pages.common import campaign_view, gm_view, go_back, number_in, refusals_as_messages
from play.rolls import void
from play.sessions import end_session, start_session

SESSIONS_A_PAGE = 20


@campaign_view
@require_safe
def sessions(request: HttpRequest, member: Member) -> HttpResponse:
    newest_first = (
        Session.objects.filter(campaign_id=member.campaign_id).defer("summary", "summary_html").order_by("-number")
    )
    if (before := number_in(request.GET.get("before"))) is not None:
        newest_first = newest_first.filter(number__lt=before)
    # One more than is shown tells whether there are earlier ones.
    found = list(newest_first.annotate(summary_length=Length("summary"))[: SESSIONS_A_PAGE + 1])
    context = {
        "member": member,
        "sessions": found[:SESSIONS_A_PAGE],
        "earlier": found[SESSIONS_A_PAGE - 1].number if len(found) > SESSIONS_A_PAGE else None,
        "running": running_session(member),
    }
    return render(request, "desk/sessions.html", context)


@campaign_view
@require_safe
def recap(request: HttpRequest, member: Member, number: int) -> HttpResponse:
    session = access_session(member, number)
    ((_, summary),) = summaries_for(member, [session])
    earlier = number - 1
    later = number + 1
    neighbours = Session.objects.filter(campaign_id=member.campaign_id, number__in=[earlier, later])
    existing = set(neighbours.values_list("number", flat=True))
    context = {
        "member": member,
        "session": session,
        "summary": summary,
        "recap": recap_for(member, session),
        "earlier": earlier if earlier in existing else None,
        "later": later if later in existing else None,
    }
    return render(request, "desk/recap.html", context)


@gm_view
@require_POST
def start(request: HttpRequest, member: Member) -> HttpResponse:
    with refusals_as_messages(request):
        session = start_session(member=member, quietly="quietly" in request.POST)
        messages.success(request, f"Session {session.number} has begun.")
    return go_back(request, reverse("dashboard", args=[member.campaign_id]))


@gm_view
@require_POST
def end(request: HttpRequest, member: Member, number: int) -> HttpResponse:
    access_session(member, number)
    with refusals_as_messages(request):
        end_session(member=member, number=number)
        ended = 'Session {} has ended. Play goes on, and late answers still count. <a href="{}">Write its summary</a>.'
        summary = reverse("session_summary", args=[member.campaign_id, number])
        messages.success(request, format_html(ended, number, summary))
    return go_back(request, reverse("dashboard", args=[member.campaign_id]))


@gm_view
@require_POST
def void_roll(request: HttpRequest, member: Member, roll_id: int) -> HttpResponse:
    """For a roll that has no post, and so no post's menu to void it from."""
    with refusals_as_messages(request):
        void(member=member, roll_id=roll_id, reason=request.POST.get("reason", ""))
    return go_back(request, reverse("sessions", args=[member.campaign_id]))
