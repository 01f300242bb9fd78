"""The site's front door: my campaigns and what is unread in them, or a welcome for a visitor."""

from collections import defaultdict
from typing import NamedTuple

from django.conf import settings
from django.db.models import OuterRef, QuerySet, Subquery
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from accounts.models import User
from campaigns.access import memberships
from campaigns.compiled import prepared
from campaigns.models import Member, Pitch
from campaigns.pitches import open_pitches
from characters.models import Character
from notifications.inbox import posts_that_ask
from pages.desk.absence import away_words
from play.models import CharacterDraft
from threads.catching_up import is_worth_offering
from threads.unread import unread_threads

THREADS_SHOWN = 30
PITCHES_SHOWN = 6
# No user has this id.
NOBODY = 0


class JoinedCampaign(NamedTuple):
    """A line in the list of the user's campaigns."""

    seat: Member
    characters: list[Character]
    away: str
    can_catch_up: bool = False


@require_safe
def home(request: HttpRequest) -> HttpResponse:
    if not isinstance(request.user, User):
        return render(request, "desk/welcome.html", {"signup_open": settings.OPEN_SIGNUP, "pitches": _pitches(NOBODY)})
    seats = _seats(request.user.pk)
    # In order of role, so that people with the same mix of seats share their SQL.
    by_role = sorted(seats, key=lambda seat: seat.role)
    characters = defaultdict(list)
    for character in _own_characters([seat.pk for seat in seats]):
        characters[character.campaign_id].append(character)
    unread = unread_threads(seats)
    games = []
    for seat in seats:
        unread_here = [listed for listed in unread if listed.thread.campaign_id == seat.campaign_id]
        games.append(
            JoinedCampaign(seat, characters[seat.campaign_id], away_words(seat), is_worth_offering(unread_here))
        )
    context = {
        "owed": len(posts_that_ask(by_role)),
        "pitches": _pitches(request.user.pk),
        "unread": unread[:THREADS_SHOWN],
        "unread_left_out": len(unread[THREADS_SHOWN:]),
        "games": games,
    }
    return render(request, "desk/home.html", context)


@prepared
def _pitches(user_id: int) -> QuerySet[Pitch]:
    """The latest, but for the user's own games."""
    own_games = memberships(User(pk=user_id)).values("campaign_id")
    return open_pitches().exclude(campaign_id__in=own_games)[:PITCHES_SHOWN]


@prepared
def _seats(user_id: int) -> QuerySet[Member]:
    """Each has the `draft_step` at which a half-made character goes on, or None."""
    drafts = CharacterDraft.objects.filter(member=OuterRef("pk"), made=None)
    seats = memberships(User(pk=user_id)).annotate(draft_step=Subquery(drafts.values("step")))
    return seats.order_by("campaign__name", "pk")


@prepared
def _own_characters(member_ids: list[int]) -> QuerySet[Character]:
    rows = Character.objects.filter(persona__owner_id__in=member_ids, persona__hidden=False, persona__retired_at=None)
    return rows.select_related("persona").defer("fields").order_by("pk")
