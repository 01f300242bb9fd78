"""Asking to join an open campaign, and the GM's answer."""

from datetime import timedelta

from django.db.models import QuerySet
from django.http import Http404
from django.utils import timezone

from accounts.models import User
from campaigns import form_text, seats
from campaigns.access import require_gm
from campaigns.events import acting, locked
from campaigns.models import Campaign, JoinRequest, Member, Role
from rulebook.errors import Refusal

WAIT_AFTER_NO = timedelta(days=30)
MOST_MESSAGE = 2000


def waiting_requests(campaign: Campaign) -> QuerySet[JoinRequest]:
    return JoinRequest.objects.filter(campaign=campaign, answered_at=None).select_related("user").order_by("pk")


def standing_request(campaign: Campaign, user: User) -> JoinRequest | None:
    """The request that stops this user from making another: one not yet answered, or lately declined."""
    own = JoinRequest.objects.filter(campaign=campaign, user=user).exclude(accepted=True)
    return own.exclude(answered_at__lt=timezone.now() - WAIT_AFTER_NO).order_by("pk").last()


def ask_to_join(*, campaign: Campaign, user: User, message: str) -> JoinRequest:
    message = form_text.paragraphs(message, field="message", most=MOST_MESSAGE)
    with locked(campaign):
        if not campaign.open_to_readers or campaign.deleted_at:
            raise Http404
        if seats.seated(campaign).filter(user=user).exists():
            raise Refusal("You are already a member of this campaign.")
        standing = standing_request(campaign, user)
        if standing and standing.answered_at:
            raise Refusal(f"The GM declined your last request. You can ask again {WAIT_AFTER_NO.days} days after that.")
        return standing or JoinRequest.objects.create(campaign=campaign, user=user, message=message)


def answer_request(*, member: Member, request_id: int, accept: bool, role: str = Role.PLAYER) -> JoinRequest:
    with acting(member):
        require_gm(member)
        request = JoinRequest.objects.filter(campaign=member.campaign, pk=request_id).select_related("user").first()
        if request is None:
            raise Http404
        if request.answered_at:
            raise Refusal("That request has been answered already.")
        if accept:
            seats.seat_user(member.campaign, request.user, role)
        request.accepted, request.answered_at = accept, timezone.now()
        request.save(update_fields=["accepted", "answered_at"])
        return request
