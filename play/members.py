"""Making a campaign, and people coming to it and going."""

from collections.abc import Mapping

from django.db import transaction
from django.utils import timezone

from accounts.models import User
from campaigns import deletion, form_text, invitations, seats
from campaigns.access import require_gm
from campaigns.events import acting, locked
from campaigns.models import Campaign, Event, Invitation, JoinRequest, Member, PackVersion, Persona, Role
from campaigns.models.events import IMPORTED_KINDS
from campaigns.packs import pack_by_digest
from moves.closure import ask_afresh, follow_persona, release
from moves.former_names import replace_name_on_cards
from play.conversations import retitle_conversations
from play.models import CharacterDraft, PlaybookOffer
from play.settings import MOST_BLURB, MOST_IN_NAME
from play.threads import create_thread
from rulebook import names
from rulebook.errors import Refusal
from threads.former_names import Renamed, replace_name
from threads.models import Draft, LaterPost, LaterScene, Notepad, ReadMark, Thread, ThreadKind
from threads.thread_changes import follow_owner, shut_out
from threads.unread import pass_over_history

FORMER_MEMBER = "Former member"
SPENT = "This invitation has been used, withdrawn or has run out. Ask the GM for a new one."


def create_campaign(*, user: User, name: str, pack_version: PackVersion, blurb: str = "") -> Member:
    """Make a campaign, and return its GM's seat. It opens with a thread for table talk."""
    name = form_text.name(name, most=MOST_IN_NAME)
    blurb = form_text.paragraphs(blurb, field="blurb", most=MOST_BLURB)
    theme = pack_by_digest(pack_version.digest).theme
    with transaction.atomic():
        campaign = Campaign.objects.create(name=name, blurb=blurb, pack_version=pack_version, theme=theme)
        gm = add_member(campaign, user, Role.GM)
        create_thread(member=gm, title="Table talk", kind=ThreadKind.TALK)
        return gm


def add_member(campaign: Campaign, user: User, role: str) -> Member:
    """Seat a user. The caller has settled that they may join.

    Someone who comes back gets their old seat, and someone who is still here keeps their role.
    """
    seats.check_role(role)
    with locked(campaign):
        member = Member.objects.filter(campaign=campaign, user=user).first()
        if member is None:
            member = seats.new_seat(campaign, user=user, name=seats.name_of(user), role=role)
            pass_over_history(member)
        member.campaign = campaign
        if member.left_at:
            seats.return_to_seat(member, user, role)
            ask_afresh(member)
        seats.close_requests(campaign, user)
        return member


def keep_seat(*, member: Member, name: str) -> Member:
    """Make an empty seat, so that a player's characters can be ready before they sign up."""
    name = form_text.name(name)
    with acting(member):
        require_gm(member)
        seat = seats.new_seat(member.campaign, user=None, name=name, role=Role.PLAYER)
        pass_over_history(seat)
        return seat


def accept_invitation(*, user: User, token: str) -> Member:
    campaign = _open_invitation(token).campaign
    with locked(campaign):
        # Someone else may have used it while this waited for the lock.
        invitation = _open_invitation(token)
        own_seat = Member.objects.filter(campaign=campaign, user=user).first()
        if own_seat and own_seat.left_at and own_seat.left_at >= invitation.created_at:
            raise Refusal("This invitation was made before you left the campaign. Ask the GM for a new one.")
        if own_seat and not own_seat.left_at and not invitations.offers_more(invitation, own_seat):
            return own_seat
        if own_seat:
            invitations.check_may_change_seats(invitation, own_seat)
        if invitation.seat:
            member = _claim_kept_seat(invitation.seat, user, own_seat)
        else:
            member = add_member(campaign, user, invitation.role)
            seats.set_role(member, invitation.role)
        if invitations.works_once(invitation):
            Invitation.objects.filter(pk=invitation.pk).update(closed_at=timezone.now())
        member.campaign = campaign
        return member


def _open_invitation(token: str) -> Invitation:
    invitation = invitations.find_invitation(token)
    if invitation is None:
        raise Refusal(SPENT)
    return invitation


def _claim_kept_seat(kept_seat: Member, user: User, own_seat: Member | None) -> Member:
    """A user who already has a seat moves to the kept one, because its characters' secrets were told to its number."""
    if own_seat:
        _move_belongings(own_seat, kept_seat)
        Member.objects.filter(pk=own_seat.pk).update(user=None, left_at=own_seat.left_at or timezone.now())
    kept_seat.user = user
    kept_seat.name = seats.name_of(user)
    kept_seat.joined_at = timezone.now()
    kept_seat.save(update_fields=["user", "name", "joined_at"])
    retitle_conversations(kept_seat)
    seats.close_requests(kept_seat.campaign, user)
    ask_afresh(kept_seat)
    return kept_seat


