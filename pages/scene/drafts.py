"""A draft or notepad as it was last saved, for a tab that was left open while its writer used another device."""

from django.http import Http404, HttpRequest, JsonResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from campaigns.models import Member
from pages.common import member_view, viewing_as
from threads.access import access_thread
from threads.drafts import get_draft, get_notepad


@member_view
@require_safe
@never_cache
def saved_draft(request: HttpRequest, member: Member, thread_id: int) -> JsonResponse:
    if viewing_as(request):
        raise Http404
    draft = get_draft(member, access_thread(member, thread_id))
    if draft is None:
        return JsonResponse({"text": "", "persona": None})
    return JsonResponse({"text": draft.text, "persona": draft.persona_id or 0})


@member_view
@require_safe
@never_cache
def saved_notepad(request: HttpRequest, member: Member) -> JsonResponse:
    if viewing_as(request):
        raise Http404
    return JsonResponse({"text": get_notepad(member)})
