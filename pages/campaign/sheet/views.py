"""The sheet's page, and the longer run of its ledger."""

from typing import Any

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_safe

from campaigns.models import Member
from campaigns.packs import pack_of
from characters.access import access_character
from characters.models import Character
from characters.sheet_views import ledger_for, sheet_for
from characters.view_types import SheetView
from moves.access import open_prompts
from moves.prompt_views import prompt_views
from pages.campaign.reference.harm import harm_for
from pages.campaign.reference.moves import move_entry
from pages.campaign.sheet.buttons import GONE, press
from pages.campaign.sheet.layout import Panels, lay_out
from pages.common import back_url, campaign_view, number_in, refusals_as_messages, refusals_on
from threads.access import visible_posts

LATEST = 12
OLDER = 100


@campaign_view
def sheet(request: HttpRequest, member: Member, character_id: int) -> HttpResponse:
    view = sheet_for(member, access_character(member, character_id))
    if request.method != "POST":
        return _page(request, member, view, Panels(member, view, None))
    if not view.can_edit:
        raise Http404
    if "panel" not in request.POST:
        with refusals_as_messages(request):
            press(member, character_id, request.POST)
        return _back(request)
    panels = Panels(member, view, request.POST)
    form = panels.bound
    if form is None:
        messages.error(request, GONE)
        return _back(request)
    if form.is_valid():
        with refusals_on(form):
            form.save()
            return _back(request)
    return _page(request, member, view, panels)


def _back(request: HttpRequest) -> HttpResponse:
    return redirect(back_url(request, request.path))


def _page(request: HttpRequest, member: Member, view: SheetView, panels: Panels) -> HttpResponse:
    pack = pack_of(member.campaign)
    prompts = []
    if view.can_edit:
        asked = open_prompts(member).filter(character=view.character)
        prompts = [prompt for prompt in prompt_views(member, asked) if prompt.can_answer]
    context = {
        "member": member,
        "pack": pack,
        "sheet": view,
        "persona": view.character.persona,
        "layout": lay_out(pack, view),
        "forms": panels.named,
        "gear": list(zip(view.gear, panels.gear, strict=True)),
        "spells": list(zip(view.spells, panels.spells, strict=True)),
        "spends": panels.spends,
        "moves": [(move, move_entry(pack, move)) for move in view.moves],
        "harm_rules": harm_for(pack, view.character.kind),
        "owed": [prompt for prompt in prompts if not prompt.optional],
        "offers": [prompt for prompt in prompts if prompt.optional],
    }
    context |= _ledger(member, view.character, before=None, most=LATEST)
    return render(request, "campaign/sheet/sheet.html", context, status=422 if panels.bound else 200)


def _ledger(member: Member, character: Character, *, before: int | None, most: int) -> dict[str, Any]:
    """Each line comes with the id of the post that it came from, if the member may read that."""
    lines = ledger_for(member, character, before=before, most=most)
    events = {line.post_event_id for line in lines if line.post_event_id}
    posts = dict(visible_posts(member).filter(event_id__in=events).values_list("event_id", "pk"))
    return {"ledger": [(line, posts.get(line.post_event_id or 0)) for line in lines]}


@campaign_view
@require_safe
def ledger(request: HttpRequest, member: Member, character_id: int) -> HttpResponse:
    character = access_character(member, character_id)
    context = _ledger(member, character, before=number_in(request.GET.get("before")), most=OLDER)
    lines = context["ledger"]
    older = None
    if lines:
        last_line, _ = lines[-1]
        # A full page of rows can yield fewer lines, so only an empty look ahead means the end.
        if ledger_for(member, character, before=last_line.id, most=OLDER):
            older = last_line.id
    context |= {"member": member, "character": character, "older": older}
    return render(request, "campaign/sheet/ledger.html", context)