def _move_belongings(old_seat: Member, new_seat: Member) -> None:
    for persona in Persona.objects.filter(owner=old_seat):
        give_persona(persona, new_seat)
    release(old_seat)
    Notepad.objects.filter(member=new_seat).delete()
    Draft.objects.filter(member=new_seat).delete()
    Draft.objects.filter(member=old_seat).update(member=new_seat)
    LaterPost.objects.filter(member=old_seat).update(member=new_seat)
    LaterScene.objects.filter(member=old_seat).update(member=new_seat)
    Notepad.objects.filter(member=old_seat).update(member=new_seat)
    CharacterDraft.objects.filter(member=new_seat).delete()
    CharacterDraft.objects.filter(member=old_seat).update(member=new_seat)
    PlaybookOffer.objects.filter(member=old_seat).update(member=new_seat)


def change_role(*, member: Member, seat: int, role: str) -> Member:
    with acting(member):
        require_gm(member)
        other = seats.access_seat(member, seat)
        _set_role(other, role)
        return other


def _set_role(seat: Member, role: str) -> None:
    steps_down = seat.is_gm and role != Role.GM
    seats.set_role(seat, role)
    if steps_down:
        shut_out(seat, Thread.objects.filter(campaign=seat.campaign))
    if steps_down or not seat.plays:
        release(seat)


def hand_over(*, member: Member, seat: int) -> Member:
    """Make someone else the GM, and stay on as a player."""
    with acting(member):
        require_gm(member)
        heir = seats.access_seat(member, seat)
        if heir.pk == member.pk or heir.user_id is None:
            raise Refusal("Choose another member who has joined.", field="seat")
        seats.set_role(heir, Role.GM)
        _set_role(member, Role.PLAYER)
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
    former = persona.owner
    persona.owner = owner
    persona.save(update_fields=["owner"])
    follow_owner(persona)
    follow_persona(persona)
    if former:
        shut_out(former, Thread.objects.filter(cast=persona))
        release(former)


def take_name_out_of_posts(user: User) -> dict[int, Renamed]:
    """The slow part of `forget_user`, to do before it and in no transaction. It returns how far it got, by seat id."""
    return {seat.pk: replace_name(seat, FORMER_MEMBER) for seat in _seats_to_give_up(user)}


def forget_user(user: User, renamed: Mapping[int, Renamed] | None = None) -> None:
    """Take the person out of every campaign and leave their story. Call it just before the account is deleted."""
    renamed = renamed or {}
    with transaction.atomic():
        for seat in _seats_to_give_up(user):
            with locked(seat.campaign):
                _forget(seat, renamed.get(seat.pk))
        JoinRequest.objects.filter(email=user.email.lower()).delete()
        Invitation.objects.filter(email=user.email.lower()).delete()


def _seats_to_give_up(user: User) -> list[Member]:
    own_seats = list(Member.objects.filter(user=user).select_related("campaign").order_by("campaign_id"))
    needed = [seat.campaign.name for seat in own_seats if _is_needed(seat)]
    if needed:
        raise Refusal(
            f"You are the only GM of {names.join(needed)}. "
            "Hand each campaign to another member, or delete it, and then delete your account."
        )
    return own_seats


def _is_needed(seat: Member) -> bool:
    """Whether other people would be left in a campaign with no GM."""
    others = seats.seated(seat.campaign).filter(user__isnull=False).exclude(pk=seat.pk)
    return seat.campaign.deleted_at is None and seats.is_only_gm(seat) and others.exists()


def _forget(seat: Member, renamed: Renamed | None) -> None:
    seat.refresh_from_db(fields=["role", "left_at"])
    if _is_needed(seat):
        raise Refusal(f"You have just become the only GM of {seat.campaign.name}. Hand it on first.")
    if seats.is_only_gm(seat) and seat.campaign.deleted_at is None:
        deletion.mark_deleted(seat.campaign)
    replace_name(seat, FORMER_MEMBER, since=renamed)
    replace_name_on_cards(seat, FORMER_MEMBER)
    # Imported posts are signed with the name that the person had on the old site.
    Event.objects.filter(actor=seat, kind__in=IMPORTED_KINDS).exclude(note="").update(note="")
    seat.user = None
    seat.name = FORMER_MEMBER
    seat.away_from = None
    seat.away_until = None
    seat.save(update_fields=["user", "name", "away_from", "away_until"])
    if seat.left_at is None:
        _depart(seat)
    retitle_conversations(seat)
    for model in (Draft, LaterPost, LaterScene, Notepad, ReadMark, CharacterDraft, PlaybookOffer):
        model.objects.filter(member=seat).delete()
