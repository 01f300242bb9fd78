"""What waits for one person across their campaigns, and how much. No query here grows with a campaign's past."""

from collections.abc import Iterable, Sequence
from datetime import datetime
from typing import Any, NamedTuple

from django.db.models import BigIntegerField, Q, QuerySet
from django.db.models.functions import Coalesce

from accounts.models import User
from campaigns.access import doors, heard_by, memberships
from campaigns.compiled import prepared
from campaigns.models import JoinRequest, Member
from moves.access import prompts_of
from moves.models import Prompt
from notifications.inbox_notes import has_been_read
from notifications.models import InboxNote, Reason
from threads.models import Draft, LaterPost

# Counting stops here. The bar shows it as "99+".
MOST_COUNTED = 100
# All that the door and a prompt need of a seat. The rest is slow to read, with its dates.
_OF_A_SEAT = ("seat", "role", "left_at", "campaign__name", "campaign__pack_digest")


class Note(NamedTuple):
    id: int
    reason: str
    post_id: int
    post_event_id: int


class Waiting(NamedTuple):
    owed: int
    # For each post, the notes that call the reader to it, newest first. Its reactions are a group apart.
    news: list[list[Note]]
    join_requests: int
    # Scheduled posts that came back. Other drafts are listed, but not counted.
    refused: int

    @property
    def total(self) -> int:
        return min(self.owed + len(self.news) + self.join_requests + self.refused, MOST_COUNTED)


def inbox_count(user: User) -> int:
    """The number in the bar, in the tab's title and on the app's badge."""
    return waiting_for(seats_of(user)).total


def seats_of(user: User) -> list[Member]:
    """In order of role, so that people with the same mix of seats share their SQL."""
    return _seats(user.pk)


@prepared
def _seats(user_id: int) -> QuerySet[Member]:
    return memberships(User(pk=user_id)).only(*_OF_A_SEAT).order_by("role", "pk")


def waiting_for(seats: Sequence[Member]) -> Waiting:
    asking_posts = posts_that_ask(seats)
    notes = [Note(*row) for row in _notes(*seats)]
    return Waiting(
        owed=len(asking_posts),
        news=_by_post(notes, set(asking_posts)),
        join_requests=len(_join_request_ids(campaigns_run_by(seats))),
        refused=len(_refused_draft_ids(*seats)) + len(_refused_later_ids([seat.pk for seat in seats])),
    )


def posts_that_ask(seats: Sequence[Member]) -> list[int]:
    """For each prompt that is owed, the event of its post, or its own if it has none."""
    return _owed(*seats)


def _by_post(notes: Iterable[Note], asking_posts: set[int]) -> list[list[Note]]:
    groups: dict[tuple[int, bool], list[Note]] = {}
    for note in notes:
        # What is owed leads to its post already.
        if note.reason in (Reason.NAMED, Reason.WHISPERED) and note.post_event_id in asking_posts:
            continue
        groups.setdefault((note.post_id, note.reason == Reason.REACTED), []).append(note)
    return list(groups.values())


@prepared
def _owed(*seats: Member) -> QuerySet[Prompt, Any]:
    post_event = Coalesce("event__about_id", "event_id", output_field=BigIntegerField())
    return prompts_of(seats).filter(optional=False).order_by().values_list(post_event, flat=True)[:MOST_COUNTED]


@prepared
def _notes(*seats: Member) -> QuerySet[InboxNote, Any]:
    notes = InboxNote.objects.filter(member_id__in=[seat.pk for seat in seats], event__voided=False)
    unread = notes.filter(~has_been_read(), doors(seats), doors(seats, "post__event__"), post__deleted=False)
    # One post can have several notes.
    most = 3 * MOST_COUNTED
    return unread.order_by("-event_id").values_list("pk", "reason", "post_id", "post__event_id")[:most]


def campaigns_run_by(seats: Iterable[Member]) -> list[int]:
    return [seat.campaign_id for seat in seats if seat.is_gm]


def join_requests_to(campaign_ids: list[int]) -> QuerySet[JoinRequest]:
    return JoinRequest.objects.filter(campaign_id__in=campaign_ids, answered_at=None).order_by("pk")


@prepared
def _join_request_ids(campaign_ids: list[int]) -> QuerySet[JoinRequest, int]:
    return join_requests_to(campaign_ids).values_list("pk", flat=True)[:MOST_COUNTED]


def drafts_in_reach(seats: Iterable[Member]) -> QuerySet[Draft]:
    in_reach = Q(pk__in=[])
    for seat in seats:
        in_reach |= Q(member_id=seat.pk) & heard_by(seat, "thread__place__audience")
    return Draft.objects.filter(in_reach)


def refused_later_posts(member_ids: list[int]) -> QuerySet[LaterPost]:
    """Those that could not become their thread's draft."""
    return LaterPost.objects.filter(member_id__in=member_ids).exclude(refusal="")


@prepared
def _refused_draft_ids(*seats: Member) -> QuerySet[Draft, Any]:
    return drafts_in_reach(seats).exclude(refusal="").values_list("pk")


@prepared
def _refused_later_ids(member_ids: list[int]) -> QuerySet[LaterPost, Any]:
    return refused_later_posts(member_ids).values_list("pk")


def clear_post(member: Member, post_id: int) -> None:
    """The member has gone straight to the post, which may leave their read mark behind it."""
    notes = InboxNote.objects.filter(member_id=member.pk, post_id=post_id)
    # Reading first spares SQLite's one write lock on most visits.
    if notes.exists():
        notes.delete()


def clear_up_to(user: User, moment: datetime) -> None:
    """Those that came after the page was drawn stay."""
    InboxNote.objects.filter(member__user=user, event__at__lte=moment).delete()
