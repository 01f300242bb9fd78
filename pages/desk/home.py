"""The site's front door: what I owe, what is unread and my campaigns, or a welcome for a visitor."""

from collections import defaultdict
from typing import NamedTuple

from django.conf import settings
from django.db.models import Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from accounts.models import User
from campaigns.access import memberships
from campaigns.compiled import Fixed, compiled
from campaigns.models import Member
from characters.models import Character
from moves.access import prompts_of
from moves.models import Prompt
from moves.prompt_views import PromptView, prompt_views
from pages.desk.absence import away_words
from threads.unread import unread_threads

SHOWN = 6
MOST_SHOWN = 100


class Owed(NamedTuple):
    seat: Member
    prompt: PromptView


class Game(NamedTuple):
    seat: Member
    characters: list[Character]
    away: str


@require_safe
def home(request: HttpRequest) -> HttpResponse:
    if not isinstance(request.user, User):
        return render(request, "desk/welcome.html", {"signup_open": settings.OPEN_SIGNUP})
    seats = _seats(request.user.pk)
    # In order of role, so that people with the same mix of seats share their SQL.
    by_role = sorted(seats, key=lambda seat: seat.role)
    whole = "all" in request.GET
    most = MOST_SHOWN if whole else SHOWN
    rows = _owed(Fixed(most + 1), *by_role)
    known = _known_characters(by_role, rows)
    by_campaign = {seat.campaign_id: seat for seat in seats}
    listed = [
        Owed(seat, prompt_views(seat, [row], known[seat.campaign_id])[0])
        for row in rows[:most]
        for seat in [by_campaign[row.campaign_id]]
    ]
    unread = unread_threads(seats)
    games = [Game(seat, _played_by(seat, known[seat.campaign_id]), away_words(seat)) for seat in seats]
    context = {
        "owed": [one for one in listed if not one.prompt.optional],
        "offers": [one for one in listed if one.prompt.optional],
        "has_more": len(rows) > most and not whole,
        "unread": unread,
        "games": games,
    }
    return render(request, "desk/home.html", context)


@compiled
def _owed(most: Fixed, *seats: Member) -> QuerySet[Prompt]:
    return prompts_of(seats).order_by("optional", "pk")[:most]


@compiled
def _seats(user_id: int) -> QuerySet[Member]:
    return memberships(User(pk=user_id)).order_by("campaign__name", "pk")


@compiled
def _characters(asking: list[int], *seats: Member) -> QuerySet[Character]:
    wanted = Q(pk__in=[])
    for seat in seats:
        known = Q(campaign_id=seat.campaign_id) & (Q() if seat.is_gm else Q(persona__hidden=False))
        wanted |= known & (Q(persona__owner_id=seat.pk) | Q(campaign_id__in=asking))
    rows = Character.objects.filter(wanted, persona__isnull=False, persona__retired_at=None)
    return rows.select_related("persona").defer("fields").order_by("pk")


def _known_characters(seats: list[Member], prompts: list[Prompt]) -> dict[int, list[Character]]:
    """By campaign, in one query: the user's own, and where something is owed all that it might ask them to name."""
    known = defaultdict(list)
    for character in _characters(list({prompt.campaign_id for prompt in prompts}), *seats):
        known[character.campaign_id].append(character)
    return known


def _played_by(seat: Member, characters: list[Character]) -> list[Character]:
    return [one for one in characters if one.persona and one.persona.owner_id == seat.pk]
