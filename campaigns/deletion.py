"""Deleting a campaign: hidden at once, and gone for good after a grace in which a GM can bring it back."""

from datetime import datetime, timedelta

from django.db.models import QuerySet
from django.http import Http404
from django.utils import timezone

from accounts.models import User
from campaigns.access import require_gm
from campaigns.events import acting, locked
from campaigns.models import Campaign, Member, Role
from rulebook import names
from rulebook.errors import Refusal

GRACE = timedelta(days=30)


def delete_campaign(*, member: Member, name: str) -> None:
    """`name` is the campaign's, typed out as a check on a slip of the thumb."""
    with acting(member):
        require_gm(member)
        if names.fold(name) != names.fold(member.campaign.name):
            raise Refusal(f"To delete the campaign, type its name: {member.campaign.name}", field="name")
        mark_deleted(member.campaign)


def mark_deleted(campaign: Campaign) -> None:
    campaign.deleted_at = timezone.now()
    campaign.save(update_fields=["deleted_at"])


def restorable(user: User) -> QuerySet[Campaign]:
    run = Member.objects.filter(user=user, role=Role.GM, left_at=None).values("campaign_id")
    return Campaign.objects.filter(pk__in=run, deleted_at__gt=timezone.now() - GRACE).order_by("-deleted_at")


def purge_date(campaign: Campaign) -> datetime | None:
    return campaign.deleted_at + GRACE if campaign.deleted_at else None


def restore_campaign(*, user: User, campaign_id: int) -> Campaign:
    found = restorable(user).filter(pk=campaign_id)
    campaign = found.first()
    if campaign is None:
        raise Http404
    with locked(campaign):
        if not found.exists():
            raise Http404
        campaign.deleted_at = None
        campaign.save(update_fields=["deleted_at"])
    return campaign


def past_their_grace() -> QuerySet[Campaign]:
    return Campaign.objects.filter(deleted_at__lte=timezone.now() - GRACE)
