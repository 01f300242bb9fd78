"""The composer's buttons. With htmx only what changed is sent back, so the text being written is never replaced."""

from collections import defaultdict
from contextlib import suppress
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.template.loader import render_to_string
from django.utils.html import format_html
from django.views.decorators.http import require_POST

from accounts.limits import spend
from campaigns.models import Member
from campaigns.packs import pack_of
from moves.cards import CardView, cards_for
from moves.models import RollKind
from pages.common import is_htmx, member_view
from pages.scene import picker
from pages.scene.composer import Writing, composer_context, from_form
from pages.scene.links import place_of, thread_url
from pages.scene.pictures import take_picture
from pages.scene.responses import plain_refusal, played
from pages.scene.stage import Stage
from pages.scene.thread_page import render_thread
from play import posts, sheets
from play.characters import create_character
from rulebook.errors import Refusal
from threads.access import access_thread, visible_posts
from threads.drafts import discard_draft, save_draft
from threads.live import touched_since
from threads.markup import fill
from threads.markup.markers import slots_in
from threads.pagination import get_page
from threads.post_store import find_submission
from threads.post_views import show_posts

MOST_CROSSED = 5


@member_view
def compose(request: HttpRequest, member: Member, thread_id: int) -> HttpResponse:
    stage, writing = Stage(member, access_thread(member, thread_id)), from_form(request.POST)
    if request.method != "POST":
        # A refused post is shown at this address, so signing in again can lead back to it.
        return redirect(f"{thread_url(stage.thread)}?last#composer")
    do = request.POST.get("do", "post")
    try:
        if do == "npc":
            return _new_npc(request, stage, writing)
        if do == "picture":
            writing.text = f"{writing.text.rstrip()}\n\n{take_picture(request, member)}\n\n".lstrip()
        elif do == "insert":
            writing.text, writing.move = f"{_whole_text(stage, writing)}\n\n", {}
        elif do == "preview":
            return _again(request, stage, writing, _preview(stage, writing))
        elif do != "picker":
            return _post(request, stage, writing)
    except Refusal as refusal:
        return _again(request, stage, writing, {"error": refusal.message}, 422)
    opened = picker.picker_context(stage, writing.persona_id, writing.move) if do == "picker" else {}
    return _again(request, stage, writing, opened)


def _whole_text(stage: Stage, writing: Writing) -> str:
    if not writing.move:
        return writing.text
    return f"{writing.text.rstrip()}\n\n{picker.command(stage, writing.persona_id, writing.move)}".lstrip("\n")


def _post(request: HttpRequest, stage: Stage, writing: Writing) -> HttpResponse:
    member, thread = stage.member, stage.thread
    spend("post", request.user)
    try:
        text = _whole_text(stage, writing)
    except Refusal:
        # The first click of two may have spent the hold that the picker names.
        if not find_submission(member, writing.key):
            raise
        text = writing.text
    if crossed := _crossed(stage, writing, text):
        return _again(request, stage, writing, {"crossed": crossed}, 422)
    post = posts.publish(
        member=member,
        thread_id=thread.pk,
        text=text,
        persona_id=writing.persona_id or None,
        key=writing.key,
        answers=writing.answers,
        up_next=writing.up_next,
        thread=thread,
    )
    if post is None:
        discard_draft(member, thread)
    href = place_of(thread, post.pk) if post else thread_url(thread)
    if not is_htmx(request):
        return redirect(href)
    fresh = Writing(persona_id=None if member.is_gm else writing.persona_id)
    response = render(request, "scene/_composer.html", stage.context() | composer_context(stage, fresh))
    response["HX-Retarget"], response["HX-Reswap"] = "#composer", "outerHTML"
    return played(response, show=post.pk if post else None, href=href)


