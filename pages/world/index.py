"""The world's index."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from campaigns.models import Member
from pages.common import campaign_view
from threads.world.access import visible_pages


@campaign_view
@require_safe
def world(request: HttpRequest, member: Member) -> HttpResponse:
    return render(request, "world/index.html", {"member": member, "pages": visible_pages(member).order_by("key")})
