"""Who sits at the table, and in what role. A campaign always keeps a GM."""

from django.db.models import Max, QuerySet
from django.http import Http404
from django.utils import timezone

from accounts.models import User
from campaigns import form_text
from campaigns.access import require_gm
from campaigns.events import acting, locked
from campaigns.models import Campaign, Invitation, JoinRequest, Member, Role
from rulebook.errors import Refusal

MOST_MEMBERS = 200


def seated(campaign: Campaign) -> QuerySet[Member]:
    """The seats that are taken, or kept for someone."""
    return Member.objects.filter(campaign=campaign, left_at=None).order_by("seat")


def access_seat(member: Member, seat: int) -> Member:
    found = seated(member.campaign).filter(seat=seat).first()
    if found is None:
        raise Http404
    found.campaign = member.campaign
    return found


def check_role(role: str) -> None:
    if role not in Role.values:
        raise Refusal("Choose GM, player or spectator.", field="role")


def seat_user(campaign: Campaign, user: User, role: str) -> Member:
    """Give the user a seat. Someone who comes back gets their old one, and someone still here keeps their role."""
    check_role(role)
    with locked(campaign):
        member = Member.objects.filter(campaign=campaign, user=user).first()
        if member is None:
            member = _new_seat(campaign, user=user, name=name_of(user), role=role)
        elif member.left_at:
            _check_room(campaign)
            member.left_at, member.role, member.name = None, role, name_of(user)
            member.save(update_fields=["left_at", "role", "name"])
        member.campaign = campaign
        close_requests(campaign, user)
        return member


def close_requests(campaign: Campaign, user: User) -> None:
    JoinRequest.objects.filter(campaign=campaign, user=user, answered_at=None).update(
        accepted=True, answered_at=timezone.now()
    )


def name_of(user: User) -> str:
    return user.name[:80]


def keep_seat(*, member: Member, name: str) -> Member:
    """Make an empty seat, so that a player's characters can be ready before they sign up."""
    name = form_text.name(name)
    with acting(member):
        require_gm(member)
        return _new_seat(member.campaign, user=None, name=name, role=Role.PLAYER)


def _check_room(campaign: Campaign) -> None:
    if seated(campaign).count() >= MOST_MEMBERS:
        raise Refusal(f"This campaign has {MOST_MEMBERS} members, which is the most it can have.")


def _new_seat(campaign: Campaign, *, user: User | None, name: str, role: str) -> Member:
    _check_room(campaign)
    last = Member.objects.filter(campaign=campaign).aggregate(last=Max("seat"))["last"] or 0
    return Member.objects.create(campaign=campaign, seat=last + 1, user=user, name=name, role=role)


def is_only_gm(member: Member) -> bool:
    others = seated(member.campaign).filter(role=Role.GM, user__is_active=True).exclude(pk=member.pk)
    return member.is_gm and member.user_id is not None and not others.exists()


def _check_a_gm_remains(leaving: Member) -> None:
    if is_only_gm(leaving):
        raise Refusal("A campaign needs a GM. Make someone else a GM first, or delete the campaign.")


def set_role(seat: Member, role: str) -> None:
    """Call under the campaign's lock, with the seat read under it."""
    check_role(role)
    if role != Role.GM:
        _check_a_gm_remains(seat)
        _close_invitations_to_run(seat)
    seat.role = role
    seat.save(update_fields=["role"])


def vacate(seat: Member) -> None:
    """Call under the campaign's lock, with the seat read under it."""
    _check_a_gm_remains(seat)
    _close_invitations_to_run(seat)
    seat.left_at = timezone.now()
    seat.save(update_fields=["left_at"])
    Invitation.objects.filter(seat=seat, closed_at=None).update(closed_at=seat.left_at)


def _close_invitations_to_run(former_gm: Member) -> None:
    # A GM has seen every open link, and could use one to take the role back.
    if former_gm.is_gm:
        to_run = Invitation.objects.filter(campaign_id=former_gm.campaign_id, role=Role.GM, closed_at=None)
        to_run.update(closed_at=timezone.now())
