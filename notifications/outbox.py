"""Putting rows in the outbox. Nothing here touches the network, so it is safe in a request or a transaction."""

from collections.abc import Iterable
from datetime import datetime, timedelta
from email.utils import parseaddr
from typing import Any

from django.conf import settings
from django.core.mail import EmailMessage
from django.utils import timezone

from campaigns.models import Member
from notifications.gathering import gathering
from notifications.models import Kind, Mail

# A scene that never falls quiet is mailed after this many delays.
_LONGEST_BURST = 10
_KEYS_A_QUERY = 500


def queue(kind: str, member: Member, **fields: Any) -> Mail:
    return Mail.objects.create(kind=kind, member=member, user_id=member.user_id, **fields)


def queue_with_the_rest(kind: str, member: Member, **fields: Any) -> None:
    """`queue`, but saved with all else that the collector is gathering, if it is."""
    with gathering(member) as rows:
        rows.add(kind, member, **fields)


def queue_once(rows: Iterable[Mail]) -> None:
    """Save the rows whose keys are new. If none is, nothing is written."""
    by_key = {row.key: row for row in rows}
    keys = list(by_key)
    for start in range(0, len(keys), _KEYS_A_QUERY):
        already_queued = Mail.objects.filter(key__in=keys[start : start + _KEYS_A_QUERY])
        for key in already_queued.values_list("key", flat=True):
            del by_key[key]
    if by_key:
        Mail.objects.bulk_create(by_key.values(), ignore_conflicts=True)


def row_for(kind: Kind, member: Member, about: object, **data: Any) -> Mail:
    """A row for `queue_once`. A member gets one of each kind for each value of `about`."""
    return Mail(kind=kind, key=f"{kind}:{about}:{member.pk}", member=member, user_id=member.user_id, data=data)


def queue_news(
    member: Member,
    thread_id: int,
    *,
    after_seq: int,
    upto_seq: int,
    prompt_ids: Iterable[int] = (),
    kind: str = Kind.NEWS,
) -> None:
    """Add to the member's next row about a thread, so that a burst of posts is sent as one.

    Call under the campaign's lock.
    """
    now = timezone.now()
    delay = timedelta(seconds=settings.MAIL_DELAY)
    with gathering(member) as rows:
        row = next((row for row in rows.untried(member, kind) if row.thread_id == thread_id), None)
        if row:
            rows.change(
                row,
                after_seq=min(row.after_seq, after_seq),
                upto_seq=max(row.upto_seq, upto_seq),
                data={"prompts": sorted({*row.data["prompts"], *prompt_ids})},
                due_at=end_of_burst(row, delay),
            )
        else:
            rows.add(
                kind,
                member,
                thread_id=thread_id,
                after_seq=after_seq,
                upto_seq=upto_seq,
                data={"prompts": sorted(prompt_ids)},
                due_at=now + delay,
            )


def end_of_burst(row: Mail, delay: timedelta) -> datetime:
    """When a row is due now that more has been added to it. One that is being held back stays held."""
    return max(row.due_at, min(timezone.now() + delay, row.created_at + delay * _LONGEST_BURST))


def queue_message(message: EmailMessage) -> None:
    """Queue a finished message, such as a password reset, once for each recipient."""
    html = _html_of(message)
    for recipient in message.recipients():
        _name, address = parseaddr(recipient)
        data = {"to": address, "subject": str(message.subject), "text": str(message.body), "html": html}
        Mail.objects.create(kind=Kind.ACCOUNT, data=data)


def _html_of(message: EmailMessage) -> str:
    for content, content_type in getattr(message, "alternatives", ()):
        if content_type == "text/html":
            return str(content)
    return ""
