"""The whole list of what the game waits on, and what a GM can do about it."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_POST, require_safe

from campaigns.models import Member
from characters.access import access_character
from moves.access import access_prompt
from moves.models import Prompt
from moves.prompt_views import prompt_views
from notifications.addresses import is_dead
from pages.common import campaign_view, gm_view, go_back, is_htmx, refusals_as_messages
from pages.desk.absence import is_away
from pages.desk.debts import waiting_on
from play import answers, turns
from rulebook.errors import Refusal


@campaign_view
@require_safe
def waiting(request: HttpRequest, member: Member) -> HttpResponse:
    return render(request, "desk/waiting.html", {"member": member, "debtors": waiting_on(member)})


@gm_view
def chase(request: HttpRequest, member: Member, prompt_id: int) -> HttpResponse:
    """GET gives the prompt to answer for someone. POST nudges them, or dismisses it."""
    prompt = access_prompt(member, prompt_id)
    if request.method != "POST":
        context = {"member": member, "prompt": prompt_views(member, [prompt])[0]}
        if is_htmx(request):
            return render(request, "desk/answer_for.html#answer", context)
        return render(request, "desk/answer_for.html", context)
    if not is_htmx(request):
        with refusals_as_messages(request):
            messages.success(request, _dismiss_or_nudge(request, member, prompt))
        return go_back(request, reverse("dashboard", args=[member.campaign_id]))
    try:
        notice = _dismiss_or_nudge(request, member, prompt)
    except Refusal as refusal:
        return render(request, "desk/answer_for.html#said", {"problem": refusal.message})
    if "dismiss" in request.POST:
        # What the prompt held up goes ahead, which may change the queue and the sheets.
        messages.success(request, notice)
        return HttpResponse(headers={"HX-Refresh": "true"})
    return render(request, "desk/answer_for.html#said", {"done": notice})


def _dismiss_or_nudge(request: HttpRequest, member: Member, prompt: Prompt) -> str:
    """Do what the pressed button asks, and return the notice for the GM."""
    owner = prompt.member
    if "dismiss" in request.POST:
        answers.dismiss_prompt(member=member, prompt_id=prompt.pk)
        return "Dismissed."
    answers.nudge_prompt(member=member, prompt_id=prompt.pk)
    if owner and is_away(owner):
        return "They are away, so no mail goes. Their inbox shows the nudge."
    if owner and owner.user and is_dead(owner.user.email):
        return "Mail to them bounces, so none goes. Their inbox shows the nudge."
    return "Nudged."


@gm_view
@require_POST
def shelve(request: HttpRequest, member: Member, character_id: int) -> HttpResponse:
    name = access_character(member, character_id).name
    shelved = "back" not in request.POST
    with refusals_as_messages(request):
        turns.shelve(member=member, character_id=character_id, shelved=shelved)
        if shelved:
            messages.success(request, f"{name} is shelved, and is asked nothing until you bring them back.")
        else:
            messages.success(request, f"{name} is back.")
    return go_back(request, reverse("dashboard", args=[member.campaign_id]))
