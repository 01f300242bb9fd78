"""What someone owes or is offered across their seats, ready to be answered in place."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from django.db.models import Q, QuerySet

from campaigns.compiled import Fixed, prepared
from campaigns.models import Member
from characters.models import Character
from moves.access import prompts_of
from moves.models import Prompt
from moves.prompt_views import PromptView, must_name_someone, prompt_views


class SeatPrompt(NamedTuple):
    """A prompt, with the seat at which the user owes it or is offered it."""

    seat: Member
    prompt: PromptView


class Prompts(NamedTuple):
    owed: list[SeatPrompt]
    ties: list[SeatPrompt]
    offers: list[SeatPrompt]
    has_more: bool


def prompts_for(seats: Sequence[Member], most: int) -> Prompts:
    """What is owed comes first, and the oldest of that. Two queries at most."""
    # One too many, which tells whether there are more.
    rows = _prompts(Fixed(most + 1), *seats)
    seat_in = {seat.campaign_id: seat for seat in seats}
    shown = [(seat_in[row.campaign_id], row) for row in rows[:most]]
    characters = _nameable({seat for seat, row in shown if must_name_someone(seat, row)})
    prompts = Prompts(owed=[], ties=[], offers=[], has_more=len(rows) > most)
    for seat, row in shown:
        [view] = prompt_views(seat, [row], characters[seat.campaign_id])
        if not view.optional:
            prompts.owed.append(SeatPrompt(seat, view))
        elif view.is_about_ties:
            prompts.ties.append(SeatPrompt(seat, view))
        else:
            prompts.offers.append(SeatPrompt(seat, view))
    return prompts


@prepared
def _prompts(limit: Fixed, *seats: Member) -> QuerySet[Prompt]:
    return prompts_of(seats).order_by("optional", "pk")[:limit]


def _nameable(seats: set[Member]) -> dict[int, list[Character]]:
    """By campaign id, the characters whom a prompt might ask these seats to name."""
    by_campaign = defaultdict(list)
    for character in _characters(*sorted(seats, key=lambda seat: seat.role)):
        by_campaign[character.campaign_id].append(character)
    return by_campaign


@prepared
def _characters(*seats: Member) -> QuerySet[Character]:
    # This matches nothing, where an empty Q() would match every character.
    known = Q(pk__in=[])
    for seat in seats:
        visible = Q(campaign_id=seat.campaign_id)
        if not seat.is_gm:
            visible &= Q(persona__hidden=False)
        known |= visible
    rows = Character.objects.filter(known, persona__isnull=False, persona__retired_at=None)
    return rows.select_related("persona").only("campaign", "key", "kind", "persona__name").order_by("pk")
