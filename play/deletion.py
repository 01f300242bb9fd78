"""Deleting a campaign and bringing it back, and deleting an account."""

from django.db import transaction
from django.http import Http404

from accounts.administration import check_site_keeps_an_admin
from accounts.models import User
from campaigns.access import require_gm
from campaigns.deletion import mark_deleted, restorable
from campaigns.events import acting, locked
from campaigns.models import Campaign, Member
from play.members import forget_user, take_name_out_of_posts
from rulebook import names
from rulebook.errors import Refusal


def delete_campaign(*, member: Member, name: str) -> None:
    """`name` is the campaign's, typed out as a check on a slip of the thumb."""
    with acting(member):
        require_gm(member)
        if names.fold(name) != names.fold(member.campaign.name):
            raise Refusal(f"To delete the campaign, type its name: {member.campaign.name}", field="name")
        mark_deleted(member.campaign)


def restore_campaign(*, user: User, campaign_id: int) -> Campaign:
    allowed = restorable(user).filter(pk=campaign_id)
    campaign = allowed.first()
    if campaign is None:
        raise Http404
    with locked(campaign):
        # It may have been restored, or its grace may have ended, while this waited for the lock.
        if not allowed.exists():
            raise Http404
        campaign.deleted_at = None
        campaign.save(update_fields=["deleted_at"])
    return campaign


def delete_user(user: User) -> None:
    """Delete the account. What its owner posted stays in each campaign."""
    with transaction.atomic():
        check_site_keeps_an_admin(user)
    renamed = take_name_out_of_posts(user)
    with transaction.atomic():
        # Again, since another administrator may have gone meanwhile.
        check_site_keeps_an_admin(user)
        forget_user(user, renamed)
        user.delete()
