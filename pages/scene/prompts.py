"""Answering a prompt, from any page that shows one."""

from typing import Any

from django.contrib import messages
from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django_htmx.http import HttpResponseClientRedirect

from campaigns.models import Member
from moves.access import access_prompt, addressed_to, open_prompts, visible_rolls
from moves.cards import LineView, card_views
from moves.models import Prompt, PromptKind
from moves.prompt_views import prompt_views
from pages.common import back_url, is_htmx, member_view, take_unsent
from pages.scene.picker import draft_call
from pages.scene.responses import played
from play import answers
from play.forms import Given, read_answer
from rulebook.engine.data import Reply
from rulebook.errors import Refusal


@member_view
def prompt_answer(request: HttpRequest, member: Member, prompt_id: int) -> HttpResponse:
    prompt = access_prompt(member, prompt_id)
    if request.method != "POST":
        extra = {}
        if text := take_unsent(request, request.path):
            extra["given"] = Given(reply=Reply(text=text), revision=None, stat="", passes=False)
        return _show(request, member, prompt, extra)
    last_seq_before = member.campaign.last_seq
    given = None
    try:
        given = read_answer(request.POST)
        if "compose" in request.POST:
            return _to_the_picker(request, member, prompt, given)
        answers.answer_from_form(member=member, prompt_id=prompt.pk, given=given)
    except Refusal as refusal:
        prompt = access_prompt(member, prompt_id)
        # Picks that were made from an earlier list of options don't fit the form as it now is.
        if given and prompt.is_open and given.revision not in (None, prompt.revision):
            given = None
        return _show(request, member, prompt, {"error": refusal.message, "given": given})
    if is_htmx(request):
        return _what_followed(request, member, prompt, given, after_seq=last_seq_before)
    return _go_back(request, member, prompt)


def _what_followed(
    request: HttpRequest, member: Member, prompt: Prompt, given: Given, *, after_seq: int
) -> HttpResponse:
    """A thread page draws the whole post again. Elsewhere, the new cards and prompts take the form's place."""
    from_the_answer = Q(event__seq__gt=after_seq, event__actor=member)
    rolls = list(visible_rolls(member).filter(from_the_answer).order_by("pk"))
    context = {
        "member": member,
        "passed": given.passes,
        "lines": _lines_added(member, prompt, after_seq),
        "cards": card_views(member, rolls, with_prompts=False),
        "prompts": prompt_views(member, open_prompts(member).filter(from_the_answer, addressed_to(member))),
        "located": "located" in request.POST,
    }
    answer_id = None
    if prompt.is_table_question:
        closing = Prompt.objects.filter(pk=prompt.pk)
        answer_id = context["answer_id"] = closing.values_list("closed_by__post", flat=True).first()
    response = render(request, "scene/_answered.html", context)
    # Taking up a call for a move makes a post of its own.
    if prompt.kind == PromptKind.CALL and rolls:
        return played(response, show=rolls[0].post_id)
    return played(response, show=answer_id)


def _lines_added(member: Member, prompt: Prompt, after_seq: int) -> tuple[LineView, ...]:
    """What the answer wrote on the card that asked for it, such as the harm that landed."""
    roll = visible_rolls(member).filter(pk=prompt.roll_id or 0).first()
    if roll is None:
        return ()
    roll.lines = [line for line in roll.lines if line["seq"] > after_seq]
    cards = card_views(member, [roll], with_prompts=False)
    return cards[0].lines if cards else ()


def _to_the_picker(request: HttpRequest, member: Member, prompt: Prompt, given: Given) -> HttpResponse:
    draft_call(member, prompt, given)
    # This address leads on to the composer. The thread's own would only scroll a page that is already there.
    composer = reverse("compose", args=[member.campaign_id, prompt.thread_id])
    if is_htmx(request):
        return HttpResponseClientRedirect(composer)
    return redirect(composer)


def _show(request: HttpRequest, member: Member, prompt: Prompt, extra: dict[str, Any]) -> HttpResponse:
    context = {"member": member, "prompt": prompt_views(member, [prompt])[0], "closed": not prompt.is_open} | extra
    status = 422 if "error" in extra else 200
    if is_htmx(request):
        context["located"] = "located" in request.POST
        response = render(request, "scene/_prompt.html", context, status=status)
        if prompt.is_open:
            return played(response)
        return played(response, say=extra.get("error", ""))
    context |= {"located": True, "open": True, "next": _home_of(request, member, prompt)}
    return render(request, "scene/prompt.html", context, status=status)


def _home_of(request: HttpRequest, member: Member, prompt: Prompt) -> str:
    """The page that the form stood on, and on a thread the post itself."""
    post_url = ""
    if prompt.roll and prompt.roll.post_id:
        post_url = reverse("post", args=[member.campaign_id, prompt.roll.post_id])
    fallback = post_url or reverse("campaign", args=[member.campaign_id])
    back = back_url(request, fallback)
    if back == request.path:
        return fallback
    if prompt.thread_id:
        thread_url = reverse("thread", args=[member.campaign_id, prompt.thread_id])
        if back.partition("?")[0] == thread_url:
            return post_url or f"{thread_url}?last#end"
    return back


def _go_back(request: HttpRequest, member: Member, prompt: Prompt) -> HttpResponse:
    home = _home_of(request, member, prompt)
    # On a thread the card shows what came of it.
    if "located" in request.POST or prompt.thread_id is None:
        messages.success(request, "Done.")
    return redirect(home)
