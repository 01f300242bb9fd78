"""The sheet's page, and its ledger."""

from typing import Any

from django.contrib import messages
from django.db.models import QuerySet
from django.http import Http404, HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.views.decorators.http import require_safe

from campaigns.compiled import prepared
from campaigns.models import Member
from campaigns.packs import pack_of
from characters.access import access_character
from characters.gear_picks import open_gear_choices
from characters.ledger import Roster
from characters.models import Character
from characters.page_rosters import roster_around
from characters.sheet_views import ledger_for
from characters.view_builder import Describer
from characters.view_types import SheetView
from moves.access import open_prompts
from moves.models import Prompt
from moves.prompt_views import prompt_views
from pages.campaign.reference.harm import harm_for
from pages.campaign.sheet.buttons import GONE, press
from pages.campaign.sheet.layout import Layout, Panels, lay_out, ties_to_draw
from pages.campaign.sheet.moves import moves_of
from pages.campaign.sheet.opened import opened_in
from pages.campaign.sheet.parts import Parts
from pages.campaign.sheet.tallies import uses_of
from pages.common import back_url, campaign_view, number_in, refusals_as_messages, refusals_on
from pages.scene.links import thread_url
from play.move_start import start_move
from threads.access import visible_posts

OLDER = 100
# The ids of two forms and a list.
_NAMING_EVERYONE = {"describe", "correct", "all-ties"}


class _Forms:
    """Those of the sheet itself and those of its sections."""

    def __init__(self, member: Member, view: SheetView, sent: QueryDict | None) -> None:
        self.panels = Panels(member, view, sent)
        self.parts = Parts(
            member, view.id, view.sections, sent, can_edit=view.can_edit, may_be_private=view.private_shown
        )
        self.look = self.parts.look_of(view)
        self.bound = self.panels.bound or self.parts.bound


@campaign_view
def sheet(request: HttpRequest, member: Member, character_id: int) -> HttpResponse:
    character = access_character(member, character_id)
    describer = Describer(member, _roster_for(request, member, character))
    view = describer.sheet(describer.roster.characters[character.key])
    if request.method != "POST":
        return _page(request, describer, view, _Forms(member, view, None))
    if not view.can_edit:
        raise Http404
    if "start" in request.POST:
        return _start_move(request, member, character_id)
    if "panel" not in request.POST:
        with refusals_as_messages(request):
            press(member, character_id, request.POST)
        return _back(request)
    forms = _Forms(member, view, request.POST)
    form = forms.bound
    if form is None:
        messages.error(request, GONE)
        return _back(request)
    if form.is_valid():
        with refusals_on(form):
            form.save()
            return _back(request)
    return _page(request, describer, view, forms)


def _roster_for(request: HttpRequest, member: Member, character: Character) -> Roster:
    """Everyone is read only for what offers them all."""
    wanted = {*opened_in(request), request.POST.get("panel", "")}
    if wanted & _NAMING_EVERYONE:
        return Roster(member.campaign)
    return roster_around(member, [character.pk])


def _start_move(request: HttpRequest, member: Member, character_id: int) -> HttpResponse:
    with refusals_as_messages(request):
        scene = start_move(member=member, character_id=character_id, move_id=request.POST.get("start", ""))
        # drafts.js reads "picked".
        return redirect(f"{thread_url(scene)}?last&picked#composer")
    return _back(request)


def _back(request: HttpRequest) -> HttpResponse:
    return redirect(back_url(request, request.path))


@prepared
def _open_prompts_for(member: Member, character_id: int) -> QuerySet[Prompt]:
    return open_prompts(member).filter(character_id=character_id)


def _page(request: HttpRequest, describer: Describer, view: SheetView, forms: _Forms) -> HttpResponse:
    member = describer.member
    opened = opened_in(request)
    panels = forms.panels
    pack = pack_of(member.campaign)
    prompts = []
    if view.private_shown:
        asked = _open_prompts_for(member, view.id)
        prompts = [prompt for prompt in prompt_views(member, asked) if prompt.can_answer]
    context = {
        "member": member,
        "pack": pack,
        "sheet": view,
        "sheet_url": request.path,
        "page_url": request.path,
        "opened": opened,
        "persona": view.character.persona,
        "layout": lay_out(pack, view),
        "forms": panels.named,
        "parts": forms.parts,
        "look": forms.look,
        "owned": _owned(describer, view),
        "gear": [(item, uses_of(item), form) for item, form in zip(view.gear, panels.gear, strict=True)],
        "gear_choices": open_gear_choices(view.character, view.playbook) if view.can_edit else [],
        "spells": list(zip(view.spells, panels.spells, strict=True)),
        "spends": list(zip(view.holds, panels.spends, strict=True)),
        "moves": moves_of(member, view, with_basic="basic-moves" in opened, roster=describer.roster),
        "ties": ties_to_draw(pack, view, everyone="all-ties" in opened),
        "harm_rules": harm_for(pack, view.character.kind),
        "owed": [prompt for prompt in prompts if not prompt.optional],
        "offers": [prompt for prompt in prompts if prompt.optional],
    }
    return render(request, "campaign/sheet/sheet.html", context, status=422 if forms.bound else 200)


def _owned(describer: Describer, view: SheetView) -> list[Layout]:
    layouts = []
    for character in view.owned:
        owned = describer.brief(character)
        # On its owner's sheet there is no need to say whose it is.
        owned.details = [words for words in owned.details if words.value != f"#{view.character.key}"]
        layouts.append(lay_out(describer.pack, owned))
    return layouts


def _ledger(member: Member, character: Character, *, before: int | None, roster: Roster) -> dict[str, Any]:
    """Each line comes with the id of the post that it came from, if the member may read that."""
    lines = ledger_for(member, character, before=before, most=OLDER, roster=roster)
    events = {line.post_event_id for line in lines if line.post_event_id}
    posts = dict(visible_posts(member).filter(event_id__in=events).values_list("event_id", "pk"))
    return {"ledger": [(line, posts.get(line.post_event_id or 0)) for line in lines]}


@campaign_view
@require_safe
def ledger(request: HttpRequest, member: Member, character_id: int) -> HttpResponse:
    character = access_character(member, character_id)
    roster = Roster(member.campaign)
    context = _ledger(member, character, before=number_in(request.GET.get("before")), roster=roster)
    lines = context["ledger"]
    older = None
    if lines:
        last_line, _ = lines[-1]
        # A full page of rows can yield fewer lines, so only an empty look ahead means the end.
        if ledger_for(member, character, before=last_line.id, most=OLDER, roster=roster):
            older = last_line.id
    context |= {"member": member, "character": character, "older": older}
    return render(request, "campaign/sheet/ledger.html", context)
