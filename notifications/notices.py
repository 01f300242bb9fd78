"""What the collector hands to each channel: a campaign's new events, and who has news among them."""

from collections import defaultdict
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from typing import NamedTuple

from django.db.models import Max, Min, QuerySet

from campaigns import audiences
from campaigns.models import Campaign, Event, EventKind, Member
from notifications.news import news_since
from notifications.preferences import cast_owners_by_thread, follows
from threads.models import Part, Thread
from threads.news import NEW_TEXT, is_news_to, news_to_anyone


class Notice(NamedTuple):
    """A member may have news in a thread, among the events after the first number, up to and including the second."""

    member: Member
    thread_id: int
    after_seq: int
    upto_seq: int


class _Group(NamedTuple):
    """Events in one thread that are so alike that they are news to the same people."""

    thread_id: int
    thread_audience: str
    audience: str
    kind: str
    actor_id: int | None
    poster_id: int | None
    first_seq: int
    last_seq: int
    last_at: datetime


@dataclass
class NewEvents:
    """A campaign's events after the number `after_seq`. The channels have had the earlier ones."""

    campaign: Campaign
    # All who can be reached, whatever they have asked to be sent.
    members: list[Member]
    after_seq: int

    @property
    def events(self) -> QuerySet[Event]:
        """Secret ones too."""
        return Event.objects.filter(campaign=self.campaign, seq__gt=self.after_seq, at__gte=news_since(self.campaign))

    def notices_for(self, listeners: list[Member]) -> list[Notice]:
        """At most one for each listener and thread.

        This only narrows down who may have news. What they are sent is for `news.unread_posts` to say, at sending.
        """
        if not listeners:
            return []
        notices = []
        for thread_id, groups in self._groups_by_thread.items():
            for member in listeners:
                follows_thread = member.pk in self._followers[thread_id]
                theirs = [group for group in groups if _is_worth_sending(group, member, follows_thread)]
                if theirs:
                    first_seq = min(group.first_seq for group in theirs)
                    last_seq = max(group.last_seq for group in theirs)
                    notices.append(Notice(member, thread_id, after_seq=first_seq - 1, upto_seq=last_seq))
        return notices

    @cached_property
    def _groups_by_thread(self) -> dict[int, list[_Group]]:
        """The database does the grouping, so that a long backlog is not fetched event by event."""
        news = self.events.filter(news_to_anyone())
        alike = news.values_list("place_id", "place__audience", "audience", "kind", "actor_id", "about__actor_id")
        by_thread = defaultdict(list)
        for row in alike.annotate(Min("seq"), Max("seq"), Max("at")).order_by("place_id"):
            group = _Group(*row)
            by_thread[group.thread_id].append(group)
        return by_thread

    @cached_property
    def _followers(self) -> dict[int, set[int]]:
        """By thread, the ids of the members who follow it or whom its new text names."""
        with_new_text = []
        for thread_id, groups in self._groups_by_thread.items():
            if any(group.kind in NEW_TEXT for group in groups):
                with_new_text.append(thread_id)
        casts = cast_owners_by_thread(with_new_text)
        named_seats = self._named_seats()
        followers = defaultdict(set)
        for thread in Thread.objects.filter(pk__in=with_new_text):
            for member in self.members:
                if member.seat in named_seats[thread.pk] or follows(member, thread, casts[thread.pk]):
                    followers[thread.pk].add(member.pk)
        return followers

    def _named_seats(self) -> dict[int, set[int]]:
        """By thread, the seats that its new text names."""
        new_text = self.events.filter(kind__in=NEW_TEXT)
        # A reveal has no text of its own. What it shows is in the post that it is about.
        revealed_posts = new_text.filter(kind=EventKind.REVEAL).values("about__post")
        naming = Part.objects.exclude(mentions="").values_list("post__thread_id", "mentions")
        seats = defaultdict(set)
        for thread_id, mentions in naming.filter(event__in=new_text).union(naming.filter(post__in=revealed_posts)):
            seats[thread_id].update(audiences.seats_in(mentions))
        return seats


def _is_worth_sending(group: _Group, member: Member, follows_thread: bool) -> bool:
    if not member.hears(group.audience, group.thread_audience):
        return False
    if not is_news_to(member, kind=group.kind, actor_id=group.actor_id, poster_id=group.poster_id):
        return False
    if group.last_at < member.joined_at:
        return False
    is_private = group.audience != audiences.EVERYONE
    is_on_their_post = group.poster_id == member.pk
    return follows_thread or is_private or is_on_their_post
