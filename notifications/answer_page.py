"""The page behind a mail's signed link: one prompt, with no sign-in and nothing else of the campaign."""

from typing import Any

from django.core.signing import SignatureExpired
from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from campaigns.models import Member
from moves.access import access_prompt, visible_rolls
from moves.cards import CardView, card_views
from moves.models import Prompt, PromptKind
from moves.prompt_views import prompt_views
from notifications import links
from notifications.letters.owed import sheets_of, title_of
from play.answers import answer_prompt, pass_prompt
from play.forms import Given, read_answer
from rulebook.errors import Refusal


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def answer(request: HttpRequest, token: str) -> HttpResponse:
    try:
        member, prompt_id = links.read_prompt_link(token)
    except SignatureExpired:
        return render(request, "mail/expired.html", {"days": links.PROMPT_LINK_LIFE.days}, status=410)
    prompt = access_prompt(member, prompt_id)
    context: dict[str, Any] = {}
    if request.method == "POST":
        given = None
        try:
            given = read_answer(request.POST)
            _act(member, prompt, given)
        except Refusal as refusal:
            context = {
                "error": refusal.message,
                "given": given if given and given.revision == prompt.revision else None,
            }
            prompt = access_prompt(member, prompt_id)
        else:
            return redirect("mail_answer", token)
    (view,) = prompt_views(member, [prompt])
    context |= {
        "campaign": member.campaign,
        "prompt": view,
        "state": prompt.state,
        "title": title_of(view),
        "cards": _cards(member, prompt),
        "sheets": sheets_of(member, [prompt.character_id]),
    }
    return render(request, "mail/answer.html", context, status=422 if "error" in context else 200)


def _act(member: Member, prompt: Prompt, given: Given) -> None:
    if given.passes:
        pass_prompt(member=member, prompt_id=prompt.pk)
    else:
        reply = given.reply
        said: dict[str, Any] = {name: getattr(reply, name) for name in ("picks", "names", "text", "number", "amounts")}
        answer_prompt(member=member, prompt_id=prompt.pk, revision=given.revision, stat=given.stat, **said)


def _cards(member: Member, prompt: Prompt) -> list[CardView]:
    """The card that asked, and those that the answer led to."""
    cards = Q(pk=prompt.roll_id or 0)
    if closer := prompt.closed_by:
        cards |= Q(event__cause=closer)
        if prompt.kind == PromptKind.CALL and closer.about_id:
            cards |= Q(event__about_id=closer.about_id, character_id=prompt.character_id)
    return card_views(member, list(visible_rolls(member).filter(cards).order_by("pk")), with_prompts=False)
