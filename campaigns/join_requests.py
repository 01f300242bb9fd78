"""Requests to join an open campaign: which wait for the GM, and which stop their user from asking again."""

from datetime import timedelta

from django.db.models import QuerySet
from django.utils import timezone

from accounts.models import User
from campaigns.models import Campaign, JoinRequest

WAIT_AFTER_NO = timedelta(days=30)
MOST_MESSAGE = 2000


def waiting_requests(campaign: Campaign) -> QuerySet[JoinRequest]:
    return JoinRequest.objects.filter(campaign=campaign, answered_at=None).select_related("user").order_by("pk")


def standing_request(campaign: Campaign, user: User) -> JoinRequest | None:
    """The request that stops this user from making another: one not yet answered, or lately declined."""
    own = JoinRequest.objects.filter(campaign=campaign, user=user).exclude(accepted=True)
    long_ago = timezone.now() - WAIT_AFTER_NO
    return own.exclude(answered_at__lt=long_ago).order_by("pk").last()
