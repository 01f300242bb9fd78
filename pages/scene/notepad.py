"""A member's own notes on the campaign."""

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from campaigns.models import Member
from pages.common import is_htmx, member_view, take_unsent, viewing_as
from pages.scene.responses import plain_refusal
from rulebook.errors import Refusal
from threads.drafts import get_notepad, save_notepad


@member_view
def notepad(request: HttpRequest, member: Member) -> HttpResponse:
    if viewing_as(request):
        # A GM who is viewing as a player is not shown that player's notes.
        return render(request, "scene/notepad.html", {"member": member})
    if request.method == "POST":
        return _save(request, member)
    unsent = take_unsent(request, request.path)
    context = {"member": member, "text": unsent or get_notepad(member), "is_saved": not unsent}
    return render(request, "scene/notepad.html", context)


def _save(request: HttpRequest, member: Member) -> HttpResponse:
    if "text" not in request.POST:
        raise Http404
    try:
        save_notepad(member, request.POST["text"])
    except Refusal as refusal:
        if is_htmx(request):
            return plain_refusal(refusal)
        context = {"member": member, "text": request.POST["text"], "error": refusal.message}
        return render(request, "scene/notepad.html", context, status=422)
    if is_htmx(request):
        return HttpResponse(status=204)
    messages.success(request, "Your notes are saved.")
    return redirect(request.path)
