"""The GM's prep: threats by front, and what is written ahead."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from campaigns.models import Member
from campaigns.packs import pack_of
from characters.fronts import fronts_for
from pages.common import gm_view, number_in
from pages.desk.threat_map import threat_map
from threads.later_posts import own_later_posts, own_later_scenes

MOST_AHEAD = 6


@gm_view
@require_safe
def prep(request: HttpRequest, member: Member) -> HttpResponse:
    context = {
        "member": member,
        "fronts": fronts_for(member),
        "kinds": pack_of(member.campaign).threat_kinds,
        "scenes_ahead": own_later_scenes(member)[:MOST_AHEAD],
        "posts_ahead": own_later_posts(member).filter(scene=None)[:MOST_AHEAD],
    }
    return render(request, "desk/prep.html", context)


@gm_view
@require_safe
def map_page(request: HttpRequest, member: Member) -> HttpResponse:
    all_fronts = [view for view in fronts_for(member) if view.threats]
    chosen = number_in(request.GET.get("front"))
    fronts = [view for view in all_fronts if view.front and view.front.pk == chosen] or all_fronts
    context = {
        "member": member,
        "all_fronts": all_fronts,
        "chosen": chosen,
        "fronts": fronts,
        "map": threat_map(member, fronts),
    }
    return render(request, "desk/threat_map.html", context)
