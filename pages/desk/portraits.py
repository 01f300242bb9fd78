"""A character's portrait, for those who may know of the character."""

from django.http import FileResponse, HttpRequest
from django.views.decorators.http import require_safe

from campaigns.models import Member
from pages.common import campaign_view
from threads.pictures import access_portrait, serve
from threads.small_pictures import FACE


@campaign_view
@require_safe
def portrait(request: HttpRequest, member: Member, persona_id: int) -> FileResponse:
    return serve(access_portrait(member, persona_id), FACE if "small" in request.GET else None)
