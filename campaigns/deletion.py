"""A deleted campaign: hidden at once, and gone for good after a grace in which a GM can bring it back."""

from datetime import datetime, timedelta

from django.db.models import QuerySet
from django.utils import timezone

from accounts.models import User
from campaigns.models import Campaign, Member, Role

GRACE = timedelta(days=30)


def mark_deleted(campaign: Campaign) -> None:
    """Call under the campaign's lock."""
    campaign.deleted_at = timezone.now()
    campaign.save(update_fields=["deleted_at"])


def restorable(user: User) -> QuerySet[Campaign]:
    """The deleted campaigns of which the user is a GM, while their grace lasts."""
    gm_of = Member.objects.filter(user=user, role=Role.GM, left_at=None).values("campaign_id")
    return Campaign.objects.filter(pk__in=gm_of, deleted_at__gt=timezone.now() - GRACE).order_by("-deleted_at")


def purge_date(campaign: Campaign) -> datetime | None:
    if campaign.deleted_at is None:
        return None
    return campaign.deleted_at + GRACE


def past_their_grace() -> QuerySet[Campaign]:
    return Campaign.objects.filter(deleted_at__lte=timezone.now() - GRACE)
