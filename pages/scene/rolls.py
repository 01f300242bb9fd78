"""The buttons on a roll's card: aid, interference, and the GM's nudge and void."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.html import escape
from django.views.decorators.http import require_POST

from campaigns.access import require_gm
from campaigns.models import Member
from moves.access import access_roll
from moves.cards import cards_for
from pages.common import gm_view, go_back, is_htmx, member_view, number_in
from pages.scene.post_tools import done, show_tool
from pages.scene.responses import played
from play import rolls
from play.assists import Side, weigh_in
from rulebook.errors import Refusal
from threads.access import access_post

NUDGES = {"1": 1, "-1": -1}


@member_view
@require_POST
def roll_change(request: HttpRequest, member: Member, roll_id: int) -> HttpResponse:
    roll = access_roll(member, roll_id)
    try:
        if "nudge" in request.POST:
            _nudge(request, member, roll_id)
            post_to_show = roll.post_id
        else:
            post_to_show = _weigh_in(request, member, roll_id)
    except Refusal as refusal:
        if is_htmx(request):
            return HttpResponse(escape(refusal.message), status=422)
        messages.error(request, refusal.message)
        post_to_show = None
    if is_htmx(request):
        return played(HttpResponse(), show=post_to_show)
    if post_to_show:
        return redirect("post", member.campaign_id, post_to_show)
    return go_back(request, reverse("campaign", args=[member.campaign_id]))


def _nudge(request: HttpRequest, member: Member, roll_id: int) -> None:
    require_gm(member)
    if request.POST["nudge"] not in NUDGES:
        raise Refusal("A nudge is +1 or −1.")
    rolls.nudge(member=member, roll_id=roll_id, by=NUDGES[request.POST["nudge"]])


def _weigh_in(request: HttpRequest, member: Member, roll_id: int) -> int | None:
    """The id of the post that is made. The button's name is the side, and its value the persona who takes it."""
    side: Side = "aid" if "aid" in request.POST else "interfere"
    post = weigh_in(member=member, roll_id=roll_id, side=side, persona_id=number_in(request.POST.get(side)))
    return post.pk if post else None


@gm_view
def void(request: HttpRequest, member: Member, post_id: int) -> HttpResponse:
    post = access_post(member, post_id)
    cards = [card for card in cards_for(member, [post.pk]).get(post.pk, []) if card.can_void]
    reason = request.POST.get("reason", "")
    roll_id = number_in(request.POST.get("roll"))
    context = {"cards": cards, "reason": reason, "chosen": roll_id}
    if request.method == "POST":
        try:
            if roll_id is None or roll_id not in [card.id for card in cards]:
                raise Refusal("Choose a roll that still stands.")
            rolls.void(member=member, roll_id=roll_id, reason=reason)
            return done(request, post)
        except Refusal as refusal:
            context["error"] = refusal.message
    return show_tool(request, member, post, "void", context)
