"""Telling people what they newly owe, once for each prompt, revision and nudge."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from django.db.models import BigIntegerField, Exists, OuterRef, QuerySet
from django.db.models.functions import Coalesce

from campaigns.models import Campaign, Member
from moves.access import NOT_SHELVED, owes, prompts_of
from moves.models import Prompt, PromptKind, PromptState
from notifications.models import Chase, Kind, Mode
from notifications.news import news_since
from notifications.outbox import queue, queue_news
from notifications.preferences import is_away, preference_of

_MOST_AT_A_TIME = 500


def untold() -> QuerySet[Prompt]:
    told = Chase.objects.filter(
        prompt=OuterRef("pk"),
        revision=OuterRef("revision"),
        owed_by=Coalesce(OuterRef("member_id"), 0, output_field=BigIntegerField()),
        asked_at=Coalesce(OuterRef("nudged_at"), OuterRef("created_at")),
    )
    return Prompt.objects.filter(NOT_SHELVED, ~Exists(told), state=PromptState.OPEN, campaign__deleted_at=None)


def tell_owners(campaign: Campaign, members: list[Member]) -> None:
    """Call under the campaign's lock."""
    prompts = list(untold().filter(campaign=campaign).select_related("event").order_by("pk")[:_MOST_AT_A_TIME])
    if not prompts:
        return
    chases = Chase.objects.in_bulk([prompt.pk for prompt in prompts])
    nudged, new = [], []
    for prompt in prompts:
        chase = chases.get(prompt.pk)
        if prompt.nudged_at and (chase is None or chase.asked_at != prompt.nudged_at):
            nudged.append(prompt)
        elif prompt.kind != PromptKind.STANDING and (chase or prompt.created_at >= news_since(campaign)):
            new.append(prompt)
    for member in members:
        mode = preference_of(member).mode
        if mode != Mode.NONE and not is_away(member):
            queue_about(Kind.NUDGE, member, [prompt for prompt in nudged if owes(member, prompt)])
        if mode in (Mode.AT_ONCE, Mode.OWED):
            _tell(member, [p for p in new if owes(member, p) and (mode == Mode.AT_ONCE or not p.optional)])
    _mark_told(prompts, chases)


def _tell(member: Member, prompts: list[Prompt]) -> None:
    for group in _by_mail(prompts):
        ids, seqs = [prompt.pk for prompt in group], [prompt.event.seq for prompt in group]
        if group[0].thread_id is None:
            queue(Kind.NEWS, member, data={"prompts": ids})
        else:
            # Someone who hears of nothing else needs the unread posts that led up to it.
            after_seq = 0 if preference_of(member).mode == Mode.OWED else max(seqs)
            queue_news(member, group[0].thread_id, after_seq=after_seq, upto_seq=max(seqs), prompt_ids=ids)


def queue_about(kind: Kind, member: Member, prompts: Iterable[Prompt]) -> None:
    for group in _by_mail(prompts):
        queue(kind, member, thread_id=group[0].thread_id, data={"prompts": [prompt.pk for prompt in group]})


def _by_mail(prompts: Iterable[Prompt]) -> list[list[Prompt]]:
    """A scene's prompts share a mail. Any other has its own, so that a plain reply answers it."""
    groups: dict[tuple[int | None, int], list[Prompt]] = defaultdict(list)
    for prompt in prompts:
        groups[prompt.thread_id, 0 if prompt.thread_id else prompt.pk].append(prompt)
    return list(groups.values())


def take(member: Member, thread_id: int | None, after_seq: int) -> list[int]:
    """What the member has come to owe there, for a mail that the caller queues. Call under the campaign's lock."""
    theirs = prompts_of([member]).filter(thread_id=thread_id, event__seq__gt=after_seq)
    prompts = list(theirs.exclude(kind=PromptKind.STANDING)[:_MOST_AT_A_TIME])
    # Any other GM has yet to hear of what the GMs owe.
    alone = not member.campaign.members.filter(role=member.role, left_at=None).exclude(pk=member.pk).exists()
    own = [prompt for prompt in prompts if prompt.member_id or alone]
    _mark_told(own, Chase.objects.in_bulk([prompt.pk for prompt in own]))
    return [prompt.pk for prompt in prompts]


def _mark_told(prompts: Sequence[Prompt], before: dict[int, Chase]) -> None:
    rows = []
    for prompt in prompts:
        owed_by, old = prompt.member_id or 0, before.get(prompt.pk)
        steps = old.steps if old and old.owed_by == owed_by else 0
        asked_at = prompt.nudged_at or prompt.created_at
        rows.append(Chase(prompt=prompt, owed_by=owed_by, revision=prompt.revision, asked_at=asked_at, steps=steps))
    fields = ["owed_by", "revision", "asked_at", "steps", "last_at"]
    Chase.objects.bulk_create(rows, update_conflicts=True, unique_fields=["prompt"], update_fields=fields)
