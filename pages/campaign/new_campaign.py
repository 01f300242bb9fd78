"""Starting a campaign from a pack."""

import re
from dataclasses import dataclass

from django import forms
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.db.models import Exists, OuterRef, Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from accounts.models import User
from campaigns.models import PackVersion
from campaigns.packs import builtin_packs, builtin_version
from pages.campaign.current_user import signed_in
from pages.campaign.forms import CampaignForm
from pages.common import number_in, refusals_on
from play.members import create_campaign
from rulebook.errors import Refusal
from rulebook.format.pack_files import builtin_ids

NO_PACK = "Choose the rules to play by."


class NewCampaignForm(CampaignForm):
    pack = forms.CharField(error_messages={"required": NO_PACK})


@dataclass(frozen=True)
class Offer:
    # A built-in pack's id, or the number of a stored version.
    value: str
    name: str
    text: str
    credit: str = ""
    own: bool = False


def _offers(user: User, chosen: int | None) -> list[Offer]:
    newer = PackVersion.objects.filter(owner=user, builtin=False, slug=OuterRef("slug"), number__gt=OuterRef("number"))
    own = PackVersion.objects.filter(~Exists(newer) | Q(pk=chosen), owner=user, builtin=False).defer("data")
    # The fullest game first.
    builtin = sorted(builtin_packs(), key=lambda pack: (-len(pack.moves), pack.id))
    return [
        *(Offer(str(one.pk), one.name, f"Version {one.number}", own=True) for one in own.order_by("-created_at")),
        *(Offer(pack.id, pack.name, pack.text, re.split(r", by |\. ", pack.credit)[0]) for pack in builtin),
    ]


def _version(user: User, value: str) -> PackVersion:
    if value in builtin_ids():
        return builtin_version(value)
    found = PackVersion.objects.filter(Q(owner=user) | Q(builtin=True), pk=number_in(value) or 0).first()
    if found is None:
        raise Refusal(NO_PACK, field="pack")
    return found


def _preselected(value: str) -> str:
    stored = PackVersion.objects.filter(builtin=True, pk=number_in(value) or 0).values_list("slug", flat=True)
    return stored.first() or value


@login_required
def campaign_new(request: HttpRequest) -> HttpResponse:
    user = signed_in(request)
    data = request.POST if request.method == "POST" else None
    form = NewCampaignForm(data, initial={"pack": _preselected(request.GET.get("pack", ""))})
    if form.is_valid():
        with refusals_on(form):
            version = _version(user, form.cleaned_data["pack"])
            name, blurb = form.cleaned_data["name"], form.cleaned_data["blurb"]
            member = create_campaign(user=user, name=name, blurb=blurb, pack_version=version)
            messages.success(request, f"{member.campaign.name} is ready. Next, invite your players.")
            return redirect("members", member.campaign_id)
    context = {"form": form, "offers": _offers(user, number_in(form["pack"].value()))}
    return render(request, "campaign/campaign_new.html", context, status=422 if form.errors else 200)
