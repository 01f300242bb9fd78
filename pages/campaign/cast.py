"""The cast list: everyone in the story, and what the whole table shares."""

import secrets
from urllib.parse import urlencode

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST

from campaigns.access import require_gm
from campaigns.models import Member
from campaigns.packs import pack_of
from characters.sheet_views import table_for
from characters.view_types import TableView
from pages.campaign.cast_cards import Cards, cards_for
from pages.campaign.npc_form import ExtraForm, kinds_to_add
from pages.campaign.sheet.buttons import press
from pages.campaign.sheet.opened import opened_in
from pages.campaign.sheet.parts import Parts, Rights
from pages.common import back_url, campaign_view, gm_view, member_view, number_in, refusals_as_messages, refusals_on
from play.sheet_commands import submit_battle_step
from threads.access import visible_threads
from threads.groups import briefs_for
from threads.models import Thread, ThreadKind

_LONGEST_KEY = 40
_MOST_SCENES = 20


@campaign_view
def cast(request: HttpRequest, member: Member) -> HttpResponse:
    if request.method != "POST":
        return _page(request, member)
    require_gm(member)
    form = ExtraForm(request.POST, member)
    if form.is_valid():
        with refusals_on(form):
            character = form.save()
            messages.success(request, f"{character.name} is in the cast.")
            return redirect("cast", member.campaign_id)
    return _page(request, member, form)


def _parts_of(member: Member, table: TableView, sent: QueryDict | None) -> Parts:
    return Parts(member, None, table.sections, sent, can_edit=member.plays)


def _page(
    request: HttpRequest, member: Member, form: ExtraForm | None = None, refused: Parts | None = None
) -> HttpResponse:
    """`form` has come back with an error, and so has a form of the table's sections if they are `refused`."""
    pack = pack_of(member.campaign)
    cards = cards_for(member, request.GET)
    table = cards.describer.table()
    parts = refused or _parts_of(member, table, None)
    if parts.new and "add-section" in request.GET:
        parts.new.starts_open = True
    has_battle_clock = _shows_battle_clock(member, table)
    opened = opened_in(request)
    has_extras = cards.extras or cards.has_more
    if form is None and member.is_gm and ("add" in opened or not has_extras):
        form = ExtraForm(None, member)
    cast_url = reverse("cast", args=[member.campaign_id])
    context = {
        "member": member,
        "pack": pack,
        "form": form,
        "kinds_to_add": kinds_to_add(pack),
        "cards": cards,
        "cast_url": cast_url,
        "page_url": _address_of(cards, cast_url),
        "table": table,
        "parts": parts,
        "table_rights": Rights(can_edit=member.plays),
        "opened": opened,
        "battle": has_battle_clock,
        "scenes": _scenes_to_fight_in(member) if has_battle_clock and member.is_gm else [],
        "enemies": cards.extras,
        # A second click on a battle's button sends the same key, and posts nothing more.
        "key": secrets.token_hex(12),
    }
    return render(request, "campaign/cast.html", context, status=422 if (form and form.errors) or refused else 200)


def _address_of(cards: Cards, cast_url: str) -> str:
    """Where a button comes back to, so that its card is still there."""
    if cards.page is None:
        return cast_url
    return f"{cast_url}?{urlencode({'name': cards.sought, 'page': cards.page.number})}"


def _scenes_to_fight_in(member: Member) -> list[Thread]:
    """The open ones, with that of the latest post first."""
    scenes = [brief for brief in briefs_for(member) if brief.kind == ThreadKind.SCENE]
    open_scenes = [scene for scene in scenes if not (scene.closed or scene.archived)]
    latest = sorted(open_scenes, key=lambda scene: scene.latest, reverse=True)[:_MOST_SCENES]
    by_id = visible_threads(member).in_bulk([scene.id for scene in latest])
    return [by_id[scene.id] for scene in latest if scene.id in by_id]


def _shows_battle_clock(member: Member, table: TableView) -> bool:
    """Everyone sees a battle that is running. The GM also sees the clock whenever one could be started."""
    if table.battle_tick is not None:
        return True
    clock = pack_of(member.campaign).battle
    if not (clock and member.is_gm):
        return False
    if not clock.rule:
        return True
    return any(rule.on and rule.key == f"rule.{clock.rule}" for rule in table.rules)


@member_view
@require_POST
def table_sheet(request: HttpRequest, member: Member) -> HttpResponse:
    if not member.plays:
        raise Http404
    back = redirect(back_url(request, reverse("cast", args=[member.campaign_id])))
    parts = _parts_of(member, table_for(member), request.POST) if "panel" in request.POST else None
    if parts is None or parts.bound is None:
        with refusals_as_messages(request):
            press(member, None, request.POST)
        return back
    if parts.bound.is_valid():
        with refusals_on(parts.bound):
            parts.bound.save()
            return back
    return _page(request, member, refused=parts)


@gm_view
@require_POST
def battle(request: HttpRequest, member: Member) -> HttpResponse:
    key = "".join(filter(str.isalnum, request.POST.get("key", "")))
    with refusals_as_messages(request):
        post = submit_battle_step(
            member=member,
            thread_id=number_in(request.POST.get("thread")),
            step=request.POST.get("do", ""),
            enemy_id=number_in(request.POST.get("enemy")),
            submission=key[:_LONGEST_KEY],
        )
        if post:
            return redirect("post", member.campaign_id, post.pk)
    return redirect("cast", member.campaign_id)
