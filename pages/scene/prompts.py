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
from moves.cards import card_views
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
        return _show(
            request,
            member,
            prompt,
            {"given": Given(Reply(text=text), None, "", False)} if (text := take_unsent(request, request.path)) else {},
        )
    given, before = None, member.campaign.last_seq
    try:
        given = read_answer(request.POST)
        if "compose" in request.POST:
            return _to_the_picker(request, member, prompt, given)
        _answer(member, prompt, given)
    except Refusal as refusal:
        prompt = access_prompt(member, prompt_id)
        fresh = given is not None and given.revision in (None, prompt.revision)
        return _show(
            request, member, prompt, {"error": refusal.message, "given": given if fresh or not prompt.is_open else None}
        )
    if not is_htmx(request):
        return _go_back(request, member, prompt)
    # A thread page draws the whole post again. Elsewhere, what follows takes the form's place.
    news = Q(event__seq__gt=before, event__actor=member)
    rolls = list(visible_rolls(member).filter(news).order_by("pk"))
    context = {
        "member": member,
        "passed": given.passes,
        "cards": card_views(member, rolls, with_prompts=False),
        "prompts": prompt_views(member, open_prompts(member).filter(news, addressed_to(member))),
        "located": "located" in request.POST,
    }
    response = render(request, "scene/_answered.html", context)
    made = next((roll.post_id for roll in rolls if prompt.kind == PromptKind.CALL), None)
    return played(response, show=made)


def _to_the_picker(request: HttpRequest, member: Member, prompt: Prompt, given: Given) -> HttpResponse:
    draft_call(member, prompt, given)
    # This address leads on to the composer. The thread's own would only scroll a page that is already there.
    composer = reverse("compose", args=[member.campaign_id, prompt.thread_id])
    return HttpResponseClientRedirect(composer) if is_htmx(request) else redirect(composer)


def _answer(member: Member, prompt: Prompt, given: Given) -> None:
    if given.passes:
        answers.pass_prompt(member=member, prompt_id=prompt.pk)
        return
    reply = given.reply
    answers.answer_prompt(
        member=member,
        prompt_id=prompt.pk,
        revision=given.revision,
        picks=reply.picks,
        names=reply.names,
        text=reply.text,
        number=reply.number,
        amounts=reply.amounts,
        stat=given.stat,
    )


def _show(request: HttpRequest, member: Member, prompt: Prompt, extra: dict[str, Any]) -> HttpResponse:
    context = {"member": member, "prompt": prompt_views(member, [prompt])[0], "closed": not prompt.is_open} | extra
    status = 422 if "error" in extra else 200
    if is_htmx(request):
        response = render(
            request, "scene/_prompt.html", context | {"located": "located" in request.POST}, status=status
        )
        return played(response, say="" if prompt.is_open else extra.get("error", ""))
    context |= {"located": True, "open": True, "next": _home_of(request, member, prompt)}
    return render(request, "scene/prompt.html", context, status=status)


def _home_of(request: HttpRequest, member: Member, prompt: Prompt) -> str:
    """The page that the form stood on, and on a thread the post itself."""
    post_id = prompt.roll.post_id if prompt.roll else None
    post = reverse("post", args=[member.campaign_id, post_id]) if post_id else ""
    fallback = post or reverse("campaign", args=[member.campaign_id])
    back = back_url(request, fallback)
    thread = reverse("thread", args=[member.campaign_id, prompt.thread_id]) if prompt.thread_id else None
    if back == request.path:
        return fallback
    return (post or f"{thread}?last#end") if back.partition("?")[0] == thread else back


def _go_back(request: HttpRequest, member: Member, prompt: Prompt) -> HttpResponse:
    home = _home_of(request, member, prompt)
    if "located" in request.POST:
        messages.success(request, "Done.")
    return redirect(home)
