"""The GM's forms and buttons for clocks and notes on threats."""

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST

from campaigns.models import Member
from characters.threats import access_threat, threats_for
from pages.common import gm_view, is_htmx, number_in, refusals_as_messages, refusals_on
from pages.prose_fields import ProseField, ProseForm
from play import threats
from rulebook.errors import Refusal

_CLOCK_SIZES = [(segments, f"{segments} segments") for segments in range(2, threats.MOST_SEGMENTS + 1)]
SIZES = [(0, "No clock, just a note"), *_CLOCK_SIZES]


class ThreatForm(ProseForm):
    name = forms.CharField(
        max_length=threats.MOST_IN_NAME, help_text="What happens when the clock fills, or who is coming."
    )
    segments = forms.TypedChoiceField(
        label="Clock", choices=SIZES, coerce=int, initial=6, help_text="Six is drawn as a countdown to midnight."
    )
    text = ProseField(label="What the players read", help_text="They see it beside the clock, once you show it.")
    notes = ProseField(label="Your notes", rows=6, help_text="Only GMs ever see these.")
    shown = forms.BooleanField(label="Show it to the players", required=False)


def _to_clocks(member: Member) -> HttpResponse:
    return redirect(reverse("dashboard", args=[member.campaign_id]) + "#clocks")


@gm_view
def edit(request: HttpRequest, member: Member, threat_id: int | None = None) -> HttpResponse:
    threat = None
    initial = {}
    if threat_id is not None:
        threat = access_threat(member, threat_id)
        initial = {
            "name": threat.name,
            "segments": threat.segments,
            "text": threat.text,
            "notes": threat.notes,
            "shown": not threat.hidden,
        }
    form = ThreatForm(request.POST if request.method == "POST" else None, initial=initial)
    if form.is_valid():
        entered = form.cleaned_data
        with refusals_on(form):
            threats.save_threat(
                member=member,
                threat_id=threat_id,
                name=entered["name"],
                segments=entered["segments"],
                text=entered["text"],
                notes=entered["notes"],
                hidden=not entered["shown"],
            )
            return _to_clocks(member)
    return render(request, "desk/threat.html", {"member": member, "form": form, "threat": threat})


@gm_view
@require_POST
def change(request: HttpRequest, member: Member, threat_id: int) -> HttpResponse:
    if not is_htmx(request):
        with refusals_as_messages(request):
            _change(request, member, threat_id)
        return _to_clocks(member)
    problem = ""
    try:
        _change(request, member, threat_id)
    except Refusal as refusal:
        problem = refusal.message
    return render(request, "desk/_clocks.html", {"member": member, "threats": threats_for(member), "problem": problem})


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
