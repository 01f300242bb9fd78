"""The cast list: everyone in the story, and what the whole table shares."""

import secrets
from typing import Any

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from accounts.limits import spend
from campaigns.access import require_gm
from campaigns.models import Member
from campaigns.packs import pack_of
from characters.access import access_character
from characters.ledger import Roster
from characters.sheet_views import sheets_for, table_for
from characters.view_types import SheetView, TableView
from pages.campaign.npc_form import ExtraForm
from pages.campaign.sheet.buttons import press
from pages.campaign.sheet.layout import lay_out
from pages.common import campaign_view, gm_view, member_view, number_in, refusals_as_messages, refusals_on
from play.posts import publish
from rulebook.errors import Refusal
from rulebook.names import quoted
from threads.access import visible_threads
from threads.models import ThreadKind

KINDS = ("pc", "npc", "gang", "vehicle", "building")


@campaign_view
def cast(request: HttpRequest, member: Member) -> HttpResponse:
    if request.method == "POST":
        require_gm(member)
    form = ExtraForm(request.POST if request.method == "POST" else None, member)
    if form.is_valid():
        with refusals_on(form):
            messages.success(request, f"{form.save().name} is in the cast.")
            return redirect("cast", member.campaign_id)
    pack, roster = pack_of(member.campaign), Roster(member.campaign)
    everyone, table = sheets_for(member, roster), table_for(member, roster)
    retired = [sheet for sheet in everyone if sheet.character.persona and sheet.character.persona.retired_at]
    gone = {sheet.id for sheet in retired}
    playing = [sheet for sheet in everyone if sheet.id not in gone]
    playing.sort(key=lambda sheet: KINDS.index(sheet.character.kind))
    groups = [
        (title, [lay_out(pack, sheet) for sheet in playing if sheet.character.is_pc == pcs])
        for title, pcs in (("Player characters", True), ("The rest of the world", False))
    ]
    context = {
        "member": member,
        "pack": pack,
        "form": form,
        "groups": [group for group in groups if group[1]],
        "retired": retired,
        "has_extras": any(not sheet.character.is_pc for sheet in playing),
        "table": table,
        "table_rights": {"can_edit": member.plays},
    }
    context |= _battle(member, table, playing)
    return render(request, "campaign/cast.html", context, status=422 if form.errors else 200)


def _battle(member: Member, table: TableView, playing: list[SheetView]) -> dict[str, Any]:
    clock = pack_of(member.campaign).battle
    in_use = clock and (not clock.rule or any(rule.on and rule.key == f"rule.{clock.rule}" for rule in table.rules))
    scenes = visible_threads(member).filter(kind=ThreadKind.SCENE, closed=False, archived=False)
    return {
        "battle": table.battle_tick is not None or (in_use and member.is_gm),
        "scenes": scenes.order_by("-pk"),
        "enemies": [sheet for sheet in playing if not sheet.character.is_pc],
        "key": secrets.token_hex(12),
    }


@member_view
@require_POST
def table_sheet(request: HttpRequest, member: Member) -> HttpResponse:
    if not member.plays:
        raise Http404
    with refusals_as_messages(request):
        press(member, None, request.POST)
    return redirect("cast", member.campaign_id)


@gm_view
@require_POST
def battle(request: HttpRequest, member: Member) -> HttpResponse:
    """Each step of a battle is a post in its scene, where the table sees it and the GM settles its harm."""
    with refusals_as_messages(request):
        step, thread_id = request.POST.get("do"), number_in(request.POST.get("thread"))
        if step not in ("start", "tick", "end") or thread_id is None:
            raise Refusal("Choose a scene, and then start, tick or end the battle.")
        text = f"/battle {step}"
        if step == "start":
            text += f" @{quoted(access_character(member, number_in(request.POST.get('enemy')) or 0).name)}"
        spend("post", request.user)
        key = "".join(filter(str.isalnum, request.POST.get("key", "")))[:40]
        if post := publish(member=member, thread_id=thread_id, text=text, key=key):
            return redirect("post", member.campaign_id, post.pk)
    return redirect("cast", member.campaign_id)
