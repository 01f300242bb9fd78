"""One page of the world."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from campaigns.models import Member
from pages.common import campaign_view
from threads.world.access import access_page


@campaign_view
@require_safe
def world_page(request: HttpRequest, member: Member, page_token: str) -> HttpResponse:
    return render(request, "world/page.html", {"member": member, "page": access_page(member, page_token)})
