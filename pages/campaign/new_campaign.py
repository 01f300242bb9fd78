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
from pages.common import number_in, refusals_on, sent_data, status_for
from play.members import create_campaign
from rulebook.errors import Refusal
from rulebook.format.pack_files import builtin_ids

NO_PACK = "Choose the rules to play by."
# A credit's title ends at its author or with its first sentence: "Some Game, by Someone. Used under…"
_END_OF_TITLE = re.compile(r", by |\. ")


class NewCampaignForm(CampaignForm):
    pack = forms.CharField(error_messages={"required": NO_PACK})


@dataclass(frozen=True)
class Offer:
    """A pack that the form lists."""

    # A built-in pack's id, or the number of a stored version.
    value: str
    name: str
    text: str
    credit: str = ""
    own: bool = False


def _offers(user: User, chosen: int | None) -> list[Offer]:
    """The latest version of each of the user's own packs and the `chosen` version, and then the built-in packs."""
    own = PackVersion.objects.filter(owner=user, builtin=False)
    newer = own.filter(slug=OuterRef("slug"), number__gt=OuterRef("number"))
    offers = []
    for version in own.filter(~Exists(newer) | Q(pk=chosen)).defer("data").order_by("-created_at"):
        offers.append(Offer(value=str(version.pk), name=version.name, text=f"Version {version.number}", own=True))
    fullest_first = sorted(builtin_packs(), key=lambda pack: (-len(pack.moves), pack.id))
    for pack in fullest_first:
        source_title = _END_OF_TITLE.split(pack.credit)[0]
        offers.append(Offer(value=pack.id, name=pack.name, text=pack.text, credit=source_title))
    return offers


def _version(user: User, value: str) -> PackVersion:
    if value in builtin_ids():
        return builtin_version(value)
    version = PackVersion.objects.filter(Q(owner=user) | Q(builtin=True), pk=number_in(value) or 0).first()
    if version is None:
        raise Refusal(NO_PACK, field="pack")
    return version


def _preselected(value: str) -> str:
    """A link may name a built-in pack by a stored version, but the form lists such a pack by its id."""
    builtin_id = PackVersion.objects.filter(builtin=True, pk=number_in(value) or 0).values_list("slug", flat=True)
    return builtin_id.first() or value


@login_required
def campaign_new(request: HttpRequest) -> HttpResponse:
    user = signed_in(request)
    form = NewCampaignForm(sent_data(request), initial={"pack": _preselected(request.GET.get("pack", ""))})
    if form.is_valid():
        with refusals_on(form):
            given = form.cleaned_data
            version = _version(user, given["pack"])
            member = create_campaign(user=user, name=given["name"], blurb=given["blurb"], pack_version=version)
            messages.success(request, f"{member.campaign.name} is ready. Next, invite your players.")
            return redirect("members", member.campaign_id)
    context = {"form": form, "offers": _offers(user, number_in(form["pack"].value()))}
    return render(request, "campaign/campaign_new.html", context, status=status_for(form))
