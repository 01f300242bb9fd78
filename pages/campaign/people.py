"""The table: who is here, in what role, and what they keep out of the story."""

from collections import defaultdict
from typing import Any

from django import forms
from django.conf import settings
from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.views.decorators.http import require_POST, require_safe

from campaigns import invitations, join_requests, seats
from campaigns.access import visible_personas
from campaigns.models import Member, Persona
from campaigns.packs import pack_of
from campaigns.pitches import open_pitch_of
from notifications.addresses import dead_among
from pages.campaign.forms import ROLES, InviteForm, LimitForm, SeatForm
from pages.common import gm_view, member_view, refusals_as_messages, refusals_on, reword
from play import members as actions
from play import safety


def table_page(request: HttpRequest, member: Member, **bound: forms.Form) -> HttpResponse:
    """The list of members. `bound` holds a form that was refused, to show in place of the empty one."""
    campaign = member.campaign
    personas: dict[int | None, list[Persona]] = defaultdict(list)
    for persona in visible_personas(member).filter(retired_at=None, owner__isnull=False).order_by("pk"):
        personas[persona.owner_id].append(persona)
    seated = list(seats.seated(campaign).select_related("user"))
    context: dict[str, Any] = {
        "member": member,
        "people": [(seat, personas[seat.pk]) for seat in seated],
        "today": timezone.localdate(),
        "limits": [
            ("lines", "Lines", "Never in the story.", safety.limits(campaign, "lines")),
            ("veils", "Veils", "May happen, but off stage.", safety.limits(campaign, "veils")),
        ],
        "limit_form": LimitForm(),
        "only_gm": seats.is_only_gm(member),
    }
    if member.is_gm:
        waiting = invitations.open_invitations().filter(campaign=campaign).select_related("seat").order_by("-pk")
        addresses = [seat.user.email for seat in seated if seat.user]
        addresses += [invitation.email for invitation in waiting]
        context |= {
            "roles": ROLES,
            "invitations": waiting,
            "dead_addresses": dead_among(addresses),
            "requests": join_requests.waiting_requests(campaign),
            "pitch": open_pitch_of(campaign),
            "site_url": settings.SITE_URL,
            "site_is_local": settings.SITE_IS_LOCAL,
            "invite_form": InviteForm(),
            "seat_form": SeatForm(),
        }
    context |= bound
    if member.is_gm:
        reword(context["invite_form"], campaign, choices_of="role")
    status = 422 if bound else 200
    return render(request, "campaign/members.html", context, status=status)


@member_view
@require_safe
def members(request: HttpRequest, member: Member) -> HttpResponse:
    return table_page(request, member)


@gm_view
@require_POST
def change_member(request: HttpRequest, member: Member, seat: int) -> HttpResponse:
    with refusals_as_messages(request):
        match request.POST.get("action"):
            case "remove":
                other = actions.remove_member(member=member, seat=seat)
                messages.success(request, f"{other.name} is no longer at the table. Their posts stay.")
                if other.pk == member.pk:
                    return redirect("home")
            case "hand-over":
                other = actions.hand_over(member=member, seat=seat)
                messages.success(request, f"{other.name} now runs this campaign, and you are a player.")
            case role:
                other = actions.change_role(member=member, seat=seat, role=role or "")
                role_name = "GM" if other.is_gm else other.role
                a_role = pack_of(member.campaign).worded(f"a {role_name}")
                messages.success(request, f"{other.name} is now {a_role}.")
    return redirect("members", member.campaign_id)


@member_view
@require_POST
def leave(request: HttpRequest, member: Member) -> HttpResponse:
    with refusals_as_messages(request):
        actions.leave(member=member)
        messages.success(request, f"You have left {member.campaign.name}. Your posts stay.")
        return redirect("home")
    return redirect("members", member.campaign_id)


@gm_view
@require_POST
def keep_seat(request: HttpRequest, member: Member) -> HttpResponse:
    form = SeatForm(request.POST)
    if form.is_valid():
        with refusals_on(form):
            seat = actions.keep_seat(member=member, name=form.cleaned_data["name"])
            messages.success(request, f"A seat is kept for {seat.name}. Make their character, then invite them to it.")
            return redirect("members", member.campaign_id)
    return table_page(request, member, seat_form=form)


@member_view
@require_POST
def limits(request: HttpRequest, member: Member) -> HttpResponse:
    if not member.plays:
        raise Http404
    form = LimitForm(request.POST)
    if form.is_valid():
        with refusals_on(form):
            if "remove" in request.POST:
                safety.remove_limit(member=member, **form.cleaned_data)
            else:
                safety.add_limit(member=member, **form.cleaned_data)
            return redirect("members", member.campaign_id)
    return table_page(request, member, limit_form=form)
