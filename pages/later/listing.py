"""The list of all that a member keeps for later."""

from django.core.paginator import Paginator
from django.db.models import Count
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from campaigns.models import Member
from pages.common import member_view, viewing_as
from threads.access import visible_threads
from threads.later_posts import own_later_posts, own_later_scenes

PAGE_SIZE = 40


@member_view
@require_safe
def later(request: HttpRequest, member: Member) -> HttpResponse:
    if viewing_as(request):
        return render(request, "later/list.html", {"member": member})
    page = Paginator(own_later_posts(member).filter(scene=None), PAGE_SIZE).get_page(request.GET.get("page"))
    # A thread that the writer has been taken out of may have a new title.
    threads = visible_threads(member).in_bulk([kept.thread_id for kept in page if kept.thread_id])
    rows = [(kept, threads.get(kept.thread_id)) for kept in page]
    context = {
        "member": member,
        "page": page,
        "scheduled": [(kept, thread) for kept, thread in rows if kept.due_at],
        "untimed": [(kept, thread) for kept, thread in rows if not kept.due_at],
        "scenes": own_later_scenes(member).annotate(post_count=Count("posts")).defer("note"),
    }
    return render(request, "later/list.html", context)
