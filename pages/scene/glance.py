"""The speaker's sheet at a glance, for the composer: harm, holds and bonuses, and the rest folded under them."""

from typing import Any

from django.db.models import Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from campaigns.access import door
from campaigns.compiled import compiled
from campaigns.models import Member
from characters.models import Change
from characters.near_roster import near_roster
from pages.campaign.reference.chapters import entry_of_move
from pages.common import member_view, number_in
from play.speaker import Speaker


def glance_context(member: Member, persona_id: int) -> dict[str, Any]:
    """A GM who speaks as nobody is shown the party."""
    speaker = Speaker(member, near_roster(member, persona_id=persona_id), persona_id)
    describer = speaker.describer
    glance: dict[str, Any] = {"persona_id": persona_id}
    if speaker.character in describer.known:
        assert speaker.character
        sheet = describer.sheet(speaker.character)
        digest = member.campaign.pack_digest
        glance["sheet"] = sheet
        counters = [section.number for section in sheet.sections if section.number]
        glance["numbers"] = {number.key: number for number in (*sheet.numbers_besides_harm, *counters)}.values()
        glance["moves"] = [entry_of_move(digest, move.id) for move in sheet.moves if move.trigger or move.text]
    elif member.is_gm:
        glance["party"] = [describer.brief(speaker.roster.characters[pc.key]) for pc in speaker.world.party]
    return {"member": member, "glance": glance}


@member_view
@require_safe
def glance(request: HttpRequest, member: Member) -> HttpResponse:
    context = glance_context(member, number_in(request.GET.get("persona")) or 0)
    response = render(request, "scene/_glance.html", context)
    response["Cache-Control"] = "no-store"
    return response


def glance_has_changed(member: Member, persona_id: int, since: int) -> bool:
    """Only a change that the member may know of counts, on a sheet that they are shown."""
    if since >= member.campaign.last_seq or not member.plays or not (persona_id or member.is_gm):
        return False
    return bool(_one_change(member, persona_id or None, since))


@compiled
def _one_change(member: Member, persona_id: int | None, since: int) -> QuerySet[Change, int]:
    sheets = Q(character__kind="pc")
    if persona_id is not None:
        sheets = Q(character__persona_id=persona_id)
    if not member.is_gm:
        sheets &= Q(character__persona__owner_id=member.pk)
    changes = Change.objects.filter(door(member), sheets, event__seq__gt=since)
    return changes.order_by().values_list("pk", flat=True)[:1]
