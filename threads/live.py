"""What has been touched since a page was drawn."""

import secrets
from dataclasses import dataclass
from typing import Any

from django.db.models import QuerySet
from django.utils.crypto import salted_hmac

from campaigns.access import visible_events
from campaigns.compiled import compiled
from campaigns.models import Event, Member

MOST_EVENTS = 200
_OF_THE_THREAD = ("thread", "pause", "resume")
_ADD_TEXT = ("part", "reveal", "answer")


@dataclass(frozen=True)
class Touched:
    # Post ids, oldest first. A changed post may be one that the reader has only now been shown.
    new: list[int]
    changed: list[int]
    # Its title, note, cast or state.
    thread_changed: bool
    cursor: str
    # The number of the event that the cursor stands for. It is never shown.
    seq: int = 0
    # The changed posts that have more to read.
    added_to: tuple[int, ...] = ()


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
    return events.values_list("seq", "kind", "post", "about__post", "about__audience")[:MOST_EVENTS]


def touched_since(member: Member, thread_id: int, cursor: str) -> Touched | None:
    """One query at most. A cursor that can't be read gives a new one, with `thread_changed`."""
    since = read_cursor(member, cursor)
    if since is None:
        return Touched([], [], True, make_cursor(member))
    return touched_after(member, thread_id, since)


def touched_after(member: Member, thread_id: int, since: int) -> Touched | None:
    if since >= member.campaign.last_seq or not 0 < thread_id < 2**63:
        return None
    rows = _events(member, thread_id, since)
    if not rows:
        return None
    new = [post for _, _, post, _, _ in rows if post]
    about = dict.fromkeys(post for _, _, _, post, audience in rows if post and member.hears(audience))
    changed = sorted(post for post in about if post not in new)
    last = rows[-1][0]
    grown = {post for _, kind, _, post, _ in rows if kind in _ADD_TEXT}
    thread_changed = any(row[1] in _OF_THE_THREAD for row in rows)
    added_to = tuple(post for post in changed if post in grown)
    return Touched(new, changed, thread_changed, make_cursor(member, last), last, added_to)
