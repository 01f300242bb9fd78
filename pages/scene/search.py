"""The one search: of posts, and of all that `finders` finds."""

from functools import lru_cache
from operator import itemgetter
from typing import Any

from django.db.models import Exists, F, OuterRef, Q, QuerySet, Value
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.utils.safestring import SafeString
from django.views.decorators.http import require_safe

from archives.models import ImportedSpeaker
from campaigns.access import door, visible_personas
from campaigns.compiled import compiled
from campaigns.models import EventKind, Member
from campaigns.packs import pack_of
from moves.access import visible_rolls
from moves.cards import card_views
from moves.models import Roll
from pages.common import campaign_view, number_in, viewing_as
from pages.scene.finders.kinds import TITLES, find_kinds
from rulebook.errors import Refusal
from threads.access import visible_posts, visible_threads
from threads.models import ThreadKind
from threads.search import PAGE_SIZE, search
from threads.search_query import read_query

# In the menu of speakers, a character is a number, and a member is this and a number.
_BY = "by-"
# A name from an old site is this and the name. Only a post that came in with no character is signed with one.
_SIGNED = "signed-"
_IS_SIGNED = Q(event__kind__in=(EventKind.OLD_POST, EventKind.UNDATED_POST), persona=None)
_POSTS = "posts"
_POSTS_BESIDE_OTHER_KINDS = 10


@lru_cache(maxsize=128)
def _options(choices: tuple[tuple[object, str], ...], chosen: object) -> SafeString:
    """The options of a menu. A long campaign has hundreds, and they seldom change."""
    return render_to_string("scene/_options.html", {"choices": choices, "chosen": chosen})


@compiled
def _names(member: Member) -> QuerySet[Any, tuple[int, str, bool, bool]]:
    """The characters, and the members who have written something that this one can read."""
    characters = visible_personas(member).annotate(is_member=Value(False), moved_in=Value(False))
    has_written = Exists(visible_posts(member).filter(author=OuterRef("pk")).exclude(event__kind=EventKind.PAGE))
    moved_in = Exists(ImportedSpeaker.objects.filter(seat=OuterRef("pk")))
    writers = Member.objects.filter(has_written, campaign_id=member.campaign_id)
    marked = writers.annotate(is_member=Value(True), moved_in=moved_in)
    columns = ("pk", "name", "is_member", "moved_in")
    return characters.values_list(*columns).union(marked.values_list(*columns), all=True).order_by("name")


def _old_names(member: Member, author_ids: list[int]) -> list[str]:
    """The names on these members' imported posts, other than the ones that they go by now."""
    posts = visible_posts(member).filter(_IS_SIGNED, author__in=author_ids, deleted=False)
    renamed = posts.exclude(event__note__in=("", F("author__name")))
    return list(renamed.values_list("event__note", flat=True).order_by("event__note").distinct())


def _speaker_options(member: Member, chosen: str) -> dict[str, SafeString]:
    rows = _names(member)
    characters = tuple((str(pk), name) for pk, name, is_member, _ in rows if not is_member)
    writers = tuple((f"{_BY}{pk}", name) for pk, name, is_member, _ in rows if is_member)
    old_names = _old_names(member, [pk for pk, _, _, moved_in in rows if moved_in])
    characters += tuple((_SIGNED + name, f"{name} (imported)") for name in old_names)
    return {"personas": _options(characters, chosen), "writers": _options(writers, chosen)}


@compiled
def _threads(member: Member) -> QuerySet[Any, tuple[int, str]]:
    return visible_threads(member).exclude(kind=ThreadKind.REFERENCE).order_by("title").values_list("pk", "title")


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
    speaker = _typed(request, "character")
    persona_id = number_in(speaker)
    author_id = number_in(speaker.removeprefix(_BY)) if speaker.startswith(_BY) else None
    old_name = speaker.removeprefix(_SIGNED) if speaker.startswith(_SIGNED) else ""
    thread_id = number_in(request.GET.get("thread"))
    is_narrowed = bool(move_id or persona_id or author_id or old_name or thread_id)
    before = number_in(request.GET.get("before"))
    only = request.GET.get("only", "")
    context: dict[str, Any] = {"member": member, "words": words}
    # The menus can have a thousand options between them, so a plain search for words leaves them out.
    if is_narrowed or not words or only == _POSTS:
        context |= _speaker_options(member, speaker)
        context["threads"] = _options(tuple(_threads(member)), thread_id)
        context["moves"] = _options(tuple(_moves(member)), move_id)
        context["has_menus"] = True
    if not (words or is_narrowed):
        return render(request, "scene/search.html", context)
    where = Q(author_id=author_id) if author_id else Q()
    if old_name:
        where &= _IS_SIGNED & Q(event__note=old_name)
    if move_id:
        where &= Q(Exists(Roll.objects.filter(door(member), post=OuterRef("pk"), move_id=move_id)))
    try:
        query = read_query(words)
    except Refusal as refusal:
        return render(request, "scene/search.html", context | {"error": refusal.message}, status=422)
    context["searched"] = True
    with_personal = not viewing_as(request)
    if only in TITLES:
        start = number_in(request.GET.get("start")) or 0
        kinds = find_kinds(member, query, only=only, start=start, with_personal=with_personal)
        return render(request, "scene/search.html", context | {"kinds": kinds, "only": only})
    if not (is_narrowed or before or only == _POSTS):
        context["kinds"] = find_kinds(member, query, with_personal=with_personal)
    size = _POSTS_BESIDE_OTHER_KINDS if context.get("kinds") else PAGE_SIZE
    # The text of a page is found as a page, with no author or time.
    results = search(
        member,
        words,
        persona_id=persona_id,
        thread_id=thread_id,
        where=where,
        before=before,
        size=size,
        with_pages=False,
    )
    summaries = _card_summaries(member, [hit.view.id for hit in results.hits], move_id)
    hits = [(hit, summaries.get(hit.view.id)) for hit in results.hits]
    return render(request, "scene/search.html", context | {"results": results, "hits": hits})


def _card_summaries(member: Member, post_ids: list[int], move_id: str) -> dict[int | None, str]:
    """By post, how the move that was searched for went."""
    if not move_id:
        return {}
    rolls = visible_rolls(member).filter(post_id__in=post_ids, move_id=move_id)
    return {card.post_id: card.summary for card in card_views(member, list(rolls), with_prompts=False)}
