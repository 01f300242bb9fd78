"""Who sits at the table, and in what role. A campaign always keeps a GM.

Call the functions that write under the campaign's lock, with seats that were read under it.
"""

from django.db.models import Max, QuerySet
from django.http import Http404
from django.utils import timezone

from accounts.models import User
from campaigns.models import Campaign, Invitation, JoinRequest, Member, Role
from rulebook.errors import Refusal

MOST_MEMBERS = 200
MOST_IN_NAME = 80


def seated(campaign: Campaign) -> QuerySet[Member]:
    """The seats that are taken, or kept for someone."""
    return Member.objects.filter(campaign=campaign, left_at=None).order_by("seat")


def access_seat(member: Member, seat: int) -> Member:
    other = seated(member.campaign).filter(seat=seat).first()
    if other is None:
        raise Http404
    other.campaign = member.campaign
    return other


def check_role(role: str) -> None:
    if role not in Role.values:
        raise Refusal("Choose GM, player or spectator.", field="role")


def return_to_seat(seat: Member, user: User, role: str) -> None:
    _check_room(seat.campaign)
    seat.left_at = None
    seat.role = role
    seat.name = name_of(user)
    seat.save(update_fields=["left_at", "role", "name"])


def close_requests(campaign: Campaign, user: User) -> None:
    """Someone who has been given a seat, in whatever way, is no longer waiting for one."""
    waiting = JoinRequest.objects.filter(campaign=campaign, user=user, answered_at=None)
    waiting.update(accepted=True, answered_at=timezone.now())


def name_of(user: User) -> str:
    return user.name[:MOST_IN_NAME]


def _check_room(campaign: Campaign) -> None:
    if seated(campaign).count() >= MOST_MEMBERS:
        raise Refusal(f"This campaign has {MOST_MEMBERS} members, which is the most it can have.")


def new_seat(campaign: Campaign, *, user: User | None, name: str, role: str) -> Member:
    _check_room(campaign)
    last_seat = Member.objects.filter(campaign=campaign).aggregate(last=Max("seat"))["last"] or 0
    return Member.objects.create(campaign=campaign, seat=last_seat + 1, user=user, name=name, role=role)


def is_only_gm(member: Member) -> bool:
    other_gms = seated(member.campaign).filter(role=Role.GM, user__is_active=True).exclude(pk=member.pk)
    return member.is_gm and member.user_id is not None and not other_gms.exists()


def _check_a_gm_remains(leaving: Member) -> None:
    if is_only_gm(leaving):
        raise Refusal("A campaign needs a GM. Make someone else a GM first, or delete the campaign.")


def set_role(seat: Member, role: str) -> None:
    check_role(role)
    if role != Role.GM:
        _check_a_gm_remains(seat)
        _close_gm_invitations(seat)
    seat.role = role
    seat.save(update_fields=["role"])


def vacate(seat: Member) -> None:
    _check_a_gm_remains(seat)
    _close_gm_invitations(seat)
    seat.left_at = timezone.now()
    seat.save(update_fields=["left_at"])
    Invitation.objects.filter(seat=seat, closed_at=None).update(closed_at=seat.left_at)


def _close_gm_invitations(former_gm: Member) -> None:
    # A GM has seen every open link, and could use one to take the role back.
    if former_gm.is_gm:
        gm_invitations = Invitation.objects.filter(campaign_id=former_gm.campaign_id, role=Role.GM, closed_at=None)
        gm_invitations.update(closed_at=timezone.now())
