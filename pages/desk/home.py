"""The site's front door: what I owe, what is unread and my campaigns, or a welcome for a visitor."""

from collections import defaultdict
from typing import NamedTuple

from django.conf import settings
from django.core.cache import caches
from django.core.cache.utils import make_template_fragment_key
from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from accounts.models import User
from campaigns.access import memberships
from campaigns.models import Member
from characters.models import Character
from moves.access import prompts_of
from moves.asking import PromptView, prompt_views
from moves.models import Prompt
from pages.desk.absence import away_words
from threads.models import ReadMark
from threads.unread import Listed, unread_threads

SHOWN = 6
MOST_SHOWN = 100
KEEP_SECONDS = 600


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
    seats = list(memberships(request.user).order_by("campaign__name", "pk"))
    whole = "all" in request.GET
    most = MOST_SHOWN if whole else SHOWN
    rows = list(prompts_of(seats).order_by("optional", "pk")[: most + 1])
    known = _known_characters(seats, rows)
    by_campaign = {seat.campaign_id: seat for seat in seats}
    listed = [
        Owed(seat, prompt_views(seat, [row], known[seat.campaign_id])[0])
        for row in rows[:most]
        for seat in [by_campaign[row.campaign_id]]
    ]
    unread = _unread(seats)
    games = [Game(seat, _played_by(seat, known[seat.campaign_id]), away_words(seat)) for seat in seats]
    context = {
        "owed": [one for one in listed if not one.prompt.optional],
        "offers": [one for one in listed if one.prompt.optional],
        "has_more": len(rows) > most and not whole,
        "unread": unread,
        "games": games,
    }
    return render(request, "desk/home.html", context)


def _unread(seats: list[Member]) -> list[Listed]:
    """Counting is the page's dearest query, so it is done again only after an event or a visit to a thread."""
    # Marks only move forward, so any visit changes their sum.
    read = sum(ReadMark.objects.filter(member_id__in=[seat.pk for seat in seats]).values_list("seq", flat=True))
    state = [read, *((seat.pk, seat.role, seat.campaign.name, seat.campaign.last_seq) for seat in seats)]
    key = make_template_fragment_key("unread", state)
    return caches["template_fragments"].get_or_set(key, lambda: unread_threads(seats), KEEP_SECONDS) or []


def _known_characters(seats: list[Member], prompts: list[Prompt]) -> dict[int, list[Character]]:
    """By campaign, in one query: the user's own, and where something is owed all that it might ask them to name."""
    asking = {prompt.campaign_id for prompt in prompts}
    running = [seat.campaign_id for seat in seats if seat.is_gm]
    rows = Character.objects.filter(
        Q(persona__owner_id__in=[seat.pk for seat in seats]) | Q(campaign_id__in=asking),
        Q(persona__hidden=False) | Q(campaign_id__in=running),
        campaign_id__in=[seat.campaign_id for seat in seats],
        persona__isnull=False,
        persona__retired_at=None,
    )
    known = defaultdict(list)
    for character in rows.select_related("persona").defer("fields").order_by("pk"):
        known[character.campaign_id].append(character)
    return known


def _played_by(seat: Member, characters: list[Character]) -> list[Character]:
    return [one for one in characters if one.persona and one.persona.owner_id == seat.pk]
