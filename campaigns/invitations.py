"""Invitations: a link for a group, a mail for one person, or the key to a kept seat."""

import re
from datetime import timedelta

from django.core.exceptions import ValidationError
from django.core.validators import validate_email
from django.db.models import QuerySet
from django.http import Http404
from django.utils import timezone

from campaigns import seats
from campaigns.access import require_gm
from campaigns.events import acting
from campaigns.models import Invitation, Member, Role
from rulebook.errors import Refusal

LIFETIME = timedelta(days=14)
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
    return bool(invitation.email or invitation.seat_id or invitation.role == Role.GM)


def invite(*, member: Member, role: str = Role.PLAYER, email: str = "", seat: int | None = None) -> Invitation:
    """Make an invitation. It replaces an open one to the same address or for the same seat."""
    seats.check_role(role)
    email = email.strip().lower()
    if email:
        _check_address(email)
    with acting(member):
        require_gm(member)
        earlier = open_invitations().filter(campaign=member.campaign)
        kept = None if seat is None else seats.access_seat(member, seat)
        if kept:
            if kept.user_id:
                raise Refusal(f"{kept.name} already sits in that seat.")
            role = kept.role
            earlier.filter(seat=kept).update(closed_at=timezone.now())
        if email:
            earlier.filter(email=email, seat=None).update(closed_at=timezone.now())
        return Invitation.objects.create(
            campaign=member.campaign,
            role=role,
            email=email,
            seat=kept,
            invited_by=member,
            expires_at=timezone.now() + LIFETIME,
        )


def _check_address(email: str) -> None:
    if len(email) > 254:
        raise Refusal("An email address has at most 254 characters.", field="email")
    try:
        validate_email(email)
    except ValidationError:
        raise Refusal(f"“{email}” is not an email address.", field="email") from None


def withdraw(*, member: Member, invitation_id: int) -> None:
    with acting(member):
        require_gm(member)
        found = Invitation.objects.filter(campaign=member.campaign, pk=invitation_id)
        if not found.exists():
            raise Http404
        found.filter(closed_at=None).update(closed_at=timezone.now())
