"""The one door for reading. What someone may not see answers 404."""

from collections.abc import Iterable

from django.contrib.auth.models import AnonymousUser
from django.db.models import Q, QuerySet, Value
from django.http import Http404

from accounts.models import User
from campaigns.compiled import first, prepared
from campaigns.models import Campaign, Event, Member, Persona, Role


def access_campaign(user: User | AnonymousUser, campaign_id: int) -> Member:
    """The user's seat, or for a visitor to an open campaign an unsaved one that hears only public things."""
    if isinstance(user, User):
        member = first(_seat(user.pk, campaign_id))
        if member:
            return member
    campaign = Campaign.objects.filter(pk=campaign_id, open_to_readers=True, deleted_at=None).first()
    if campaign is None:
        raise Http404
    return reader_of(campaign)


@prepared
def _seat(user_id: int, campaign_id: int) -> QuerySet[Member]:
    return _seats().filter(user_id=user_id, campaign_id=campaign_id)


@prepared
def seat_with_user(user_id: int, campaign_id: int) -> QuerySet[Member]:
    return seats_with_users(campaign_id).filter(user_id=user_id)


def seats_with_users(campaign_id: int) -> QuerySet[Member]:
    return _seats().filter(campaign_id=campaign_id).select_related("user")


def _seats() -> QuerySet[Member]:
    return Member.objects.filter(left_at=None, campaign__deleted_at=None).select_related("campaign")


def reader_of(campaign: Campaign) -> Member:
    """A visitor with no seat. Seats are numbered from 1, so no private audience includes this one."""
    return Member(campaign=campaign, seat=0, role=Role.SPECTATOR)


def memberships(user: User) -> QuerySet[Member]:
    return _seats().filter(user=user)


def require_gm(member: Member) -> None:
    if not member.is_gm:
        raise Http404


def heard_by(member: Member, field: str) -> Q:
    """Rows whose audience column, reached by `field`, includes the member."""
    if member.is_gm:
        return Q()
    # Given a bare string for a pattern, SQLite would plan the whole query again at every run.
    return Q(**{field: ""}) | Q(**{f"{field}__contains": Value(f",{member.seat},")})


def door(member: Member, path: str = "event__") -> Q:
    """A filter for the rows that the member may see. `path` leads from such a row to its event.

    The member must be in the event's own audience, and also in that of the thread where it happened.
    """
    if member.left_at:
        return Q(pk__in=[])
    in_campaign = Q(**{f"{path}campaign_id": member.campaign_id})
    if member.is_gm:
        return in_campaign
    in_place = Q(**{f"{path}place": None}) | heard_by(member, f"{path}place__audience")
    return in_campaign & heard_by(member, f"{path}audience") & in_place


def doors(members: Iterable[Member], path: str = "event__") -> Q:
    """`door` for one person's seats in several campaigns."""
    either = Q(pk__in=[])
    for member in members:
        either |= door(member, path)
    return either


def visible_events(member: Member) -> QuerySet[Event]:
    return Event.objects.filter(door(member, ""))


def visible_personas(member: Member) -> QuerySet[Persona]:
    personas = Persona.objects.filter(campaign_id=member.campaign_id)
    if member.is_gm:
        return personas
    return personas.filter(hidden=False)
