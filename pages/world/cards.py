"""The small card that a link to a page shows before it is followed."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from campaigns.models import Member
from pages.common import campaign_view
from threads.search_query import Query
from threads.search_snippets import snippet_of
from threads.world.access import access_page
from threads.world.texts import texts_of


@campaign_view
@require_safe
def world_card(request: HttpRequest, member: Member, page_token: str) -> HttpResponse:
    page = access_page(member, page_token)
    opening = snippet_of(texts_of(member, [page])[page.pk], Query([], []))
    return render(request, "world/_card.html", {"member": member, "page": page, "opening": opening})
