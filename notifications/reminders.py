"""Chasing what is owed past the campaign's pace: two reminders, and then a word to the GM."""

from collections import defaultdict
from datetime import datetime, time, timedelta

from django.db.models import Q, QuerySet
from django.utils import timezone

from campaigns.batches import one_batch
from campaigns.models import Member
from moves.access import NOT_SHELVED, owes, prompts_of
from moves.models import Prompt, PromptState
from notifications.models import Chase, Kind, Mode
from notifications.outbox import queue
from notifications.owed_prompts import queue_about
from notifications.preferences import is_away, local_now, preference_of, reachable_by_campaign, zone_of

MOST_REMINDERS = 2


def worth_chasing(prompts: QuerySet[Prompt]) -> QuerySet[Prompt]:
    playable = Q(thread=None) | Q(thread__paused=False, thread__closed=False, thread__archived=False)
    return prompts.filter(NOT_SHELVED, playable, state=PromptState.OPEN, optional=False)


def has_waited(member: Member, since: datetime, paces: int = 1) -> bool:
    """Whether the member has had that many of the campaign's paces in which to act.

    Time away doesn't count: the wait starts again on the day that they are back.
    """
    if is_away(member) or not member.campaign.pace_days:
        return False
    if member.away_until and member.away_until < local_now(member).date():
        back_on = member.away_until + timedelta(days=1)
        since = max(since, datetime.combine(back_on, time.min, tzinfo=zone_of(member)))
    return timezone.now() - since >= timedelta(days=member.campaign.pace_days * paces)


def is_due_a_reminder(member: Member, since: datetime) -> bool:
    """Whether a reminder of something that the member still owes has fallen due since then."""
    if is_away(member):
        return False
    owed = worth_chasing(prompts_of([member]))
    return owed.filter(chase__steps__range=(1, MOST_REMINDERS), chase__last_at__gte=since).exists()


def queue_reminders() -> list[tuple[Member, list[Prompt]]]:
    """Queue the mail, and return who is reminded of what, for the other channels."""
    reminded = []
    # No campaign's pace is shorter than a day.
    a_day_ago = timezone.now() - timedelta(days=1)
    waiting = worth_chasing(Prompt.objects.filter(chase__steps__lte=MOST_REMINDERS, campaign__deleted_at=None))
    prompts_by_campaign = defaultdict(list)
    for prompt in waiting.filter(chase__last_at__lte=a_day_ago).select_related("chase").defer("offer"):
        prompts_by_campaign[prompt.campaign_id].append(prompt)
    for campaign_id, members in reachable_by_campaign(prompts_by_campaign).items():
        late = [prompt for prompt in prompts_by_campaign[campaign_id] if _is_late(prompt, members)]
        if late:
            reminded += _chase(members, late)
    return reminded


def _is_late(prompt: Prompt, members: list[Member]) -> bool:
    return any(owes(member, prompt) and has_waited(member, prompt.chase.last_at) for member in members)


@one_batch()
def _chase(members: list[Member], late: list[Prompt]) -> list[tuple[Member, list[Prompt]]]:
    reminded = []
    to_remind = []
    overdue = []
    for prompt in sorted(late, key=lambda prompt: prompt.pk):
        reminders_sent = prompt.chase.steps
        if not _take_step(prompt.chase):
            continue
        if reminders_sent < MOST_REMINDERS:
            to_remind.append(prompt)
        elif prompt.member_id:
            # A prompt with no member is the GMs' own, so there is nobody further to tell.
            overdue.append(prompt)
    for member in members:
        if is_away(member):
            continue
        theirs = [prompt for prompt in to_remind if owes(member, prompt)]
        if theirs:
            reminded.append((member, theirs))
        # A digest reader's reminder comes in their next digest.
        if preference_of(member).mode != Mode.DIGEST:
            queue_about(Kind.REMINDER, member, theirs)
        owed_by_others = [prompt.pk for prompt in overdue if prompt.member_id != member.pk]
        if member.is_gm and owed_by_others:
            queue(Kind.OVERDUE, member, data={"prompts": owed_by_others})
    return reminded


def _take_step(chase: Chase) -> bool:
    """Of two workers that read the same row, one moves it on."""
    unchanged = Chase.objects.filter(pk=chase.pk, steps=chase.steps)
    return bool(unchanged.update(steps=chase.steps + 1, last_at=timezone.now()))
