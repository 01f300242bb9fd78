"""Which characters a member may know of, and whose sheets they may change."""

from django.db.models import QuerySet
from django.http import Http404

from campaigns.compiled import first, prepared
from campaigns.models import Member
from characters.models import Character


def visible_characters(member: Member) -> QuerySet[Character]:
    """Oldest first, without the table's own sheet."""
    characters = Character.objects.filter(campaign_id=member.campaign_id, persona__isnull=False)
    if member.left_at:
        return characters.none()
    if not member.is_gm:
        characters = characters.filter(persona__hidden=False)
    return characters.select_related("persona__owner").order_by("pk")


@prepared
def _character(member: Member, character_id: int) -> QuerySet[Character]:
    return visible_characters(member).filter(pk=character_id)


def access_character(member: Member, character_id: int) -> Character:
    character = first(_character(member, character_id))
    if character is None:
        raise Http404
    return character


def plays(member: Member, character: Character) -> bool:
    return member.plays and character.persona is not None and character.persona.owner_id == member.pk


def can_edit(member: Member, character: Character) -> bool:
    return member.is_gm or plays(member, character)
