"""Uploading a picture for a post, and a portrait. Neither takes the campaign's lock, since redrawing takes a while."""

from django.core.files.base import ContentFile
from django.db import transaction
from django.http import Http404
from django.shortcuts import get_object_or_404

from campaigns.models import Member, Persona
from characters.models import Character
from play.personas import access_editable_persona
from threads.models import Picture
from threads.models.pictures import new_picture_token
from threads.picture_files import Upload, redraw
from threads.pictures import PICTURE_SIDE, PORTRAIT_SIDE


def add_picture(member: Member, upload: Upload, *, side: int = PICTURE_SIDE, flat: bool = False) -> Picture:
    """It is the uploader's alone until its `markup` is in a post. A `flat` one has no transparency."""
    if member.is_reader or member.left_at:
        raise Http404
    drawn = redraw(upload, side=side, flat=flat, field="picture")
    picture = Picture(campaign_id=member.campaign_id, uploader=member, width=drawn.width, height=drawn.height)
    picture.file.save(f"{picture.token}.webp", ContentFile(drawn.data))
    return picture


def set_portrait(member: Member, persona: Persona, upload: Upload | None) -> None:
    """With no upload, the portrait is removed."""
    if persona.campaign_id != member.campaign_id:
        raise Http404
    if not (member.is_gm or (member.plays and persona.owner == member)):
        access_editable_persona(member, get_object_or_404(Character, persona=persona).pk)
    storage = persona.portrait.storage
    old_file = persona.portrait.name
    if upload is None:
        persona.portrait = ""
    else:
        drawn = redraw(upload, side=PORTRAIT_SIDE, square=True, field="portrait")
        persona.portrait.save(f"{new_picture_token()}.webp", ContentFile(drawn.data), save=False)
    persona.save(update_fields=["portrait"])
    if old_file:
        transaction.on_commit(lambda: storage.delete(old_file))
