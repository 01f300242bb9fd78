"""What pushes and Discord pings share: a burst in a campaign is one alert, and quiet hours hold it."""

from collections.abc import Collection, Sequence
from datetime import UTC, datetime, timedelta

from django.conf import settings
from django.utils import timezone

from campaigns.events import locked
from campaigns.models import Member
from moves.models import Prompt
from notifications import outbox
from notifications.gathering import gathering
from notifications.models import AlertSettings, Mail, State
from notifications.preferences import local_now

PUSH = "push"
PING = "discord-ping"
# Someone whose own move asks them to pick is probably picking. They are alerted after this many of mail's delays.
_DELAYS_TO_PICK = 10


def alert_settings_of(user_id: int | None) -> AlertSettings:
    return AlertSettings.objects.filter(user_id=user_id or 0).first() or AlertSettings(user_id=user_id)


def alert_settings_by_user(user_ids: Collection[int]) -> dict[int, AlertSettings]:
    defaults = {user_id: AlertSettings(user_id=user_id) for user_id in user_ids}
    return defaults | AlertSettings.objects.in_bulk(user_ids)


def queue_alert(
    kind: str,
    member: Member,
    *,
    prompt_ids: Sequence[int] = (),
    thread_ids: Sequence[int] = (),
    seqs: Sequence[int] = (),
    not_before: datetime | None = None,
) -> None:
    """Add to the member's next alert. `seqs` are the ends of the range of events that has the threads' news.

    Call under the campaign's lock.
    """
    now = timezone.now()
    delay = timedelta(seconds=settings.MAIL_DELAY / 2)
    with gathering(member) as rows:
        theirs = (row for row in rows.untried(member, kind) if row.user_id == member.user_id)
        waiting = next((row for row in theirs if "own" not in row.data), None)
        row = waiting or Mail(data={"prompts": [], "threads": []}, created_at=now, due_at=now)
        if row.data["threads"]:
            seqs = [*seqs, row.after_seq, row.upto_seq]
        earlier_threads = [thread_id for thread_id in row.data["threads"] if thread_id not in thread_ids]
        prompts = sorted({*row.data["prompts"], *prompt_ids})
        values = {
            "data": {"prompts": prompts, "threads": [*earlier_threads, *thread_ids]},
            "after_seq": min(seqs, default=0),
            "upto_seq": max(seqs, default=0),
            "due_at": max(outbox.end_of_burst(row, delay), not_before or now),
        }
        if waiting:
            rows.change(waiting, **values)
        else:
            rows.add(kind, member, **values)


def queue_owed_alert(kind: str, member: Member, *, new: Sequence[Prompt], chased: Sequence[Prompt]) -> None:
    """Call under the campaign's lock."""
    own_ids = [prompt.pk for prompt in new if prompt.event.actor_id == member.pk]
    if other_ids := [prompt.pk for prompt in (*new, *chased) if prompt.pk not in own_ids]:
        queue_alert(kind, member, prompt_ids=other_ids)
    if own_ids:
        due_at = timezone.now() + timedelta(seconds=settings.MAIL_DELAY * _DELAYS_TO_PICK)
        outbox.queue_with_the_rest(kind, member, data={"prompts": own_ids, "threads": [], "own": True}, due_at=due_at)


def quiet_ends_at(member: Member, chosen: AlertSettings) -> datetime | None:
    """None unless the member is in their quiet hours now."""
    if chosen.quiet_from is None or chosen.quiet_until is None:
        return None
    hours_in = (local_now(member).hour - chosen.quiet_from) % 24
    if hours_in >= (chosen.quiet_until - chosen.quiet_from) % 24:
        return None
    return next_time_at(member, chosen.quiet_until)


def next_time_at(member: Member, hour: int) -> datetime:
    """When the member's clock next strikes that hour."""
    now = local_now(member)
    then = now.replace(hour=hour, minute=0, second=0, microsecond=0)
    if then <= now:
        then += timedelta(days=1)
    return then.astimezone(UTC)


def hold_if_quiet(row: Mail, member: Member, chosen: AlertSettings) -> bool:
    """In quiet hours, pass what the row is about to the one alert that goes when they end, and say so."""
    morning = quiet_ends_at(member, chosen)
    if morning is None:
        return False
    thread_ids = row.data["threads"]
    seqs = (row.after_seq, row.upto_seq) if thread_ids else ()
    with locked(member.campaign):
        queue_alert(
            row.kind, member, prompt_ids=row.data["prompts"], thread_ids=thread_ids, seqs=seqs, not_before=morning
        )
    return True


def save_alert_settings(chosen: AlertSettings) -> None:
    chosen.save()
    # What the old quiet hours held is looked at again.
    held = Mail.objects.filter(kind__in=(PUSH, PING), user_id=chosen.user_id, state=State.WAITING, attempts=0)
    held.update(due_at=timezone.now())
