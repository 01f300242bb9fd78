"""The composer's buttons. With htmx only what changed is sent back, so the text being written is never replaced."""

from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST

from accounts.limits import spend
from archives.history.readers.pasted.cutter import looks_like_several_posts
from campaigns.models import Member
from campaigns.packs import pack_of
from characters.models import Character
from moves.card_html import place_cards
from moves.cards import cards_for
from pages.common import is_htmx, member_view, number_in
from pages.scene import picker
from pages.scene.composer import Writing, composer_context, from_form
from pages.scene.drafts import save_from_script, saved_version
from pages.scene.due_times import read_due
from pages.scene.glance import glance_context
from pages.scene.links import place_of, thread_url
from pages.scene.pictures import take_picture
from pages.scene.preview_html import preview_html
from pages.scene.responses import played
from pages.scene.stage import ThreadStage
from pages.scene.thread_page import render_thread
from play import later_posts, posts, sheets
from play.characters import create_character
from play.crossed_posts import PostedMeanwhile
from play.npcs import name_or_drawn
from play.previews import GivesAway
from play.submissions import SentPost, submit_draft, submit_post, with_command
from rulebook.commands.buttons import ButtonCommand
from rulebook.errors import Refusal
from threads.access import access_thread
from threads.drafts import MOST_IN_MOVE_VALUE
from threads.later_posts import kept_in
from threads.markup.whispers import with_picture
from threads.pagination import get_page
from threads.post_views import show_posts


@member_view
def compose(request: HttpRequest, member: Member, thread_id: int) -> HttpResponse:
    stage = ThreadStage(member, access_thread(member, thread_id))
    writing = from_form(request.POST)
    if request.method != "POST":
        # A refused post is shown at this address, so signing in again can lead back to it.
        return redirect(f"{thread_url(stage.thread)}?last#composer")
    try:
        return _press(request, stage, writing)
    except PostedMeanwhile as meanwhile:
        return _show_crossed(request, stage, writing, meanwhile)
    except Refusal as refusal:
        notes = {"error": refusal.message, "gives_away": isinstance(refusal, GivesAway)}
        return _again(request, stage, writing, notes, status=422)


def _press(request: HttpRequest, stage: ThreadStage, writing: Writing) -> HttpResponse:
    # A button of the picker says more after its first word, such as which move it is for.
    button, _, detail = request.POST.get("do", "").partition(" ")
    match button:
        case "npc":
            return _new_npc(request, stage, writing)
        case "picture":
            writing.text = with_picture(writing.text, take_picture(request, stage.member))
            return _again(request, stage, writing, {})
        case "insert":
            writing.text = with_command(writing.text, _picked_command(stage, writing), writer=stage.member) + "\n\n"
            writing.move = {}
            return _again(request, stage, writing, {})
        case "preview":
            spend("preview", request.user)
            return _again(request, stage, writing, _preview(stage, writing))
        case "picker" | "choose" | "everyone" | "group" | "find":
            return _use_picker(request, stage, writing, button, detail)
        case pressed if pressed == "later" or writing.due.strip():
            # With a time filled in, even Post schedules it. That can be taken back, and dice can't.
            return _keep_for_later(request, stage, writing)
        case _:
            return _post(request, stage, writing)


def _use_picker(request: HttpRequest, stage: ThreadStage, writing: Writing, button: str, detail: str) -> HttpResponse:
    """What picker.js and `show_picker` do, for a browser without scripts."""
    listed: dict[str, Any] = {}
    if button == "choose" and detail:
        writing.move = writing.move | {"do": [detail[:MOST_IN_MOVE_VALUE]]}
    elif button == "choose":
        writing.move = {}
    elif button == "everyone" and writing.move:
        writing.move["everyone"] = ["yes"]
    elif button == "group":
        start, _, heading = detail.partition(" ")
        listed = {"group": heading, "start": number_in(start) or 0}
    elif button == "find":
        listed = {"find": request.POST.get("find", "")}
    shown = picker.picker_context(stage, writing.persona_id, writing.move, **listed)
    return _again(request, stage, writing, shown | glance_context(stage.member, writing.persona_id or 0))


def _picked_command(stage: ThreadStage, writing: Writing) -> ButtonCommand | None:
    if not writing.move:
        return None
    return picker.picked_command(stage, writing.persona_id, writing.move)


def _as_sent(writing: Writing, told: bool = False) -> SentPost:
    return SentPost(
        text=writing.text,
        persona_id=writing.persona_id or None,
        key=writing.key,
        seen=writing.seen,
        answers=writing.answers,
        up_next=writing.up_next,
        told=told,
        base=writing.base,
        typed_answers=writing.typed_answers,
    )


def _post(request: HttpRequest, stage: ThreadStage, writing: Writing) -> HttpResponse:
    if stage.member.is_gm and "as_one_post" not in request.POST and looks_like_several_posts(writing.text):
        notes = {"import_url": reverse("history", args=[stage.member.campaign_id])}
        return _again(request, stage, writing, notes, status=422)
    sent = _as_sent(writing, told="told" in request.POST)
    read_picker = partial(_picked_command, stage, writing)
    post = submit_post(member=stage.member, thread=stage.thread, sent=sent, read_picker=read_picker)
    if post:
        post_id = post.pk
        href = place_of(stage.thread, post.pk)
    else:
        # The X-card makes no post.
        post_id = None
        href = thread_url(stage.thread)
    if not is_htmx(request):
        return redirect(href)
    return played(_empty_composer(request, stage, writing), show=post_id, href=href)


