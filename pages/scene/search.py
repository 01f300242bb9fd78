"""Searching a campaign's posts."""

from collections.abc import Iterable
from operator import itemgetter
from typing import Any

from django.db.models import Exists, OuterRef, Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.html import format_html_join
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


def _options(choices: Iterable[tuple[object, str]], chosen: object) -> SafeString:
    rows = ((value, " selected" if value == chosen else "", label) for value, label in choices)
    return format_html_join("", '<option value="{}"{}>{}</option>', rows)


@compiled
def _speakers(member: Member) -> QuerySet[Any, tuple[int, str]]:
    return visible_personas(member).order_by("name").values_list("pk", "name")


@compiled
def _threads(member: Member) -> QuerySet[Any, tuple[int, str]]:
    return visible_threads(member).order_by("title").values_list("pk", "title")


@campaign_view
@require_safe
def search_page(request: HttpRequest, member: Member) -> HttpResponse:
    words, move_id = (request.GET.get(name, "").replace("\0", "").strip() for name in ("words", "move"))
    persona_id, thread_id = number_in(request.GET.get("character")), number_in(request.GET.get("thread"))
    context = {
        "member": member,
        "words": words,
        "personas": _options(_speakers(member), persona_id),
        "threads": _options(_threads(member), thread_id),
        "moves": _options(sorted(((m.id, m.name) for m in pack_of(member.campaign).moves), key=itemgetter(1)), move_id),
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
