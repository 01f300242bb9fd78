"""Telling one's tables of an absence."""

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
        ids = [seat.campaign_id for seat in seats]
        super().__init__(data, initial={"start": timezone.localdate(), "campaigns": ids})
        self.fields["campaigns"].choices = [(seat.campaign_id, seat.campaign.name) for seat in seats]  # type: ignore[attr-defined]


@login_required
def away(request: HttpRequest) -> HttpResponse:
    assert isinstance(request.user, User)
    seats = [seat for seat in memberships(request.user).order_by("campaign__name") if seat.plays]
    if request.method == "POST" and "back" in request.POST:
        for seat in seats:
            if str(seat.campaign_id) == request.POST["back"]:
                set_away(member=seat, start=None, until=None)
                messages.success(request, f"You are no longer away from {seat.campaign.name}.")
        return redirect("away")
    form = AwayForm(request.POST if request.method == "POST" else None, seats)
    if form.is_valid():
        dates = form.cleaned_data
        with refusals_on(form):
            for seat in seats:
                if seat.campaign_id in dates["campaigns"]:
                    set_away(member=seat, start=dates["start"], until=dates["until"])
            messages.success(request, "Your tables can see that you are away. No reminders will come meanwhile.")
            return redirect("home")
    absences = [(seat, words) for seat in seats if (words := away_words(seat))]
    return render(request, "desk/away.html", {"form": form, "seats": seats, "absences": absences})
