"""A campaign's front page: its threads, and what to do next."""

from django.db.models import Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from campaigns.access import visible_personas
from campaigns.compiled import prepared
from campaigns.models import Member, Persona
from moves.access import prompts_of
from moves.models import Prompt
from moves.prompt_views import prompt_views
from pages.common import campaign_view, viewing_as
from pages.scene.welcome import is_newcomer
from play import character_drafts
from rulebook.engine import tie_questions
from threads.catching_up import is_worth_offering
from threads.groups import alive_among, briefs_for, grouped
from threads.models import ThreadKind
from threads.unread import MOST_COUNTED, list_these

MOST_OWED = 5
MOST_GROUPS = 4


@campaign_view
@require_safe
def front_page(request: HttpRequest, member: Member) -> HttpResponse:
    party = _party(member)
    prompts = prompt_views(member, _worth_showing(member))
    context = {
        "member": member,
        **_threads(member),
        "most_counted": MOST_COUNTED,
        "party": party,
        "party_version": repr([_as_listed(persona) for persona in party]),
        "owed": [prompt for prompt in prompts if not prompt.optional],
        "ties": [prompt for prompt in prompts if prompt.optional],
        "draft": character_drafts.unfinished(member) if member.plays and not viewing_as(request) else None,
        "needs_character": _needs_character(member, party),
        "is_newcomer": is_newcomer(member),
        "needs_players": _needs_players(member),
    }
    return render(request, "scene/front.html", context)


@prepared
def _party(member: Member) -> QuerySet[Persona]:
    player_personas = visible_personas(member).filter(owner__isnull=False, retired_at=None)
    return player_personas.select_related("owner", "character").defer("character__fields").order_by("pk")


def _as_listed(persona: Persona) -> tuple[object, ...]:
    """All that the drawing of its line depends on."""
    sheet = getattr(persona, "character", None)
    face = (persona.campaign_id, persona.pk, persona.name, persona.portrait.name, persona.colour)
    return face, sheet and sheet.pk, persona.shelved_at, persona.owner and persona.owner.name


@prepared
def _worth_showing(member: Member) -> QuerySet[Prompt]:
    prompts = prompts_of([member]).filter(Q(optional=False) | Q(topic=tie_questions.TOPIC))
    return prompts.order_by("optional", "pk")[:MOST_OWED]


def _threads(member: Member) -> dict[str, object]:
    """The threads that are alive, by kind, and the latest of the groups that hold the rest."""
    briefs = briefs_for(member)
    alive_ids = alive_among(briefs)
    alive = list_these(member, alive_ids)
    # Closed scenes go last, unless they are pinned.
    alive.sort(key=lambda listed: listed.thread.closed and not listed.thread.pinned)
    folded = [group for group in grouped(briefs) if any(thread.id not in alive_ids for thread in group.threads)]
    return {
        "scenes": [listed for listed in alive if listed.thread.is_scene],
        "talk": [listed for listed in alive if listed.thread.kind == ThreadKind.TALK],
        "pages": [listed for listed in alive if listed.thread.is_page],
        "can_catch_up": is_worth_offering(alive),
        "has_scenes": any(thread.kind == ThreadKind.SCENE for thread in briefs),
        "groups": folded[:MOST_GROUPS],
        "groups_left_out": len(folded[MOST_GROUPS:]),
        "news_left_out": any(group.has_news for group in folded[MOST_GROUPS:]),
    }


def _needs_character(member: Member, party: list[Persona]) -> bool:
    if member.is_gm or not member.plays:
        return False
    return all(persona.owner_id != member.pk for persona in party)


def _needs_players(member: Member) -> bool:
    if not member.is_gm:
        return False
    others = member.campaign.members.filter(left_at=None).exclude(pk=member.pk)
    return not others.exists()
