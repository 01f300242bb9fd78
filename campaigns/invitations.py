"""Invitations: a link for a group, a mail for one person, or the key to a kept seat."""

import re
from datetime import timedelta

from django.db.models import QuerySet
from django.utils import timezone

from campaigns.models import Invitation, Member, Role
from rulebook.errors import Refusal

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
    """Whether it is open to someone who has no account yet."""
    invitation = find_invitation(token)
    return invitation is not None and not invitation.made_account


def use_for_account(token: str) -> bool:
    """Whether it may make an account now. One that works once makes one, even if its holder never joins."""
    invitation = find_invitation(token)
    if invitation is None:
        return False
    if not works_once(invitation):
        return True
    return Invitation.objects.filter(pk=invitation.pk, made_account=False).update(made_account=True) == 1


def check_may_change_seats(invitation: Invitation, member: Member) -> None:
    """Someone who moves to a kept seat gains its secrets, and loses those of the seat that they leave."""
    if invitation.seat is None or member.left_at:
        return
    is_meant_for_them = member.user is not None and invitation.email == member.user.email
    if member.role == Role.SPECTATOR and is_meant_for_them:
        return
    raise Refusal(
        f"This link is for the seat kept for {invitation.seat.name}, and you have a seat already. "
        "Pass it on, or ask the GM to hand its characters on to you."
    )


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
