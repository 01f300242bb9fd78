"""All of a campaign's threads by chapter or session, and the threads of one such group."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from campaigns.models import Member
from pages.common import campaign_view, is_htmx, number_in
from threads.groups import briefs_for, grouped
from threads.unread import MOST_COUNTED, list_these

THREADS_A_PAGE = 40


@campaign_view
@require_safe
def all_groups(request: HttpRequest, member: Member) -> HttpResponse:
    return render(request, "scene/thread_groups.html", {"member": member, "groups": grouped(briefs_for(member))})


@campaign_view
@require_safe
def one_group(request: HttpRequest, member: Member) -> HttpResponse:
    """In the order in which they were opened. A script gets just the list, to put inside the folded group."""
    wanted = (request.GET.get("chapter", ""), number_in(request.GET.get("session")))
    group = next((group for group in grouped(briefs_for(member)) if (group.chapter, group.session) == wanted), None)
    start = number_in(request.GET.get("from")) or 0
    end = start + THREADS_A_PAGE
    in_order = [thread.id for thread in reversed(group.threads)] if group else []
    context = {
        "member": member,
        "group": group,
        "listed": sorted(list_these(member, in_order[start:end]), key=lambda listed: listed.thread.pk),
        "most_counted": MOST_COUNTED,
        "more_from": end if end < len(in_order) else None,
    }
    return render(request, "scene/thread_group.html" + ("#list" if is_htmx(request) else ""), context)
