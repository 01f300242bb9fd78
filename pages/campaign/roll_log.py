"""The roll log."""

from django.db.models import Max, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from campaigns import form_text
from campaigns.models import Member
from characters.access import access_character, visible_characters
from moves.access import visible_rolls
from moves.cards import card_views
from moves.models import Roll, RollKind
from pages.campaign.dice_spread import spread_of
from pages.common import campaign_view, number_in

PAGE = 50
# No move's id has a slash.
FREE_DICE = "/roll"


@campaign_view
@require_safe
def roll_log(request: HttpRequest, member: Member) -> HttpResponse:
    all_rolls = visible_rolls(member).filter(kind__in=[RollKind.MOVE, RollKind.DICE], total__isnull=False)
    rolls = all_rolls
    character_id = number_in(request.GET.get("character"))
    if character_id:
        rolls = rolls.filter(character=access_character(member, character_id))
    move_id = form_text.line(request.GET.get("move", "")[:80], field="move", most=400)
    if move_id == FREE_DICE:
        rolls = rolls.filter(kind=RollKind.DICE)
    elif move_id:
        rolls = rolls.filter(move_id=move_id)
    page, older = _page_of(rolls, before=number_in(request.GET.get("before")))
    character_ids, moves = _choices(all_rolls)
    context = {
        "member": member,
        "cards": card_views(member, page, with_prompts=False),
        "older": older,
        "spread": spread_of(member, rolls),
        "characters": visible_characters(member).filter(pk__in=character_ids),
        "moves": moves,
        "character_id": character_id,
        "move_id": move_id,
    }
    return render(request, "campaign/roll_log.html", context)


def _page_of(rolls: QuerySet[Roll], *, before: int | None) -> tuple[list[Roll], int | None]:
    """The newest rolls before that id, and the `before` of the next page if there is one."""
    if before:
        rolls = rolls.filter(pk__lt=before)
    # The same order as by id, but the database can walk back through the events and stop when it has enough.
    fetched = list(rolls.defer("rolled").order_by("-event__seq")[: PAGE + 1])
    page = fetched[:PAGE]
    if len(fetched) > PAGE:
        return page, page[-1].pk
    return page, None


def _choices(rolls: QuerySet[Roll]) -> tuple[set[int], list[tuple[str, str]]]:
    """For the filters: who has rolled, and the id and name of each move. One pass over the rolls finds both."""
    character_ids = set()
    names: dict[str, str] = {}
    for character_id, move_id, name in rolls.values_list("character_id", "move_id").annotate(name=Max("title")):
        if character_id:
            character_ids.add(character_id)
        if move_id:
            names[move_id] = max(name, names.get(move_id, ""))
    by_name = sorted(names.items(), key=lambda move: move[1].casefold())
    return character_ids, [*by_name, (FREE_DICE, "Free dice")]