def _keep_for_later(request: HttpRequest, stage: ThreadStage, writing: Writing) -> HttpResponse:
    later_posts.keep_from_composer(
        member=stage.member,
        thread=stage.thread,
        sent=_as_sent(writing, told="told" in request.POST),
        move=writing.move,
        read_picker=partial(_picked_command, stage, writing),
        due_at=read_due(writing.due),
    )
    if not is_htmx(request):
        return redirect(f"{thread_url(stage.thread)}?last#composer")
    return _empty_composer(request, stage, writing, just_kept=True)


def _empty_composer(
    request: HttpRequest, stage: ThreadStage, writing: Writing, *, just_kept: bool = False
) -> HttpResponse:
    # A player goes on as the same character, and a GM goes back to being the GM.
    empty = Writing()
    if not stage.member.is_gm:
        empty.persona_id = writing.persona_id
    context = stage.context() | composer_context(stage, empty)
    # The form says whether it listed any, which spares most posts a query.
    if just_kept or "lists_kept" in request.POST:
        context |= {"kept_here": kept_in(stage.member, stage.thread), "just_kept": just_kept}
    response = render(request, "scene/_composer.html", context)
    response["HX-Retarget"] = "#composer"
    response["HX-Reswap"] = "outerHTML"
    return response


def _show_crossed(
    request: HttpRequest, stage: ThreadStage, writing: Writing, meanwhile: PostedMeanwhile
) -> HttpResponse:
    """Show what others have posted. Now that the writer has seen it, the next press of Post goes through."""
    writing.seen = meanwhile.cursor
    views = show_posts(stage.member, meanwhile.crossed)
    cards = cards_for(stage.member, [view.id for view in views])
    crossed = []
    for view in views:
        html = place_cards(view.html, cards.get(view.id, [])).whole
        crossed.append((view, html))
    maybe_repeat = any(post.author_id == stage.member.pk for post in meanwhile.crossed)
    response = _again(request, stage, writing, {"crossed": crossed, "maybe_repeat": maybe_repeat}, status=422)
    if is_htmx(request):
        return played(response)
    return response


def _preview(stage: ThreadStage, writing: Writing) -> dict[str, Any]:
    button = _picked_command(stage, writing)
    preview = posts.preview(
        member=stage.member,
        thread_id=stage.thread.pk,
        text=with_command(writing.text, button, writer=stage.member),
        button=button,
        persona_id=writing.persona_id or None,
    )
    return {"preview": preview, "preview_html": preview_html(preview)}


def _new_npc(request: HttpRequest, stage: ThreadStage, writing: Writing) -> HttpResponse:
    """Make an NPC without leaving the post, and go on writing as them."""
    if not stage.member.is_gm:
        raise Http404
    typed = {name: request.POST.get(f"npc-{name}", "").strip() for name in ("name", "list", "harm", "armor")}
    extra: dict[str, Any] = {}
    status = 200
    try:
        name = name_or_drawn(stage.member, typed["name"], typed["list"])
        writing.persona_id = _create_npc(stage.member, name=name, harm=typed["harm"], armor=typed["armor"]).persona_id
    except Refusal as refusal:
        extra = {"npc": typed, "npc_error": refusal.message}
        status = 422
    if not is_htmx(request):
        return _again(request, stage, writing, extra, status=status)
    context = stage.context() | composer_context(stage, writing)
    context.update(extra, out_of_band=True)
    response = render(request, "scene/_voice.html", context, status=status)
    response["HX-Trigger-After-Swap"] = "recast"
    return response


def _create_npc(member: Member, *, name: str, harm: str, armor: str) -> Character:
    edits = {}
    if armor:
        edits["armor"] = armor
    gear = []
    if harm:
        gear.append(sheets.read_gear(pack_of(member.campaign), name="weapon", rating=harm))
    return create_character(member=member, name=name, kind="npc", edits=edits, gear=gear)


def _again(
    request: HttpRequest, stage: ThreadStage, writing: Writing, extra: dict[str, Any], status: int = 200
) -> HttpResponse:
    """The composer once more, with all that was in it."""
    if is_htmx(request):
        context = {"writing": writing, "out_of_band": True, **extra}
        return render(request, "scene/_composer_notes.html", context, status=status)
    # The form's own cursor, since a post that is held as a repeat must not come back as a draft.
    sent = replace(_as_sent(writing), seen=request.POST.get("seen", ""))
    with suppress(Refusal):
        submit_draft(member=stage.member, thread=stage.thread, sent=sent, move=writing.move)
        writing.base = [saved_version(writing.text)]
    if stage.why_not_post:
        # The page would leave the composer out, and with it the text that was refused.
        extra = extra | composer_context(stage, writing)
    return render_thread(request, stage, get_page(stage.member, stage.thread), writing, extra, status)


@member_view
@require_POST
def draft(request: HttpRequest, member: Member, thread_id: int) -> HttpResponse:
    stage = ThreadStage(member, access_thread(member, thread_id))
    writing = from_form(request.POST)
    return save_from_script(member, stage.thread, _as_sent(writing), writing.move)


@member_view
@require_POST
def show_picker(request: HttpRequest, member: Member, thread_id: int) -> HttpResponse:
    stage = ThreadStage(member, access_thread(member, thread_id))
    writing = from_form(request.POST)
    if not member.plays:
        raise Http404
    if "list" in request.GET:
        on_offer = picker.Offers(stage, writing.persona_id, {})
        group = request.GET["list"]
        find = "" if group else request.POST.get("find", "")
        start = number_in(request.GET.get("start")) or 0
        listed = picker.listing_context(on_offer, group=group, start=start, find=find)
        context = stage.context() | {"picker": listed, "picker_url": request.path}
        return render(request, "scene/_picker_list.html", context)
    template = "scene/_odds.html" if "odds" in request.GET else "scene/_picker.html"
    context = stage.context() | picker.picker_context(stage, writing.persona_id, writing.move)
    return render(request, template, context)
