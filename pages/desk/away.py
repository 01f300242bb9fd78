"""The page on which someone tells their campaigns that they will be away, or are back."""

from typing import Any

from django import forms
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone

from accounts.models import User
from campaigns.access import memberships
from campaigns.models import Member
from pages.common import refusals_on
from pages.desk.absence import away_words
from play.turns import set_away


class AwayForm(forms.Form):
    start = forms.DateField(label="First day away", widget=forms.DateInput({"type": "date"}, "%Y-%m-%d"))
    until = forms.DateField(label="Last day away", widget=forms.DateInput({"type": "date"}, "%Y-%m-%d"))
    campaigns = forms.TypedMultipleChoiceField(
        label="Tell these tables",
        coerce=int,
        widget=forms.CheckboxSelectMultiple,
        error_messages={"required": "Tick at least one campaign."},
    )

    def __init__(self, data: Any, seats: list[Member]) -> None:
        campaign_ids = [seat.campaign_id for seat in seats]
        super().__init__(data, initial={"start": timezone.localdate(), "campaigns": campaign_ids})
        campaigns = self.fields["campaigns"]
        assert isinstance(campaigns, forms.ChoiceField)
        campaigns.choices = [(seat.campaign_id, seat.campaign.name) for seat in seats]


@login_required
def away(request: HttpRequest) -> HttpResponse:
    assert isinstance(request.user, User)
    seats = [seat for seat in memberships(request.user).order_by("campaign__name") if seat.plays]
    if request.method == "POST" and "back" in request.POST:
        _come_back(request, seats)
        return redirect("away")
    form = AwayForm(request.POST if request.method == "POST" else None, seats)
    if form.is_valid():
        entered = form.cleaned_data
        with refusals_on(form):
            for seat in seats:
                if seat.campaign_id in entered["campaigns"]:
                    set_away(member=seat, start=entered["start"], until=entered["until"])
            messages.success(request, "Your tables can see that you are away. No reminders will come meanwhile.")
            return redirect("home")
    return render(request, "desk/away.html", {"form": form, "seats": seats, "absences": _absences(seats)})


def _come_back(request: HttpRequest, seats: list[Member]) -> None:
    """End the absence from the campaign whose button was pressed."""
    for seat in seats:
        if str(seat.campaign_id) == request.POST["back"]:
            set_away(member=seat, start=None, until=None)
            messages.success(request, f"You are no longer away from {seat.campaign.name}.")


def _absences(seats: list[Member]) -> list[tuple[Member, str]]:
    absences = []
    for seat in seats:
        words = away_words(seat)
        if words:
            absences.append((seat, words))
    return absences
