"""Who sees a page, locking it, and deleting it."""

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from campaigns.access import visible_personas
from campaigns.models import Member
from pages.common import gm_view, ids_in, member_view, refusals_as_messages
from play import world
from play.characters import MOST_PCS
from rulebook.errors import Refusal
from threads.world.access import access_page


@gm_view
def page_readers(request: HttpRequest, member: Member, page_token: str) -> HttpResponse:
    page = access_page(member, page_token)
    if request.method == "POST":
        with refusals_as_messages(request):
            world.show_page(member=member, token=page_token, to=_chosen_readers(request.POST))
        return redirect(page)
    context = {
        "member": member,
        "page": page,
        "players": visible_personas(member).filter(owner__isnull=False, retired_at=None).order_by("name"),
        "holder_ids": set(page.thread.cast.values_list("pk", flat=True)) if page.thread and page.audience else (),
    }
    return render(request, "world/readers.html", context)


def _chosen_readers(form: QueryDict) -> list[int] | None:
    """Persona ids, or None for everyone."""
    choice = form.get("for")
    if choice == "everyone":
        return None
    if choice == "gms":
        return []
    if persona_ids := ids_in(form, "to", most=MOST_PCS):
        return persona_ids
    raise Refusal("Tick who is to have the page. Nothing was changed.")


@gm_view
@require_POST
def page_lock(request: HttpRequest, member: Member, page_token: str) -> HttpResponse:
    return redirect(world.lock_page(member=member, token=page_token, locked=request.POST.get("locked") == "yes"))


@member_view
def page_delete(request: HttpRequest, member: Member, page_token: str) -> HttpResponse:
    if request.method == "POST":
        page = world.delete_page(member=member, token=page_token)
        messages.success(request, f"“{page.name}” was deleted.")
        return redirect("world", member.campaign_id)
    page = access_page(member, page_token)
    if not world.can_delete(member, page):
        raise Http404
    return render(request, "world/delete.html", {"member": member, "page": page})


@gm_view
@require_POST
def page_bring_back(request: HttpRequest, member: Member, page_token: str) -> HttpResponse:
    return redirect(world.bring_back(member=member, token=page_token))
