"""Messages between two members. Their conversation is limited table talk, which is made with its first message."""

from django.http import Http404

from accounts.models import User
from campaigns import audiences
from campaigns.events import acting
from campaigns.models import Member, Place
from campaigns.seats import access_seat
from play.post_limit import count_post
from play.posts import publish
from threads import thread_changes
from threads.access import visible_threads
from threads.models import Post, Thread, ThreadKind


def can_message(member: Member, other: Member) -> bool:
    """Whether it is someone else who is at the table."""
    return not member.is_reader and other.pk != member.pk and other.user_id is not None and other.left_at is None


def access_correspondent(member: Member, seat: int) -> Member:
    other = access_seat(member, seat)
    if not can_message(member, other):
        raise Http404
    return other


def conversation_with(member: Member, other: Member) -> Thread | None:
    return visible_threads(member).filter(pair=audiences.of_seats([member.seat, other.seat])).first()


def send_message(*, member: Member, seat: int, text: str, key: str = "") -> Post:
    """A message that is refused leaves no thread behind."""
    count_post(member)
    with acting(member):
        other = access_correspondent(member, seat)
        thread = conversation_with(member, other) or _begin(member, other)
        post = publish(member=member, thread_id=thread.pk, text=text, key=key)
        assert post, "the X-card is refused outside a scene"
        return post


def _begin(member: Member, other: Member) -> Thread:
    pair = audiences.of_seats([member.seat, other.seat])
    place = Place.objects.create(campaign=member.campaign, audience=pair)
    thread = Thread(place=place, campaign=member.campaign, kind=ThreadKind.TALK, pair=pair, opened_by=member)
    thread.title = _title(thread)
    thread.save(force_insert=True)
    thread_changes.record_change(member, thread)
    return thread


def rename_seats(user: User) -> None:
    """Give the user's seats their new name, and with them the conversations that still bear the old one."""
    for seat in user.memberships.exclude(name=user.name):
        named_after_it = [thread for thread in _conversations_of(seat) if thread.title == _title(thread)]
        Member.objects.filter(pk=seat.pk).update(name=user.name)
        _retitle(named_after_it)


def retitle_conversations(member: Member) -> None:
    """Call when a seat has changed hands, or lost its user."""
    _retitle(_conversations_of(member))


def _conversations_of(member: Member) -> list[Thread]:
    return list(Thread.objects.filter(campaign_id=member.campaign_id, pair__contains=f",{member.seat},"))


def _retitle(threads: list[Thread]) -> None:
    for thread in threads:
        Thread.objects.filter(pk=thread.pk).update(title=_title(thread))


def _title(thread: Thread) -> str:
    pair = Member.objects.filter(campaign_id=thread.campaign_id, seat__in=audiences.seats_in(thread.pair))
    names = pair.order_by("seat").values_list("name", flat=True)
    return " and ".join(names)[: thread_changes.MOST_IN_TITLE]
