"""The buttons on a roll's card: aid, interference, and the GM's nudge and void."""

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.html import escape
from django.views.decorators.http import require_POST

from accounts.limits import spend
from campaigns.access import require_gm
from campaigns.events import acting
from campaigns.models import Member
from moves.access import access_roll
from moves.cards import card_views, cards_for
from pages.common import gm_view, go_back, is_htmx, member_view, number_in
from pages.scene.post_tools import done, show_tool
from pages.scene.responses import played
from play import posts, rolls
from rulebook.errors import Refusal
from threads.access import access_post
from threads.post_store import find_submission

NUDGES = {"1": 1, "-1": -1}


@member_view
@require_POST
def roll_change(request: HttpRequest, member: Member, roll_id: int) -> HttpResponse:
    show = access_roll(member, roll_id).post_id
    try:
        if "nudge" in request.POST:
            require_gm(member)
            if request.POST["nudge"] not in NUDGES:
                raise Refusal("A nudge is +1 or −1.")
            rolls.nudge(member=member, roll_id=roll_id, by=NUDGES[request.POST["nudge"]])
        else:
            spend("post", request.user)
            how = "aid" if "aid" in request.POST else "interfere"
            show = _weigh_in(member, roll_id, how, number_in(request.POST.get(how)))
    except Refusal as refusal:
        if is_htmx(request):
            return HttpResponse(escape(refusal.message), status=422)
        messages.error(request, refusal.message)
        show = None
    if is_htmx(request):
        return played(HttpResponse(), show=show)
    if show:
        return redirect("post", member.campaign_id, show)
    return go_back(request, reverse("campaign", args=[member.campaign_id]))


def _weigh_in(member: Member, roll_id: int, how: str, persona_id: int | None) -> int | None:
    """Under the lock, so that help meant for this roll can't slip to the character's next."""
    key = f"{how} {roll_id} {persona_id}"
    with acting(member):
        if earlier := find_submission(member, key):
            return earlier.pk
        roll = access_roll(member, roll_id)
        card = next(iter(card_views(member, [roll], with_prompts=False)), None)
        if card is None or roll.thread_id is None or persona_id is None:
            raise Http404
        command = card.aid_command if how == "aid" else card.interfere_command
        if not command:
            raise Refusal("That roll has changed or been settled since this page was drawn. Nothing was rolled.")
        post = posts.publish(
            member=member,
            thread_id=roll.thread_id,
            text=command,
            persona_id=persona_id,
            key=key,
            audience=card.audience,
        )
        return post.pk if post else None


@gm_view
def void(request: HttpRequest, member: Member, post_id: int) -> HttpResponse:
    post = access_post(member, post_id)
    cards = [card for card in cards_for(member, [post.pk]).get(post.pk, []) if card.can_void]
    context = {"cards": cards, "reason": request.POST.get("reason", ""), "chosen": number_in(request.POST.get("roll"))}
    if request.method == "POST":
        try:
            if context["chosen"] not in [card.id for card in cards]:
                raise Refusal("Choose a roll that still stands.")
            rolls.void(member=member, roll_id=int(request.POST["roll"]), reason=request.POST.get("reason", ""))
            return done(request, post)
        except Refusal as refusal:
            context["error"] = refusal.message
    return show_tool(request, member, post, "void", context)
