"""Handing what has happened to each channel, which turns it into outbox rows. With nothing new, nothing is written."""

import logging

from django.db import InterfaceError, OperationalError
from django.db.models import BigIntegerField, F
from django.db.models.functions import Coalesce
from django.http import Http404

from campaigns.batches import one_batch
from campaigns.events import locked
from campaigns.models import Campaign, Member
from moves.access import owes
from moves.models import Prompt
from notifications import inbox_notes, owed_prompts
from notifications.channels.base import Owing
from notifications.channels.registry import CHANNELS
from notifications.gathering import gathering
from notifications.models import Progress
from notifications.moved_posts import redirect_waiting_news
from notifications.notices import NewEvents
from notifications.preferences import reachable

log = logging.getLogger(__name__)

_MOST_CAMPAIGNS = 200


def collect() -> None:
    for campaign_id in _campaigns_with_news():
        campaign = Campaign(pk=campaign_id)
        try:
            # The lock makes two collectors take turns, and shows this one every event up to `last_seq`.
            with one_batch(), locked(campaign):
                members = list(reachable().filter(campaign=campaign))
                _tell_of_events(campaign, members)
                tell_owners(campaign, members)
        except Http404:
            log.info("Campaign %s was purged while its mail was being gathered.", campaign_id)
        except (OperationalError, InterfaceError):
            # The trouble is the database's, so the other campaigns would fare no better.
            raise
        except Exception:
            log.exception("Campaign %s's mail could not be gathered. The others' goes on.", campaign_id)
    for channel_class in CHANNELS:
        channel_class().queue_other()


def _campaigns_with_news() -> list[int]:
    campaigns = Campaign.objects.alias(done_seq=Coalesce("mail_progress__seq", 0, output_field=BigIntegerField()))
    with_events = campaigns.filter(deleted_at=None, last_seq__gt=F("done_seq")).values_list("pk", flat=True)
    # A prompt can be nudged or handed on without an event.
    with_prompts = owed_prompts.untold().values_list("campaign_id", flat=True).distinct()
    return sorted({*with_events[:_MOST_CAMPAIGNS], *with_prompts[:_MOST_CAMPAIGNS]})


def _tell_of_events(campaign: Campaign, members: list[Member]) -> None:
    done_seq = Progress.objects.filter(campaign=campaign).values_list("seq", flat=True).first() or 0
    if done_seq >= campaign.last_seq:
        return
    new = NewEvents(campaign, members, after_seq=done_seq)
    inbox_notes.take_notes(new)
    inbox_notes.follow_moved_posts(new)
    redirect_waiting_news(new)
    with gathering(*members):
        for channel_class in CHANNELS:
            channel_class().queue_news(new)
    Progress.objects.update_or_create(campaign=campaign, defaults={"seq": campaign.last_seq})


def tell_owners(campaign: Campaign, members: list[Member]) -> None:
    """Tell people what they newly owe. Call under the campaign's lock."""
    untold = owed_prompts.take_untold(campaign)
    owing = []
    for member in members:
        new = [prompt for prompt in untold.new if owes(member, prompt)]
        nudged = [prompt for prompt in untold.nudged if owes(member, prompt)]
        if new or nudged:
            owing.append(Owing(member, new, nudged))
    if owing:
        with gathering(*members):
            for channel_class in CHANNELS:
                channel_class().queue_all_owed(owing)


def remind(member: Member, prompts: list[Prompt]) -> None:
    with one_batch(), locked(member.campaign):
        for channel_class in CHANNELS:
            channel_class().queue_reminder(member, prompts)
