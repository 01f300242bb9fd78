"""A campaign's front page: its threads, and what to do next."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from campaigns.access import visible_personas
from campaigns.models import Member
from moves.access import prompts_of
from moves.prompt_views import prompt_views
from pages.common import campaign_view
from threads.models import ThreadKind
from threads.unread import MOST_COUNTED, list_threads

MOST_OWED = 5


@campaign_view
@require_safe
def front_page(request: HttpRequest, member: Member) -> HttpResponse:
    listed = list_threads(member)
    current = [one for one in listed if not one.thread.archived]
    scenes = [one for one in current if one.thread.is_scene]
    party = list(
        visible_personas(member).filter(owner__isnull=False, retired_at=None).select_related("owner", "character")
    )
    context = {
        "member": member,
        "scenes": sorted(scenes, key=lambda one: one.thread.closed and not one.thread.pinned),
        "talk": [one for one in current if one.thread.kind == ThreadKind.TALK],
        "pages": [one for one in current if one.thread.is_page],
        "archived": [one for one in listed if one.thread.archived],
        "most_counted": MOST_COUNTED,
        "party": party,
        "owed": prompt_views(member, prompts_of([member]).filter(optional=False)[:MOST_OWED]),
        "needs_character": member.plays and not member.is_gm and all(one.owner_id != member.pk for one in party),
        "needs_players": member.is_gm
        and not member.campaign.members.filter(left_at=None).exclude(pk=member.pk).exists(),
    }
    return render(request, "scene/front.html", context)
