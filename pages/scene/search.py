"""Searching a campaign's posts."""

from django.db.models import Exists, OuterRef, Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from campaigns.access import door, visible_personas
from campaigns.models import Member
from campaigns.packs import pack_of
from moves.access import visible_rolls
from moves.cards import card_views
from moves.models import Roll
from pages.common import campaign_view, number_in
from rulebook.errors import Refusal
from threads.access import visible_threads
from threads.search import search


@campaign_view
@require_safe
def search_page(request: HttpRequest, member: Member) -> HttpResponse:
    words, move_id = (request.GET.get(name, "").replace("\0", "").strip() for name in ("words", "move"))
    persona_id, thread_id = number_in(request.GET.get("character")), number_in(request.GET.get("thread"))
    context = {
        "member": member,
        "asked": {"words": words, "move": move_id, "character": persona_id, "thread": thread_id},
        "personas": visible_personas(member).order_by("name").values_list("pk", "name"),
        "threads": visible_threads(member).order_by("title").values_list("pk", "title"),
        "moves": sorted((move.name, move.id) for move in pack_of(member.campaign).moves),
    }
    if not (words or move_id or persona_id or thread_id):
        return render(request, "scene/search.html", context)
    made = Q(Exists(Roll.objects.filter(door(member), post=OuterRef("pk"), move_id=move_id))) if move_id else None
    before = number_in(request.GET.get("before"))
    try:
        results = search(member, words, persona_id=persona_id, thread_id=thread_id, where=made, before=before)
    except Refusal as refusal:
        return render(request, "scene/search.html", context | {"error": refusal.message}, status=422)
    sentences: dict[int | None, str] = {}
    if move_id:
        rolls = visible_rolls(member).filter(post_id__in=[hit.view.id for hit in results.hits], move_id=move_id)
        sentences = {card.post_id: card.sentence for card in card_views(member, list(rolls), with_prompts=False)}
    hits = [(hit, sentences.get(hit.view.id)) for hit in results.hits]
    return render(request, "scene/search.html", context | {"results": results, "hits": hits})
