"""Web Push as a channel: which rows it queues, and how mail gives way to them."""

from collections.abc import Collection
from dataclasses import asdict
from datetime import timedelta

from django.conf import settings
from django.utils import timezone

from campaigns.models import Member
from moves.models import Prompt
from notifications import alerts
from notifications.channels.base import Channel, Owing, RowRefused
from notifications.gathering import gathering
from notifications.inbox import inbox_count
from notifications.models import AlertSettings, Device, Kind, Mail, State
from notifications.notices import NewEvents
from notifications.preferences import is_away, recipient_of
from notifications.push.devices import devices_of
from notifications.push.messages import message_for
from notifications.push.service import DeadSubscription, PushRefused, ServiceBusy, send_push

# How long mail waits for a push to be seen. Whatever is still unread or owed by then is mailed as usual.
MAIL_WAITS = timedelta(minutes=30)
_MAIL_THAT_WAITS = (Kind.NEWS, Kind.NUDGE)
_LIFETIME = timedelta(days=1)


class Push(Channel):
    """It must come after `Email` in `CHANNELS`, because it holds back the rows that mail has just queued."""

    kinds = (alerts.PUSH,)

    def queue_news(self, new: NewEvents) -> None:
        chosen = _settings_of_those_with_devices(new.members)
        listeners = [one for one in new.members if one.user_id in chosen and chosen[one.user_id].pushes_posts]
        notices = sorted(new.notices_for(listeners), key=lambda notice: notice.upto_seq)
        for member in listeners:
            if theirs := [notice for notice in notices if notice.member == member]:
                thread_ids = [notice.thread_id for notice in theirs]
                seqs = (min(notice.after_seq for notice in theirs), theirs[-1].upto_seq)
                alerts.queue_alert(alerts.PUSH, member, thread_ids=thread_ids, seqs=seqs)
                _hold_mail(member, chosen[member.user_id or 0], thread_ids)

    def queue_owed(self, member: Member, *, new: list[Prompt], nudged: list[Prompt]) -> None:
        self.queue_all_owed([Owing(member, new, nudged)])

    def queue_all_owed(self, owing: list[Owing]) -> None:
        chosen = _settings_of_those_with_devices([one.member for one in owing])
        for member, offered_or_owed, nudged in owing:
            new = [prompt for prompt in offered_or_owed if not prompt.optional]
            chased = [] if is_away(member) else nudged
            if (new or chased) and member.user_id in chosen:
                alerts.queue_owed_alert(alerts.PUSH, member, new=new, chased=chased)
                _hold_mail(member, chosen[member.user_id], [prompt.thread_id for prompt in new + chased])

    def queue_reminder(self, member: Member, prompts: list[Prompt]) -> None:
        """Its mail does not wait: a push has been tried before, and did not bring them."""
        if devices_of([member.user_id]):
            alerts.queue_owed_alert(alerts.PUSH, member, new=[], chased=prompts)

    def send(self, row: Mail) -> State:
        member = recipient_of(row)
        if member is None:
            return State.NOT_NEEDED
        devices = devices_of([member.user_id])
        chosen = alerts.alert_settings_of(member.user_id)
        if not devices or alerts.hold_if_quiet(row, member, chosen):
            _release_mail(member)
            return State.NOT_NEEDED
        message = message_for(row, member)
        if message is None:
            return State.NOT_NEEDED
        payload = asdict(message) | {"reader": member.user_id, "count": inbox_count(devices[0].user)}
        try:
            return _send_to_each(row, devices, payload, _lifetime(member, chosen))
        finally:
            if not row.data["reached"]:
                _release_mail(member)


def _settings_of_those_with_devices(members: list[Member]) -> dict[int, AlertSettings]:
    devices = devices_of(member.user_id for member in members)
    return alerts.alert_settings_by_user({device.user_id for device in devices})


def _lifetime(member: Member, chosen: AlertSettings) -> timedelta:
    """A phone that gets its signal back in the night is not woken."""
    if chosen.quiet_from is None:
        return _LIFETIME
    return alerts.next_time_at(member, chosen.quiet_from) - timezone.now()


def _send_to_each(row: Mail, devices: list[Device], payload: dict[str, object], lifetime: timedelta) -> State:
    """When the row is tried again, the devices that it has reached are passed over."""
    reached = row.data.setdefault("reached", [])
    state = State.NOT_NEEDED
    busy = None
    for device in devices:
        if device.pk in reached:
            continue
        try:
            send_push(device, payload, lifetime=lifetime)
        except DeadSubscription:
            device.delete()
        except PushRefused as refusal:
            row.error = str(refusal)
            state = State.FAILED
        except ServiceBusy as trouble:
            busy = trouble
        else:
            reached.append(device.pk)
    if busy:
        Mail.objects.filter(pk=row.pk).update(data=row.data)
        # Other people's devices may use other services, so the channel's turn goes on.
        raise RowRefused(str(busy), busy.seconds)
    return State.SENT if reached else state


def _hold_mail(member: Member, chosen: AlertSettings, thread_ids: Collection[int | None]) -> None:
    if alerts.quiet_ends_at(member, chosen):
        return
    with gathering(member) as rows:
        for row in rows.untried(member, *_MAIL_THAT_WAITS):
            if row.thread_id in thread_ids:
                rows.change(row, due_at=row.created_at + MAIL_WAITS)


def _release_mail(member: Member) -> None:
    """No push has told them, so mail must."""
    soon = timezone.now() + timedelta(seconds=settings.MAIL_DELAY)
    untried = Mail.objects.filter(kind__in=_MAIL_THAT_WAITS, member=member, state=State.WAITING, attempts=0)
    untried.filter(due_at__gt=soon).update(due_at=soon)
