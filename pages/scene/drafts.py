"""What drafts.js is told of a draft or notepad, as it saves one or catches up with another device."""

from http import HTTPStatus
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from campaigns.models import Member
from pages.common import member_view, viewing_as
from pages.scene.composer import PICKER, from_draft
from pages.scene.responses import plain_refusal
from play.crossed_posts import past_own_posts
from play.submissions import SentPost, submit_draft
from rulebook.errors import Refusal
from threads.access import access_thread
from threads.drafts import MOST_IN_DRAFT, ChangedElsewhere, Move, get_draft, get_notepad, version_of
from threads.markup.typed_text import clean
from threads.models import Thread


def saved_version(typed: str) -> str:
    """The version of a text that has just been saved, which cleaned it."""
    return version_of(clean(typed, MOST_IN_DRAFT))


def saved_response(typed: str) -> HttpResponse:
    return HttpResponse(status=HTTPStatus.NO_CONTENT, headers={"Draft-Version": saved_version(typed)})


def as_json(text: str, status: int = HTTPStatus.OK, **more: Any) -> JsonResponse:
    return JsonResponse({"text": text, "version": version_of(text), **more}, status=status)


def _draft_as_json(member: Member, thread: Thread, seen: str, status: int = HTTPStatus.OK) -> JsonResponse:
    seen = past_own_posts(member, thread, seen)
    draft = get_draft(member, thread)
    if draft is None:
        return as_json("", status, persona=None, move=[], seen=seen)
    writing = from_draft(draft.text, draft.persona_id, draft.move)
    picker_fields = []
    for name, values in writing.move.items():
        picker_fields += [(f"{PICKER}{name}", value) for value in values]
    return as_json(draft.text, status, persona=writing.persona_id, move=picker_fields, seen=seen)


def save_from_script(member: Member, thread: Thread, sent: SentPost, move: Move | None = None) -> HttpResponse:
    try:
        is_saved = submit_draft(member=member, thread=thread, sent=sent, move=move)
    except ChangedElsewhere:
        return _draft_as_json(member, thread, sent.seen, HTTPStatus.PRECONDITION_FAILED)
    except Refusal as refusal:
        return plain_refusal(refusal)
    if is_saved:
        return saved_response(sent.text)
    headers = {"Draft-Posted": past_own_posts(member, thread, sent.seen)}
    return HttpResponse(status=HTTPStatus.NO_CONTENT, headers=headers)


@member_view
@require_safe
@never_cache
def saved_draft(request: HttpRequest, member: Member, thread_id: int) -> JsonResponse:
    if viewing_as(request):
        raise Http404
    return _draft_as_json(member, access_thread(member, thread_id), request.GET.get("seen", ""))


@member_view
@require_safe
@never_cache
def saved_notepad(request: HttpRequest, member: Member) -> JsonResponse:
    if viewing_as(request):
        raise Http404
    return as_json(get_notepad(member))
