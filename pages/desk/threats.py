"""The GM's pages and buttons that change threats and fronts."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST

from campaigns.models import Member
from campaigns.packs import pack_of
from characters.fronts import fronts_for
from characters.threats import access_front, access_threat, most_pressing, threats_for, visible_fronts
from pages.common import gm_view, go_back, is_htmx, number_in, refusals_as_messages, refusals_on, sent_data
from pages.desk.threat_form import FrontForm, WholeThreatForm
from play import fronts, threats
from rulebook.errors import Refusal

CLOCKS_ON_THE_DESK = 6


def _to_prep(member: Member, anchor: str = "threats") -> HttpResponse:
    return redirect(f"{reverse('prep', args=[member.campaign_id])}#{anchor}")


@gm_view
def edit(request: HttpRequest, member: Member, threat_id: int | None = None) -> HttpResponse:
    threat = None if threat_id is None else access_threat(member, threat_id)
    form = WholeThreatForm(sent_data(request), member, threat)
    if threat is None:
        form.initial = {key: request.GET.get(key, "") for key in ("kind", "front")}
    if form.is_valid():
        entered = form.cleaned_data
        with refusals_on(form):
            saved = threats.save_threat(
                member=member,
                threat_id=threat_id,
                name=entered["name"],
                segments=entered["segments"],
                text=entered["text"],
                notes=entered["notes"],
                hidden=not entered["shown"],
                prep=form.prep(),
            )
            return _to_prep(member, f"threat-{saved.pk}")
    context = {
        "member": member,
        "form": form,
        "threat": threat,
        "kinds": pack_of(member.campaign).threat_kinds,
        "fronts": visible_fronts(member),
    }
    return render(request, "desk/threat.html", context)


@gm_view
@require_POST
def change(request: HttpRequest, member: Member, threat_id: int) -> HttpResponse:
    """A script is sent the desk's clocks again or, from the prep page, that one threat."""
    if not is_htmx(request):
        with refusals_as_messages(request):
            _change(request, member, threat_id)
        if "remove" in request.POST:
            return _to_prep(member)
        return go_back(request, reverse("dashboard", args=[member.campaign_id]) + "#clocks")
    context: dict[str, object] = {"member": member}
    try:
        _change(request, member, threat_id)
    except Refusal as refusal:
        context["problem"] = refusal.message
    if "whole" in request.POST:
        everything = (whole for front in fronts_for(member) for whole in front.threats)
        context["whole"] = next((whole for whole in everything if whole.view.id == threat_id), None)
        return render(request, "desk/_threat_alone.html", context)
    context["clocks"] = most_pressing(threats_for(member), CLOCKS_ON_THE_DESK, keeping=threat_id)
    return render(request, "desk/_clocks.html", context)


def _change(request: HttpRequest, member: Member, threat_id: int) -> None:
    access_threat(member, threat_id)
    filled = number_in(request.POST.get("filled"))
    if "remove" in request.POST:
        threats.remove_threat(member=member, threat_id=threat_id)
    elif "shown" in request.POST:
        threats.show_threat(member=member, threat_id=threat_id, shown=request.POST["shown"] == "yes")
    elif filled is not None:
        threats.set_clock(member=member, threat_id=threat_id, filled=filled)
    else:
        raise Refusal("Say how many segments are filled.")


@gm_view
def edit_front(request: HttpRequest, member: Member, front_id: int) -> HttpResponse:
    front = access_front(member, front_id)
    if "remove" in request.POST:
        fronts.remove_front(member=member, front_id=front_id)
        return _to_prep(member)
    form = FrontForm(sent_data(request), initial={"name": front.name, "notes": front.notes})
    if form.is_valid():
        with refusals_on(form):
            fronts.save_front(member=member, front_id=front_id, **form.cleaned_data)
            return _to_prep(member, f"front-{front_id}")
    return render(request, "desk/front.html", {"member": member, "form": form, "front": front})