def _crossed(stage: Stage, writing: Writing, text: str) -> list[tuple[Any, str]]:
    """What others have posted since the writer began, if this post would roll dice without their having seen it."""
    member = stage.member
    touched = touched_since(member, stage.thread.pk, writing.seen) if writing.seen else None
    if not (touched and touched.new):
        return []
    others = visible_posts(member).filter(pk__in=touched.new, deleted=False).exclude(author=member)
    newer = list(others.order_by("-position")[:MOST_CROSSED])
    if not newer or find_submission(member, writing.key):
        return []
    preview = posts.preview(member=member, thread_id=stage.thread.pk, text=text, persona_id=writing.persona_id or None)
    if not slots_in(preview.html):
        return []
    writing.seen = touched.cursor
    views = show_posts(member, reversed(newer))
    cards = cards_for(member, [view.id for view in views])
    return [(view, fill(view.html, _in_words(cards.get(view.id, [])))) for view in views]


def _in_words(cards: list[CardView]) -> dict[int, str]:
    said: dict[int, str] = defaultdict(str)
    for card in cards:
        words = [line.text for line in card.lines] if card.kind == RollKind.NOTE else [card.sentence]
        said[card.slot] += format_html("<i>{}</i> ", " ".join(words))
    return said


def _preview(stage: Stage, writing: Writing) -> dict[str, Any]:
    text, persona_id = _whole_text(stage, writing), writing.persona_id or None
    preview = posts.preview(member=stage.member, thread_id=stage.thread.pk, text=text, persona_id=persona_id)
    cards = dict.fromkeys(slots_in(preview.html), '<span class="inline-roll">happens when you post</span>')
    cards |= {move.slot: render_to_string("scene/_unrolled.html", {"move": move}) for move in preview.moves}
    return {"preview": preview, "preview_html": fill(preview.html, cards)}


def _new_npc(request: HttpRequest, stage: Stage, writing: Writing) -> HttpResponse:
    if not stage.member.is_gm:
        raise Http404
    npc = {name: request.POST.get(f"npc-{name}", "").strip() for name in ("name", "harm", "armor")}
    extra: dict[str, Any] = {}
    try:
        made = create_character(
            member=stage.member,
            name=npc["name"],
            kind="npc",
            edits={"armor": npc["armor"]} if npc["armor"] else {},
            gear=[sheets.read_gear(pack_of(stage.member.campaign), name="weapon", rating=npc["harm"])]
            if npc["harm"]
            else [],
        )
        writing.persona_id = made.persona_id
    except Refusal as refusal:
        extra = {"npc": npc, "npc_error": refusal.message}
    if not is_htmx(request):
        return _again(request, stage, writing, extra, 422 if extra else 200)
    context = stage.context() | composer_context(stage, writing) | extra | {"out_of_band": True}
    response = render(request, "scene/_voice.html", context, status=422 if extra else 200)
    response["HX-Trigger-After-Swap"] = "recast"
    return response


def _again(
    request: HttpRequest, stage: Stage, writing: Writing, extra: dict[str, Any], status: int = 200
) -> HttpResponse:
    """The composer once more, with all that was in it."""
    if is_htmx(request):
        context = {"writing": writing, "out_of_band": True} | extra
        response = render(request, "scene/_composer_notes.html", context, status=status)
        return played(response) if "crossed" in extra else response
    with suppress(Refusal):
        _save(stage, writing)
    extra = extra | composer_context(stage, writing) if stage.why_not_post else extra
    return render_thread(request, stage, get_page(stage.member, stage.thread), writing, extra, status)


def _save(stage: Stage, writing: Writing) -> None:
    save_draft(stage.member, stage.thread, text=writing.text, persona_id=writing.persona_id, move=writing.move)


@member_view
@require_POST
def draft(request: HttpRequest, member: Member, thread_id: int) -> HttpResponse:
    stage, writing = Stage(member, access_thread(member, thread_id)), from_form(request.POST)
    try:
        # A save that was overtaken by its own post must not bring the draft back.
        if not find_submission(member, writing.key):
            _save(stage, writing)
    except Refusal as refusal:
        return plain_refusal(refusal)
    return HttpResponse(status=204)


@member_view
@require_POST
def show_picker(request: HttpRequest, member: Member, thread_id: int) -> HttpResponse:
    stage, writing = Stage(member, access_thread(member, thread_id)), from_form(request.POST)
    if not member.plays:
        raise Http404
    template = "scene/_odds.html" if "odds" in request.GET else "scene/_picker.html"
    return render(request, template, stage.context() | picker.picker_context(stage, writing.persona_id, writing.move))
