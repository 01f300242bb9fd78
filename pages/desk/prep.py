"""The GM's prep: threats by front, and what is written ahead."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from campaigns.models import Member
from characters.threats import threats_for
from pages.common import gm_view


@gm_view
@require_safe
def prep(request: HttpRequest, member: Member) -> HttpResponse:
    context = {
        "member": member,
        "threats": threats_for(member),
    }
    return render(request, "desk/prep.html", context)
