"""Searching a campaign's posts."""

from functools import lru_cache
from operator import itemgetter
from typing import Any

from django.db.models import Exists, OuterRef, Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.utils.safestring import SafeString
from django.views.decorators.http import require_safe

from campaigns.access import door, visible_personas
from campaigns.compiled import compiled
from campaigns.models import Member
from campaigns.packs import pack_of
from moves.access import visible_rolls
from moves.cards import card_views
from moves.models import Roll
from pages.common import campaign_view, number_in
from rulebook.errors import Refusal
from threads.access import visible_threads
from threads.search import search


@lru_cache(maxsize=128)
def _options(choices: tuple[tuple[object, str], ...], chosen: object) -> SafeString:
    """The options of a menu. A long campaign has hundreds, and they seldom change."""
    return render_to_string("scene/_options.html", {"choices": choices, "chosen": chosen})


@compiled
def _speakers(member: Member) -> QuerySet[Any, tuple[int, str]]:
    return visible_personas(member).order_by("name").values_list("pk", "name")


@compiled
def _threads(member: Member) -> QuerySet[Any, tuple[int, str]]:
    return visible_threads(member).order_by("title").values_list("pk", "title")


def _moves(member: Member) -> list[tuple[str, str]]:
    moves = [(move.id, move.name) for move in pack_of(member.campaign).moves]
    return sorted(moves, key=itemgetter(1))


def _typed(request: HttpRequest, name: str) -> str:
    # PostgreSQL refuses text with a NUL in it.
    return request.GET.get(name, "").replace("\0", "").strip()


@campaign_view
@require_safe
def search_page(request: HttpRequest, member: Member) -> HttpResponse:
    words = _typed(request, "words")
    move_id = _typed(request, "move")
    persona_id = number_in(request.GET.get("character"))
    thread_id = number_in(request.GET.get("thread"))
    context = {
        "member": member,
        "words": words,
        "personas": _options(tuple(_speakers(member)), persona_id),
        "threads": _options(tuple(_threads(member)), thread_id),
        "moves": _options(tuple(_moves(member)), move_id),
    }
    if not (words or move_id or persona_id or thread_id):
        return render(request, "scene/search.html", context)
    has_the_move = None
    if move_id:
        has_the_move = Q(Exists(Roll.objects.filter(door(member), post=OuterRef("pk"), move_id=move_id)))
    before = number_in(request.GET.get("before"))
    try:
        results = search(member, words, persona_id=persona_id, thread_id=thread_id, where=has_the_move, before=before)
    except Refusal as refusal:
        return render(request, "scene/search.html", context | {"error": refusal.message}, status=422)
    summaries = _card_summaries(member, [hit.view.id for hit in results.hits], move_id)
    hits = [(hit, summaries.get(hit.view.id)) for hit in results.hits]
    return render(request, "scene/search.html", context | {"results": results, "hits": hits})


def _card_summaries(member: Member, post_ids: list[int], move_id: str) -> dict[int | None, str]:
    """By post, how the move that was searched for went."""
    if not move_id:
        return {}
    rolls = visible_rolls(member).filter(post_id__in=post_ids, move_id=move_id)
    return {card.post_id: card.summary for card in card_views(member, list(rolls), with_prompts=False)}
