"""A member's own notes on the campaign."""

from http import HTTPStatus

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from campaigns.models import Member
from pages.common import is_htmx, member_view, take_unsent, viewing_as
from pages.scene.composer import base_in
from pages.scene.drafts import as_json, saved_response
from pages.scene.responses import plain_refusal
from rulebook.errors import Refusal
from threads.drafts import ChangedElsewhere, get_notepad, save_notepad, version_of, with_unsent


@member_view
def notepad(request: HttpRequest, member: Member) -> HttpResponse:
    if viewing_as(request):
        # A GM who is viewing as a player is not shown that player's notes.
        return render(request, "scene/notepad.html", {"member": member})
    if request.method == "POST":
        return _save(request, member)
    unsent = take_unsent(request, request.path)
    saved = get_notepad(member)
    context = {"member": member, "text": with_unsent(saved, unsent), "base": version_of(saved)}
    if unsent:
        context["error"] = "You were signed out, so this is not saved yet."
    return render(request, "scene/notepad.html", context)


def _save(request: HttpRequest, member: Member) -> HttpResponse:
    if "text" not in request.POST:
        raise Http404
    try:
        save_notepad(member, request.POST["text"], base_in(request.POST))
    except ChangedElsewhere as refusal:
        return _show_both(request, member, refusal)
    except Refusal as refusal:
        if is_htmx(request):
            return plain_refusal(refusal)
        context = {"member": member, "text": request.POST["text"], "error": refusal.message}
        context["base"] = request.POST.get("base", "")
        return render(request, "scene/notepad.html", context, status=422)
    if is_htmx(request):
        return saved_response(request.POST["text"])
    messages.success(request, "Your notes are saved.")
    return redirect(request.path)


def _show_both(request: HttpRequest, member: Member, refusal: ChangedElsewhere) -> HttpResponse:
    saved = get_notepad(member)
    if is_htmx(request):
        return as_json(saved, HTTPStatus.PRECONDITION_FAILED)
    context = {
        "member": member,
        "text": f"{saved}\n\n{request.POST['text']}",
        "base": version_of(saved),
        "error": f"{refusal.message} Both texts are here, with this one last. Trim them, and save again.",
    }
    return render(request, "scene/notepad.html", context, status=422)
