"""The ways into a campaign: the GM invites someone, or a reader asks to join and the GM answers."""

from collections.abc import Sequence

from django.core.exceptions import ValidationError
from django.core.validators import validate_email
from django.http import Http404
from django.utils import timezone

from accounts.limits import spend_by_id
from accounts.models import User
from campaigns import form_text, seats
from campaigns.access import require_gm
from campaigns.events import acting, locked
from campaigns.invitations import LIFETIME, open_invitations
from campaigns.join_requests import MOST_MESSAGE, WAIT_AFTER_NO, standing_request
from campaigns.models import Campaign, Invitation, JoinRequest, Member, Role
from play.members import add_member
from rulebook.errors import Refusal

MOST_IN_ADDRESS = 254


def invite_all(*, member: Member, role: str, addresses: Sequence[str], seat: int | None = None) -> None:
    """Invite every address or, if one is refused, none. With no addresses, make one link for the GM to send on.

    Each invitation counts against the GM's limit.
    """
    if seat is not None and len(addresses) > 1:
        raise Refusal("A kept seat is for one person. Give one address.", field="email")
    with acting(member):
        for address in addresses or [""]:
            spend_by_id("invitation", member.user_id)
            invite(member=member, role=role, email=address, seat=seat)


def invite(*, member: Member, role: str = Role.PLAYER, email: str = "", seat: int | None = None) -> Invitation:
    """Make an invitation. It replaces an open one to the same address or for the same seat."""
    seats.check_role(role)
    email = email.strip().lower()
    if email:
        _check_address(email)
    with acting(member):
        require_gm(member)
        earlier = open_invitations().filter(campaign=member.campaign)
        kept_seat = None
        if seat is not None:
            kept_seat = seats.access_seat(member, seat)
            if kept_seat.user_id:
                raise Refusal(f"{kept_seat.name} already sits in that seat.")
            role = kept_seat.role
            earlier.filter(seat=kept_seat).update(closed_at=timezone.now())
        if email:
            earlier.filter(email=email, seat=None).update(closed_at=timezone.now())
        return Invitation.objects.create(
            campaign=member.campaign,
            role=role,
            email=email,
            seat=kept_seat,
            invited_by=member,
            expires_at=timezone.now() + LIFETIME,
        )


def _check_address(email: str) -> None:
    if len(email) > MOST_IN_ADDRESS:
        raise Refusal(f"An email address has at most {MOST_IN_ADDRESS} characters.", field="email")
    try:
        validate_email(email)
    except ValidationError:
        raise Refusal(f"“{email}” is not an email address.", field="email") from None


def withdraw(*, member: Member, invitation_id: int) -> None:
    """Withdrawing an invitation that is already closed changes nothing."""
    with acting(member):
        require_gm(member)
        invitation = Invitation.objects.filter(campaign=member.campaign, pk=invitation_id)
        if not invitation.exists():
            raise Http404
        invitation.filter(closed_at=None).update(closed_at=timezone.now())


def ask_to_join(*, campaign: Campaign, user: User, message: str) -> JoinRequest:
    """Asking again while a request waits gives that same request."""
    message = form_text.paragraphs(message, field="message", most=MOST_MESSAGE)
    with locked(campaign):
        if not campaign.open_to_readers or campaign.deleted_at:
            raise Http404
        if seats.seated(campaign).filter(user=user).exists():
            raise Refusal("You are already a member of this campaign.")
        standing = standing_request(campaign, user)
        if standing is None:
            return JoinRequest.objects.create(campaign=campaign, user=user, message=message)
        if standing.answered_at:
            raise Refusal(f"The GM declined your last request. You can ask again {WAIT_AFTER_NO.days} days after that.")
        return standing


def answer_request(*, member: Member, request_id: int, accept: bool, role: str = Role.PLAYER) -> JoinRequest:
    with acting(member):
        require_gm(member)
        request = JoinRequest.objects.filter(campaign=member.campaign, pk=request_id).select_related("user").first()
        if request is None:
            raise Http404
        if request.answered_at:
            raise Refusal("That request has been answered already.")
        if accept:
            add_member(member.campaign, request.user, role)
        request.accepted = accept
        request.answered_at = timezone.now()
        request.save(update_fields=["accepted", "answered_at"])
        return request
