"""The roll log."""

from django.db.models import Max
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from campaigns import form_text
from campaigns.models import Member
from characters.access import access_character, visible_characters
from moves.access import visible_rolls
from moves.cards import card_views
from moves.models import RollKind
from pages.campaign.dice_spread import spread_of
from pages.common import campaign_view, number_in

PAGE = 50
# No move's id has a slash.
FREE_DICE = "/roll"


@campaign_view
@require_safe
def roll_log(request: HttpRequest, member: Member) -> HttpResponse:
    every = visible_rolls(member).filter(kind__in=[RollKind.MOVE, RollKind.DICE], total__isnull=False)
    rolls = every
    if character_id := number_in(request.GET.get("character")):
        rolls = rolls.filter(character=access_character(member, character_id))
    if move_id := form_text.line(request.GET.get("move", "")[:80], field="move", most=400):
        rolls = rolls.filter(kind=RollKind.DICE) if move_id == FREE_DICE else rolls.filter(move_id=move_id)
    before = number_in(request.GET.get("before"))
    page = list((rolls.filter(pk__lt=before) if before else rolls).defer("rolled").order_by("-pk")[: PAGE + 1])
    moves = every.exclude(move_id="").values("move_id").annotate(name=Max("title")).values_list("move_id", "name")
    context = {
        "member": member,
        "cards": card_views(member, page[:PAGE], with_prompts=False),
        "older": page[PAGE - 1].pk if len(page) > PAGE else None,
        "spread": spread_of(member, rolls),
        "characters": visible_characters(member).filter(pk__in=every.values("character_id")),
        "moves": [*sorted(moves, key=lambda move: move[1].casefold()), (FREE_DICE, "Free dice")],
        "character_id": character_id,
        "move_id": move_id,
    }
    return render(request, "campaign/roll_log.html", context)
