"""What has changed in a thread since a page was drawn, and the cursor that says when that was."""

import secrets
from dataclasses import dataclass
from typing import Any, NamedTuple

from django.db.models import QuerySet
from django.utils.crypto import salted_hmac

from campaigns.access import visible_events
from campaigns.compiled import compiled
from campaigns.models import Event, EventKind, Member
from threads.news import is_news_to

MOST_EVENTS = 200
_OF_THE_THREAD = (EventKind.THREAD, EventKind.PAUSE, EventKind.RESUME)
OF_THE_FOOT = (EventKind.REACTION, EventKind.REPLY)

# A cursor is a random nonce and then an encrypted event number, both in hexadecimal.
_NONCE_DIGITS = 16
_NUMBER_DIGITS = 24
# No campaign has this many events, and a cursor that we did not make almost surely decrypts to more.
_SEQ_LIMIT = 2**48
# The database's integers end here.
_ID_LIMIT = 2**63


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
    # The changed posts that have news for the reader. A page sends no read receipt until it has shown them.
    added_to: tuple[int, ...] = ()
    # The posts that an edit has taken away from the reader, or a move from the thread.
    withdrawn: tuple[int, ...] = ()
    # The posts of which only the reactions or links have changed.
    footed: tuple[int, ...] = ()


class _EventRow(NamedTuple):
    seq: int
    kind: str
    actor_id: int | None
    # The post that the event made, if it made one.
    new_post_id: int | None
    # The rest are of the post that the event is about, if there is one.
    post_id: int | None
    post_audience: str
    poster_id: int | None
    post_deleted: bool


def _pad(member: Member, nonce: str) -> int:
    """A number that only the site can work out from the nonce. XOR with it both encrypts and decrypts."""
    digest = salted_hmac("threads.live", f"{member.campaign_id}:{nonce}", algorithm="sha256").digest()
    return int.from_bytes(digest[: _NUMBER_DIGITS // 2])


def make_cursor(member: Member, seq: int | None = None) -> str:
    """Where the campaign stood when `member` was fetched.

    It is encrypted, and never the same twice, or it would count events that the reader may not see.
    """
    if seq is None:
        seq = member.campaign.last_seq
    nonce = secrets.token_hex(_NONCE_DIGITS // 2)
    encrypted = seq ^ _pad(member, nonce)
    return nonce + format(encrypted, "x").zfill(_NUMBER_DIGITS)


def read_cursor(member: Member, cursor: str) -> int | None:
    if len(cursor) != _NONCE_DIGITS + _NUMBER_DIGITS or not cursor.isascii():
        return None
    try:
        encrypted = int(cursor[_NONCE_DIGITS:], 16)
    except ValueError:
        return None
    seq = encrypted ^ _pad(member, cursor[:_NONCE_DIGITS])
    if not 0 <= seq < _SEQ_LIMIT:
        return None
    return seq


@compiled
def _events(member: Member, thread_id: int, since: int) -> QuerySet[Event, Any]:
    events = visible_events(member).filter(place_id=thread_id, seq__gt=since).order_by("seq")
    rows = events.values_list(
        "seq", "kind", "actor", "post", "about__post", "about__audience", "about__actor", "about__post__deleted"
    )
    return rows[:MOST_EVENTS]


def touched_since(member: Member, thread_id: int, cursor: str) -> Touched | None:
    """One query at most. A cursor that can't be read gives a new one, with `thread_changed`."""
    since = read_cursor(member, cursor)
    if since is None:
        return Touched(new=[], changed=[], thread_changed=True, cursor=make_cursor(member))
    return touched_after(member, thread_id, since)


def touched_after(member: Member, thread_id: int, since: int) -> Touched | None:
    if since >= member.campaign.last_seq or not 0 < thread_id < _ID_LIMIT:
        return None
    events = [_EventRow(*row) for row in _events(member, thread_id, since)]
    if not events:
        return None
    new = [event.new_post_id for event in events if event.new_post_id]
    changed = set()
    added_to = set()
    withdrawn = set()
    footed = set()
    for event in events:
        if event.post_id is None or event.post_id in new:
            continue
        if event.kind == EventKind.MOVED_OUT:
            withdrawn.add(event.post_id)
            continue
        if event.kind == EventKind.MOVED_IN:
            withdrawn.discard(event.post_id)
        if not member.hears(event.post_audience):
            if event.kind == EventKind.EDIT:
                withdrawn.add(event.post_id)
            continue
        if event.kind in OF_THE_FOOT:
            footed.add(event.post_id)
            continue
        changed.add(event.post_id)
        if is_news_to(
            member, kind=event.kind, actor_id=event.actor_id, poster_id=event.poster_id, post_deleted=event.post_deleted
        ):
            added_to.add(event.post_id)
    last_seq = events[-1].seq
    return Touched(
        new=new,
        changed=sorted(changed),
        thread_changed=any(event.kind in _OF_THE_THREAD for event in events),
        cursor=make_cursor(member, last_seq),
        seq=last_seq,
        added_to=tuple(sorted(added_to)),
        withdrawn=tuple(sorted(withdrawn)),
        footed=tuple(sorted(footed - changed)),
    )
