"""Invitations: a link for a group, a mail for one person, or the key to a kept seat."""

import re
from datetime import timedelta

from django.db.models import QuerySet
from django.utils import timezone

from campaigns.models import Invitation, Member, Role

LIFETIME = timedelta(days=14)
# Letters, digits, "_" and "-". Anything else in the address of a link is not worth a query.
_TOKEN = re.compile(r"[\w-]{1,64}", re.ASCII)


def open_invitations() -> QuerySet[Invitation]:
    return Invitation.objects.filter(closed_at=None, expires_at__gt=timezone.now(), campaign__deleted_at=None)


def find_invitation(token: str) -> Invitation | None:
    """The invitation with this token, if it can still be used."""
    if not _TOKEN.fullmatch(token):
        return None
    return open_invitations().select_related("campaign", "invited_by", "seat").filter(token=token).first()


def is_open(token: str) -> bool:
    return find_invitation(token) is not None


def offers_more(invitation: Invitation, member: Member) -> bool:
    """Whether it has anything for someone who is at the table already.

    A group's link promotes no spectator to player: the GM may have made them one on purpose.
    """
    if member.is_gm:
        return False
    promotes = member.role == Role.SPECTATOR and invitation.role == Role.PLAYER and bool(invitation.email)
    return promotes or invitation.role == Role.GM or invitation.seat_id is not None


def works_once(invitation: Invitation) -> bool:
    """Only a group's link, for players or spectators, can be used by several people."""
    return bool(invitation.email or invitation.seat_id or invitation.role == Role.GM)
