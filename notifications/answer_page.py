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
from play.answers import answer_from_form
from play.forms import read_answer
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
    status = 200
    if request.method == "POST":
        given = None
        try:
            given = read_answer(request.POST)
            answer_from_form(member=member, prompt_id=prompt.pk, given=given)
        except Refusal as refusal:
            # What was ticked is shown again only if the prompt still has the same options.
            if given and given.revision != prompt.revision:
                given = None
            context = {"error": refusal.message, "given": given}
            status = 422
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
    return render(request, "mail/answer.html", context, status=status)


def _cards(member: Member, prompt: Prompt) -> list[CardView]:
    """The card that asked, and those that the answer led to."""
    wanted = Q(pk=prompt.roll_id or 0)
    if answer_event := prompt.closed_by:
        wanted |= Q(event__cause=answer_event)
        # A call for a move is answered by a post, and the move's card is in that post.
        if prompt.kind == PromptKind.CALL and answer_event.about_id:
            wanted |= Q(event__about_id=answer_event.about_id, character_id=prompt.character_id)
    rolls = list(visible_rolls(member).filter(wanted).order_by("pk"))
    return card_views(member, rolls, with_prompts=False)
