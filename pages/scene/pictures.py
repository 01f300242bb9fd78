"""Pictures in posts."""

from django.http import FileResponse, HttpRequest, HttpResponse
from django.views.decorators.http import require_POST, require_safe

from accounts.limits import spend
from campaigns.models import Member
from pages.common import campaign_view, member_view
from pages.scene.responses import plain, plain_refusal
from play.pictures import add_picture
from rulebook.errors import Refusal
from threads import pictures


def take_picture(request: HttpRequest, member: Member) -> str:
    """Keep the uploaded picture, and give the markup that shows it."""
    upload = request.FILES.get("picture")
    if upload is None:
        raise Refusal("Choose a picture first.", field="picture")
    spend("upload", request.user)
    return add_picture(member, upload).markup


@member_view
@require_POST
def picture_new(request: HttpRequest, member: Member) -> HttpResponse:
    try:
        return plain(take_picture(request, member))
    except Refusal as refusal:
        return plain_refusal(refusal)


@campaign_view
@require_safe
def picture(request: HttpRequest, member: Member, picture_id: str) -> FileResponse:
    return pictures.serve(pictures.access_picture(member, picture_id).file)
