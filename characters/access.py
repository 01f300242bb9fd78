"""Which characters a member may know of, and whose sheets they may change."""

from django.db.models import QuerySet
from django.http import Http404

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


def access_character(member: Member, character_id: int) -> Character:
    try:
        return visible_characters(member).get(pk=character_id)
    except Character.DoesNotExist:
        raise Http404 from None


def plays(member: Member, character: Character) -> bool:
    return member.plays and character.persona is not None and character.persona.owner_id == member.pk


def can_edit(member: Member, character: Character) -> bool:
    return member.is_gm or plays(member, character)
