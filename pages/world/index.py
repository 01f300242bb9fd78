"""The world's index: the newest of each group, one whole group, or the names that match what was typed."""

from typing import Any, NamedTuple

from django.core.paginator import Paginator
from django.db.models import Case, Count, QuerySet, When
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_safe

from campaigns.compiled import Fixed, compiled
from campaigns.models import Member
from pages.common import campaign_view, is_htmx
from threads.models import PageGroup, WorldPage
from threads.models.world import name_key
from threads.world.access import page_door, visible_pages

SHOWN_OF_A_GROUP = 8
NAMES_A_PAGE = 90


class Shelf(NamedTuple):
    group: PageGroup
    pages: list[WorldPage]
    total: int


@campaign_view
@require_safe
def world(request: HttpRequest, member: Member) -> HttpResponse:
    typed = request.GET.get("q", "")[:200].replace("\0", "").strip()
    group = request.GET.get("group", "")
    context: dict[str, Any] = {
        "member": member,
        "typed": typed,
        "pages_url": f"{reverse('world', args=[member.campaign_id])}p/",
    }
    listed = None
    if typed:
        listed = _matching(member, name_key(typed))
    elif group in PageGroup.values:
        context["group"] = PageGroup(group)
        listed = visible_pages(member).filter(group=group).order_by("key", "pk")
    elif "deleted" in request.GET and member.is_gm:
        context["deleted"] = True
        listed = WorldPage.objects.filter(campaign_id=member.campaign_id, deleted=True).order_by("key", "pk")
    if listed is None:
        context["shelves"] = _shelves(member)
    else:
        context["listed"] = Paginator(listed, NAMES_A_PAGE).get_page(request.GET.get("page"))
    return render(request, "world/index.html#names" if is_htmx(request) else "world/index.html", context)


def _matching(member: Member, key: str) -> QuerySet[WorldPage]:
    """Those whose name starts so come first."""
    pages = visible_pages(member) if key else WorldPage.objects.none()
    for word in key.split()[:10]:
        pages = pages.filter(key__contains=word)
    return pages.order_by(Case(When(key__startswith=key, then=0), default=1), "key", "pk")


def _shelves(member: Member) -> list[Shelf]:
    totals = dict(_totals(member))
    shelves = []
    for group in PageGroup:
        newest = _newest(member, group.value, Fixed(SHOWN_OF_A_GROUP))
        if newest:
            shelves.append(Shelf(group, sorted(newest, key=lambda page: page.key), totals.get(group, 0)))
    return shelves


@compiled
def _totals(member: Member) -> QuerySet[WorldPage, Any]:
    return WorldPage.objects.filter(page_door(member)).values_list("group").annotate(Count("pk")).order_by()


@compiled
def _newest(member: Member, group: str, most: int) -> QuerySet[WorldPage]:
    return visible_pages(member).filter(group=group).order_by("-pk")[:most]
