"""Writing a scene's next post from the desk. It shares its draft with the scene's own composer."""

import secrets
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse

from accounts.limits import spend
from campaigns.events import acting
from campaigns.models import Member
from characters.access import visible_characters
from moves.access import prompts_of
from moves.prompt_views import prompt_views
from pages.common import gm_view, go_to, is_htmx, number_in, take_unsent
from pages.desk.queue import with_cards
from play.posts import publish
from play.turns import answered_by_a_post
from rulebook.engine.effects import MAKE_A_MOVE
from rulebook.errors import Refusal
from threads.access import access_thread, speaking_personas, why_not_post
from threads.drafts import get_draft, save_draft
from threads.live import make_cursor, touched_since
from threads.models import Thread
from threads.post_store import find_submission

MOST_TICKS = 50
LONGEST_KEY = 64


@gm_view
def reply(request: HttpRequest, member: Member, thread_id: int) -> HttpResponse:
    thread = access_thread(member, thread_id)
    if request.method != "POST":
        draft = get_draft(member, thread)
        fresh = {
            "text": take_unsent(request, request.path) or (draft.text if draft else ""),
            "persona_id": draft.persona_id if draft else None,
            "key": secrets.token_hex(16),
            "cursor": request.GET.get("since") or make_cursor(member),
        }
        return _form(request, member, thread, fresh)
    sent = _sent(request)
    try:
        return _receive(request, member, thread, sent)
    except Refusal as refusal:
        if "draft" in request.POST:
            return HttpResponse(refusal.message, content_type="text/plain", status=422)
        return _form(request, member, thread, sent | {"problem": refusal.message}, status=422)


def _sent(request: HttpRequest) -> dict[str, Any]:
    def numbers(name: str) -> list[int]:
        return [number for text in request.POST.getlist(name)[:MOST_TICKS] if (number := number_in(text))]

    key = request.POST.get("key", "")
    return {
        "text": request.POST.get("text", ""),
        "persona_id": number_in(request.POST.get("persona")),
        "key": key if key.isalnum() and len(key) <= LONGEST_KEY else "",
        "cursor": request.POST.get("since", ""),
        "answers": numbers("answers"),
        "up_next": numbers("up_next"),
    }


def _receive(request: HttpRequest, member: Member, thread: Thread, sent: dict[str, Any]) -> HttpResponse:
    desk = reverse("dashboard", args=[member.campaign_id])
    if "draft" in request.POST:
        _keep(member, thread, sent)
        return HttpResponse("Saved")
    if find_submission(member, sent["key"]):
        return go_to(request, desk)
    touched = touched_since(member, thread.pk, sent["cursor"])
    if touched and touched.new:
        news = {"cursor": touched.cursor, "news": with_cards(member, set(touched.new), [])}
        return _form(request, member, thread, sent | news, status=422)
    spend("post", request.user)
    post = publish(member=member, thread_id=thread.pk, **{name: sent[name] for name in sent if name != "cursor"})
    messages.success(request, f"Posted in {thread.title}." if post else f"{thread.title} is paused.")
    return go_to(request, desk)


def _keep(member: Member, thread: Thread, sent: dict[str, Any]) -> None:
    """Pressing Post sends a save as well. Under the lock, it can't come second and bring the draft back."""
    with acting(member):
        if not find_submission(member, sent["key"]):
            draft = get_draft(member, thread)
            move = draft.move if draft else None
            save_draft(member, thread, text=sent["text"], persona_id=sent["persona_id"], move=move)


def _form(
    request: HttpRequest, member: Member, thread: Thread, values: dict[str, Any], status: int = 200
) -> HttpResponse:
    owed = [prompt for prompt in prompts_of([member]).filter(thread=thread)[:MOST_TICKS] if answered_by_a_post(prompt)]
    movers = {prompt.pk: prompt.roll.character_id for prompt in owed if prompt.roll}
    characters = list(visible_characters(member).defer("fields"))
    names = {one.pk: one.name for one in characters}
    context = {
        "member": member,
        "thread": thread,
        "why_not": why_not_post(member, thread),
        "personas": speaking_personas(member),
        "ticks": [(view, names.get(movers.get(view.id) or 0, "")) for view in prompt_views(member, owed)],
        "answers": [prompt.pk for prompt in owed if prompt.topic == MAKE_A_MOVE],
        "party": [
            one
            for one in characters
            if one.is_pc and one.persona and one.persona.in_play and (owner := one.persona.owner)
            if owner.user_id and owner != member and owner.hears(thread.place.audience)
        ],
    }
    return render(request, "desk/reply.html" + ("#form" if is_htmx(request) else ""), context | values, status=status)
