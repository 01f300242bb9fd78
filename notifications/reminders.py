"""Chasing what is owed past the campaign's pace: two reminders, and then a word to the GM."""

from collections import defaultdict
from datetime import datetime, time, timedelta

from django.db.models import Q, QuerySet
from django.utils import timezone

from campaigns.batches import one_batch
from campaigns.models import Member
from moves.access import NOT_SHELVED, owes
from moves.models import Prompt, PromptState
from notifications.models import Chase, Kind
from notifications.outbox import queue
from notifications.owed_prompts import queue_about
from notifications.preferences import is_away, local_now, reachable, zone_of

MOST_REMINDERS = 2


def worth_chasing(prompts: QuerySet[Prompt]) -> QuerySet[Prompt]:
    playable = Q(thread=None) | Q(thread__paused=False, thread__closed=False, thread__archived=False)
    return prompts.filter(NOT_SHELVED, playable, state=PromptState.OPEN, optional=False)


def has_waited(member: Member, since: datetime, paces: int = 1) -> bool:
    """Time away doesn't count: the wait starts again on the day that they are back."""
    if is_away(member) or not member.campaign.pace_days:
        return False
    if member.away_until and member.away_until < local_now(member).date():
        since = max(since, datetime.combine(member.away_until + timedelta(days=1), time(), zone_of(member)))
    return timezone.now() - since >= timedelta(days=member.campaign.pace_days * paces)


def queue_reminders() -> None:
    now = timezone.now()
    waiting = worth_chasing(Prompt.objects.filter(chase__steps__lte=MOST_REMINDERS, campaign__deleted_at=None))
    by_campaign = defaultdict(list)
    for prompt in waiting.filter(chase__last_at__lte=now - timedelta(days=1)).select_related("chase").defer("offer"):
        by_campaign[prompt.campaign_id].append(prompt)
    members = defaultdict(list)
    for member in reachable().filter(campaign_id__in=list(by_campaign)):
        members[member.campaign_id].append(member)
    for campaign_id, prompts in by_campaign.items():
        table = members[campaign_id]
        if late := [p for p in prompts if any(owes(one, p) and has_waited(one, p.chase.last_at) for one in table)]:
            _chase(table, late)


@one_batch()
def _chase(table: list[Member], late: list[Prompt]) -> None:
    taken = [prompt for prompt in sorted(late, key=lambda prompt: prompt.pk) if _take_step(prompt.chase)]
    reminded = [prompt for prompt in taken if prompt.chase.steps < MOST_REMINDERS]
    overdue = [prompt for prompt in taken if prompt.chase.steps == MOST_REMINDERS and prompt.member_id]
    for member in table:
        if is_away(member):
            continue
        queue_about(Kind.REMINDER, member, [prompt for prompt in reminded if owes(member, prompt)])
        if member.is_gm and (others := [prompt.pk for prompt in overdue if prompt.member_id != member.pk]):
            queue(Kind.OVERDUE, member, data={"prompts": others})


def _take_step(chase: Chase) -> bool:
    """Of two workers that read the same row, one moves it on."""
    unchanged = Chase.objects.filter(pk=chase.pk, steps=chase.steps)
    return bool(unchanged.update(steps=chase.steps + 1, last_at=timezone.now()))
