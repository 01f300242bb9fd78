"""Which prompts their owners have yet to hear of. They hear once for each prompt, revision and nudge."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from django.db.models import BigIntegerField, Exists, OuterRef, QuerySet
from django.db.models.functions import Coalesce

from campaigns.models import Campaign, Member
from moves.access import NOT_SHELVED, prompts_of
from moves.models import Prompt, PromptKind, PromptState
from notifications.models import Chase, Kind
from notifications.news import news_since
from notifications.outbox import queue_with_the_rest
from rulebook.engine.defenders import ATTACK_LANDED

_MOST_AT_A_TIME = 500


class Untold(NamedTuple):
    new: list[Prompt]
    nudged: list[Prompt]


def untold() -> QuerySet[Prompt]:
    told = Chase.objects.filter(
        prompt=OuterRef("pk"),
        revision=OuterRef("revision"),
        owed_by=Coalesce(OuterRef("member_id"), 0, output_field=BigIntegerField()),
        asked_at=Coalesce(OuterRef("nudged_at"), OuterRef("created_at")),
    )
    return Prompt.objects.filter(NOT_SHELVED, ~Exists(told), state=PromptState.OPEN, campaign__deleted_at=None)


def take_untold(campaign: Campaign) -> Untold:
    """Marks the prompts as told, so queue their rows in the same transaction. Call under the campaign's lock."""
    prompts = list(untold().filter(campaign=campaign).select_related("event").order_by("pk")[:_MOST_AT_A_TIME])
    taken = Untold(new=[], nudged=[])
    if not prompts:
        return taken
    chases = _chases_of(prompts)
    for prompt in prompts:
        chase = chases.get(prompt.pk)
        if prompt.nudged_at and (chase is None or chase.asked_at != prompt.nudged_at):
            taken.nudged.append(prompt)
        elif _is_worth_telling(prompt) and (chase or prompt.created_at >= news_since(campaign)):
            taken.new.append(prompt)
    _mark_told(prompts, chases)
    return taken


def _is_worth_telling(prompt: Prompt) -> bool:
    """A standing offer can wait to be found on its card, but not the chance to answer an attack."""
    return prompt.kind != PromptKind.STANDING or prompt.offer.get("handler") == ATTACK_LANDED


def queue_about(kind: Kind, member: Member, prompts: Iterable[Prompt]) -> None:
    for group in group_by_mail(prompts):
        prompt_ids = [prompt.pk for prompt in group]
        queue_with_the_rest(kind, member, thread_id=group[0].thread_id, data={"prompts": prompt_ids})


def group_by_mail(prompts: Iterable[Prompt]) -> list[list[Prompt]]:
    """A scene's prompts share a mail. Any other has its own, so that a plain reply answers it."""
    groups: dict[tuple[str, int], list[Prompt]] = defaultdict(list)
    for prompt in prompts:
        if prompt.thread_id:
            groups["thread", prompt.thread_id].append(prompt)
        else:
            groups["prompt", prompt.pk].append(prompt)
    return list(groups.values())


def take(member: Member, thread_id: int | None, after_seq: int) -> list[int]:
    """What the member has come to owe there, for a mail that the caller queues. Call under the campaign's lock."""
    theirs = prompts_of([member]).filter(thread_id=thread_id, event__seq__gt=after_seq)
    prompts = list(filter(_is_worth_telling, theirs[:_MOST_AT_A_TIME]))
    told = prompts
    if member.campaign.members.filter(role=member.role, left_at=None).exclude(pk=member.pk).exists():
        # A prompt with no member is owed by all the GMs, and the others have yet to hear of it.
        told = [prompt for prompt in prompts if prompt.member_id]
    _mark_told(told, _chases_of(told))
    return [prompt.pk for prompt in prompts]


def _chases_of(prompts: Sequence[Prompt]) -> dict[int, Chase]:
    return Chase.objects.in_bulk([prompt.pk for prompt in prompts])


def _mark_told(prompts: Sequence[Prompt], chases: dict[int, Chase]) -> None:
    rows = []
    for prompt in prompts:
        row = Chase(
            prompt=prompt,
            owed_by=prompt.member_id or 0,
            revision=prompt.revision,
            asked_at=prompt.nudged_at or prompt.created_at,
        )
        # The count of reminders starts again only when the prompt passes to someone else.
        earlier = chases.get(prompt.pk)
        if earlier and earlier.owed_by == row.owed_by:
            row.steps = earlier.steps
        rows.append(row)
    fields = ["owed_by", "revision", "asked_at", "steps", "last_at"]
    Chase.objects.bulk_create(rows, update_conflicts=True, unique_fields=["prompt"], update_fields=fields)
