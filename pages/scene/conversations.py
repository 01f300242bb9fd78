"""The way to a conversation with one member, and the page for its first message."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_safe

from campaigns.models import Member, Role
from campaigns.seats import seated
from pages.common import member_view, take_unsent, viewing_as
from pages.scene.composer import new_token, submission_key
from pages.scene.links import place_of_post, thread_url
from play import conversations
from rulebook.errors import Refusal


@member_view
def message(request: HttpRequest, member: Member, seat: int) -> HttpResponse:
    other = conversations.access_correspondent(member, seat)
    token = request.POST.get("token") or new_token()
    text = request.POST.get("text", "")
    error = ""
    if request.method == "POST":
        try:
            post = conversations.send_message(member=member, seat=seat, text=text, key=submission_key(token, text))
            return redirect(place_of_post(post))
        except Refusal as refusal:
            error = refusal.message
    else:
        text = "" if viewing_as(request) else take_unsent(request, request.path)
        thread = conversations.conversation_with(member, other)
        if thread and not text:
            return redirect(f"{thread_url(thread)}?last#composer")
    context = {"member": member, "other": other, "text": text, "token": token, "error": error}
    return render(request, "scene/message.html", context, status=422 if error else 200)


@member_view
@require_safe
def message_gm(request: HttpRequest, member: Member) -> HttpResponse:
    """Where there are several, the one who has been longest at the table."""
    gm = seated(member.campaign).filter(role=Role.GM, user__isnull=False).exclude(pk=member.pk).first()
    if gm is None:
        return redirect("members", member.campaign_id)
    return redirect("message", member.campaign_id, gm.seat)
