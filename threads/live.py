"""What has been touched since a page was drawn."""

import secrets
from dataclasses import dataclass
from typing import Any, NamedTuple

from django.db.models import QuerySet
from django.utils.crypto import salted_hmac

from campaigns.access import visible_events
from campaigns.compiled import compiled
from campaigns.models import Event, Member

MOST_EVENTS = 200
_OF_THE_THREAD = ("thread", "pause", "resume")


@dataclass(frozen=True)
class Touched:
    # Post ids, oldest first. A changed post may be one that the reader has only now been shown.
    new: list[int]
    changed: list[int]
    # Its title, note, cast or state.
    thread_changed: bool
    cursor: str
    # If all of it is for everyone and about new posts alone, the number of the last event.
    public_seq: int | None = None


class _Row(NamedTuple):
    seq: int
    kind: str
    audience: str
    place_audience: str
    post: int | None
    about_post: int | None
    about_audience: str


def _pad(member: Member, nonce: str) -> int:
    digest = salted_hmac("threads.live", f"{member.campaign_id}:{nonce}", algorithm="sha256").digest()
    return int.from_bytes(digest[:12])


def make_cursor(member: Member, seq: int | None = None) -> str:
    """Where the campaign stood when `member` was fetched.

    It is encrypted, and never the same twice, or it would count events that the reader may not see.
    """
    nonce = secrets.token_hex(8)
    return f"{nonce}{(member.campaign.last_seq if seq is None else seq) ^ _pad(member, nonce):024x}"


def read_cursor(member: Member, cursor: str) -> int | None:
    try:
        seq = int(cursor[16:], 16) ^ _pad(member, cursor[:16]) if len(cursor) == 40 and cursor.isascii() else -1
    except ValueError:
        return None
    return seq if 0 <= seq < 2**48 else None


@compiled
def _events(member: Member, thread_id: int, since: int) -> QuerySet[Event, Any]:
    events = visible_events(member).filter(place_id=thread_id, seq__gt=since).order_by("seq")
    fields = ("seq", "kind", "audience", "place__audience", "post", "about__post", "about__audience")
    return events.values_list(*fields)[:MOST_EVENTS]


def touched_since(member: Member, thread_id: int, cursor: str) -> Touched | None:
    """One query at most. A cursor that can't be read gives a new one, with `thread_changed`."""
    since = read_cursor(member, cursor)
    if since is None:
        return Touched([], [], True, make_cursor(member))
    if since >= member.campaign.last_seq or not 0 < thread_id < 2**63:
        return None
    rows = [_Row(*row) for row in _events(member, thread_id, since)]
    if not rows:
        return None
    new = [row.post for row in rows if row.post]
    about = {row.about_post for row in rows if row.about_post and member.hears(row.about_audience)}
    changed, last = sorted(about.difference(new)), rows[-1].seq
    public = not (changed or len(rows) == MOST_EVENTS or any(row.audience or row.place_audience for row in rows))
    thread_changed = any(row.kind in _OF_THE_THREAD for row in rows)
    return Touched(new, changed, thread_changed, make_cursor(member, last), last if public else None)
