"""Pictures in posts, and portraits. Each is served only to those who may see where it appears."""

import re
from datetime import timedelta
from io import BytesIO

from django.db.models import Exists, OuterRef, Q, QuerySet
from django.db.models.fields.files import FieldFile
from django.http import FileResponse, Http404
from django.utils import timezone

from campaigns.access import visible_personas
from campaigns.events import locked
from campaigns.models import Member
from threads import history
from threads.access import visible_parts
from threads.models import Draft, LaterPost, Map, Notepad, Picture, Revision
from threads.picture_files import CONTENT_TYPE
from threads.small_pictures import small_copy
from threads.world.access import page_door

PICTURE_SIDE = 1600
MAP_SIDE = 4096
PORTRAIT_SIDE = 320
KEPT_UNUSED = timedelta(days=30)


def visible_pictures(member: Member) -> QuerySet[Picture]:
    """Those in text that the member may read, the maps of pages that they may see, and their own uploads."""
    visible = Q(Exists(visible_parts(member).filter(pictures=OuterRef("pk"))))
    maps = Map.objects.filter(Q(small=OuterRef("pk")) | Q(large=OuterRef("pk")))
    # A GM's archive has the deleted pages too.
    visible |= Q(Exists(maps if member.is_gm else maps.filter(page_door(member, "page__"))))
    if not member.is_reader and not member.left_at:
        visible = Q(uploader=member) | visible
    return Picture.objects.filter(visible, campaign_id=member.campaign_id)


def access_picture(member: Member, token: str) -> Picture:
    if not re.fullmatch("[0-9a-f]{24}", token):
        raise Http404
    picture = visible_pictures(member).filter(token=token).first()
    if picture is None and history.has_picture(member, token):
        picture = Picture.objects.filter(campaign_id=member.campaign_id, token=token).first()
    if picture is None:
        raise Http404
    return picture


def discard_unused() -> int:
    """Erase old uploads that are no map, and in no text that is posted, replaced or kept. Returns how many."""
    unposted = Picture.objects.filter(
        parts=None, small_maps=None, large_maps=None, created_at__lt=timezone.now() - KEPT_UNUSED
    )
    discarded = 0
    for picture in list(unposted.select_related("campaign")):
        mentions = (
            Draft.objects.filter(member__campaign=picture.campaign, text__contains=picture.token),
            LaterPost.objects.filter(member__campaign=picture.campaign, text__contains=picture.token),
            Notepad.objects.filter(member__campaign=picture.campaign, text__contains=picture.token),
            Revision.objects.filter(event__campaign=picture.campaign, parts__icontains=picture.token),
        )
        if any(rows.exists() for rows in mentions):
            continue
        # It is looked for again under the lock, in case a post has taken it meanwhile.
        with locked(picture.campaign):
            gone, _ = unposted.filter(pk=picture.pk).delete()
        if gone:
            picture.file.delete(save=False)
            discarded += 1
    return discarded


def access_portrait(member: Member, persona_id: int) -> FieldFile:
    persona = visible_personas(member).filter(pk=persona_id).first()
    if persona is None or not persona.portrait:
        raise Http404
    portrait: FieldFile = persona.portrait
    return portrait


def serve(file: FieldFile, size: tuple[int, int] | None = None) -> FileResponse:
    """With a `size` from `threads.small_pictures`, a light copy."""
    try:
        content = BytesIO(small_copy(str(file.name), size)) if size else file.open("rb")
        response = FileResponse(content, content_type=CONTENT_TYPE)
    except FileNotFoundError:
        raise Http404 from None
    response["Cache-Control"] = "private, max-age=3600"
    return response
