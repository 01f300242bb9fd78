"""The GM looks at the campaign through someone else's eyes."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_http_methods

from campaigns.models import Member, Role
from pages.common import VIEW_AS, gm_view, go_back, number_in


@gm_view
@require_http_methods(["GET", "HEAD", "POST"])
def view_as(request: HttpRequest, member: Member) -> HttpResponse:
    others = member.campaign.members.filter(left_at=None).exclude(role=Role.GM).order_by("seat")
    if request.method != "POST":
        return render(request, "scene/view_as.html", {"member": member, "others": others})
    front = reverse("campaign", args=[member.campaign_id])
    if not request.POST.get("seat"):
        request.session.pop(VIEW_AS, None)
        return go_back(request, front)
    seat = number_in(request.POST["seat"]) or 0
    other = others.filter(seat=seat).first()
    if other is None:
        raise Http404
    request.session[VIEW_AS] = [member.campaign_id, other.seat]
    if request.POST.get("next"):
        return go_back(request, front)
    return redirect(front)
