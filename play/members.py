"""Making a campaign, and people coming to it and going."""

from django.db import transaction
from django.utils import timezone

from accounts.models import User
from campaigns import deletion, form_text, invitations, seats
from campaigns.access import require_gm
from campaigns.events import acting, locked
from campaigns.models import Campaign, Invitation, Member, PackVersion, Persona, Role
from moves.closure import follow_persona, release
from play.threads import create_thread
from rulebook import names
from rulebook.errors import Refusal
from threads.models import Draft, Notepad, ReadMark, ThreadKind
from threads.thread_changes import follow_owner

FORMER_MEMBER = "Former member"
SPENT = "This invitation has been used, withdrawn or has run out. Ask the GM for a new one."


def create_campaign(*, user: User, name: str, pack_version: PackVersion, blurb: str = "") -> Member:
    """Make a campaign, and return its GM's seat. It opens with a thread for table talk."""
    name = form_text.name(name, most=120)
    blurb = form_text.paragraphs(blurb, field="blurb", most=2000)
    with transaction.atomic():
        campaign = Campaign.objects.create(name=name, blurb=blurb, pack_version=pack_version)
        gm = seats.seat_user(campaign, user, Role.GM)
        create_thread(member=gm, title="Table talk", kind=ThreadKind.TALK)
        return gm


def add_member(campaign: Campaign, user: User, role: str) -> Member:
    """Seat a user. The caller has settled that they may join."""
    return seats.seat_user(campaign, user, role)


def accept_invitation(*, user: User, token: str) -> Member:
    found = invitations.find_invitation(token)
    if found is None:
        raise Refusal(SPENT)
    campaign = found.campaign
    with locked(campaign):
        invitation = invitations.find_invitation(token)
        if invitation is None:
            raise Refusal(SPENT)
        own = Member.objects.filter(campaign=campaign, user=user).first()
        if own and own.left_at and own.left_at >= invitation.created_at:
            raise Refusal("This invitation was made before you left the campaign. Ask the GM for a new one.")
        if own and not own.left_at and not invitations.offers_more(invitation, own):
            return own
        if invitation.seat:
            member = _claim(invitation.seat, user, own)
        else:
            member = add_member(campaign, user, invitation.role)
            seats.set_role(member, invitation.role)
        if invitations.works_once(invitation):
            Invitation.objects.filter(pk=invitation.pk).update(closed_at=timezone.now())
        member.campaign = campaign
        return member


def _claim(seat: Member, user: User, own: Member | None) -> Member:
    """Sit in the kept seat, which has heard its characters' secrets, and bring along any other characters."""
    if own:
        for persona in Persona.objects.filter(owner=own):
            give_persona(persona, seat)
        release(own)
        Notepad.objects.filter(member=seat).delete()
        Draft.objects.filter(member=seat).delete()
        for personal in (Draft, Notepad):
            personal.objects.filter(member=own).update(member=seat)
        Member.objects.filter(pk=own.pk).update(user=None, left_at=own.left_at or timezone.now())
    seat.user, seat.name, seat.joined_at = user, seats.name_of(user), timezone.now()
    seat.save(update_fields=["user", "name", "joined_at"])
    seats.close_requests(seat.campaign, user)
    return seat


def change_role(*, member: Member, seat: int, role: str) -> Member:
    with acting(member):
        require_gm(member)
        other = seats.access_seat(member, seat)
        seats.set_role(other, role)
        if not other.plays:
            release(other)
        return other


def hand_over(*, member: Member, seat: int) -> Member:
    """Make someone else the GM, and stay on as a player."""
    with acting(member):
        require_gm(member)
        heir = seats.access_seat(member, seat)
        if heir.pk == member.pk or heir.user_id is None:
            raise Refusal("Choose another member who has joined.", field="seat")
        seats.set_role(heir, Role.GM)
        seats.set_role(member, Role.PLAYER)
        return heir


def leave(*, member: Member) -> None:
    with acting(member):
        _depart(member)


def remove_member(*, member: Member, seat: int) -> Member:
    with acting(member):
        require_gm(member)
        other = seats.access_seat(member, seat)
        _depart(other)
        return other


def _depart(seat: Member) -> None:
    seats.vacate(seat)
    release(seat)


def give_persona(persona: Persona, owner: Member | None) -> None:
    """Call under the lock. The character's limited scenes and open prompts go with it."""
    persona.owner = owner
    persona.save(update_fields=["owner"])
    follow_owner(persona)
    follow_persona(persona)


def forget_user(user: User) -> None:
    """Take the person out of every campaign and leave their story. Call it just before the account is deleted."""
    with transaction.atomic():
        own = list(Member.objects.filter(user=user).select_related("campaign").order_by("campaign_id"))
        needed = [seat.campaign.name for seat in own if _is_needed(seat)]
        if needed:
            raise Refusal(
                f"You are the only GM of {names.join(needed)}. "
                "Hand each campaign to another member, or delete it, and then delete your account."
            )
        for seat in own:
            with locked(seat.campaign):
                _forget(seat)
        Invitation.objects.filter(email=user.email.lower()).delete()


def _is_needed(seat: Member) -> bool:
    others = seats.seated(seat.campaign).filter(user__isnull=False).exclude(pk=seat.pk)
    return seat.campaign.deleted_at is None and seats.is_only_gm(seat) and others.exists()


def _forget(seat: Member) -> None:
    seat.refresh_from_db(fields=["role", "left_at"])
    if _is_needed(seat):
        raise Refusal(f"You have just become the only GM of {seat.campaign.name}. Hand it on first.")
    if seats.is_only_gm(seat) and seat.campaign.deleted_at is None:
        deletion.mark_deleted(seat.campaign)
    seat.user, seat.name, seat.away_from, seat.away_until = None, FORMER_MEMBER, None, None
    seat.save(update_fields=["user", "name", "away_from", "away_until"])
    if seat.left_at is None:
        _depart(seat)
    for personal in (Draft, Notepad, ReadMark):
        personal.objects.filter(member=seat).delete()
