"""Writing a session's summary, and reading them all as the story so far."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_safe

from campaigns.models import Member, Session
from moves.recap import access_session
from moves.summaries import summaries_for
from pages.common import campaign_view, member_view, number_in, refusals_on, sent_data, status_for
from pages.prose_fields import ProseField, ProseForm
from play.sessions import write_summary

SESSIONS_A_PAGE = 25


class SummaryForm(ProseForm):
    text = ProseField(
        label="What happened?",
        rows=12,
        help_text="It takes the formatting of posts. Everyone reads it, and anyone who plays can add to it.",
    )


@member_view
def summary(request: HttpRequest, member: Member, number: int) -> HttpResponse:
    if not member.plays:
        raise Http404
    session = access_session(member, number)
    form = SummaryForm(sent_data(request), initial={"text": session.summary})
    if form.is_valid():
        with refusals_on(form):
            write_summary(member=member, number=number, text=form.cleaned_data["text"], replacing=session.summary)
            return redirect("recap", member.campaign_id, number)
    context = {"member": member, "session": session, "form": form}
    return render(request, "desk/summary.html", context, status=status_for(form))


@campaign_view
@require_safe
def story_so_far(request: HttpRequest, member: Member) -> HttpResponse:
    first = number_in(request.GET.get("from")) or 0
    summarized = Session.objects.filter(campaign_id=member.campaign_id, number__gte=first).exclude(summary="")
    # One more than is shown tells where the next page starts.
    sessions = list(summarized.defer("summary").order_by("number")[: SESSIONS_A_PAGE + 1])
    context = {
        "member": member,
        "summaries": summaries_for(member, sessions[:SESSIONS_A_PAGE]),
        "following": sessions[SESSIONS_A_PAGE:],
    }
    return render(request, "desk/story_so_far.html", context)
