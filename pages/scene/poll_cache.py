"""What a poll brings. What is for everyone is fetched once for all the tabs that ask at about the same time.

Its posts and cards come through a visitor's door, so they can hold no secret. A reader for whom there is more uses
their own door.
"""

import time
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any, NamedTuple

from django.db.models import QuerySet
from django.http import Http404
from django.utils.functional import cached_property

from campaigns.access import reader_of
from campaigns.compiled import compiled, prepared
from campaigns.models import Campaign, Event, Member
from characters.view_types import TableView
from moves.cards import CardRows, CardView, card_rows, cards_by_post
from moves.models import Prompt, PromptState, Roll
from pages.scene.stage import Stage
from threads.access import access_thread, posts_in
from threads.live import Touched, make_cursor, read_cursor, touched_after, touched_since
from threads.post_views import PostView, show_posts

# A change that makes no event, such as a new name, shows in what is shared after this long.
SHARED_SECONDS = 10
MOST_SHARED_EVENTS, MOST_SHARED_POSTS = 200, 10


class News(NamedTuple):
    touched: Touched
    stage: Stage
    views: list[PostView]
    # The thread's open rolls and their audiences, if there is a new post, which can close one with no event.
    open_rolls: list[tuple[int, str]] | None


@dataclass
class _Public:
    news: News | None
    # The audiences, and that of their place, of the events that visitors may not see. These are never shown.
    secrets: list[tuple[str, str]]
    cards: CardRows
    # The ids of members who may owe something in the thread, likewise.
    debtors: set[int | None]


@dataclass
class _SharedStage(Stage):
    visitors: Stage
    public: _Public

    def cards(self, post_ids: list[int]) -> dict[int, list[CardView]]:
        return cards_by_post(self.member, self.public.cards)

    @cached_property
    def personas(self) -> list[Any]:
        return self.visitors.personas

    @cached_property
    def battle(self) -> TableView | None:
        return self.visitors.battle

    @cached_property
    def _owed(self) -> list[Prompt]:
        return super()._owed if self.member.pk in self.public.debtors else []


def news_for(member: Member, thread_id: int, cursor: str) -> News | None:
    since, campaign = read_cursor(member, cursor), member.campaign
    if since is not None and 0 < campaign.last_seq - since <= MOST_SHARED_EVENTS and not member.is_gm:
        version = (campaign.created_at, campaign.last_seq, time.monotonic() // SHARED_SECONDS)
        public = _public(campaign, thread_id, since, version)
        if public and not any(member.hears(*audiences) for audiences in public.secrets):
            return public.news and _as_told_to(member, public.news, public)
    return _fetch(member, thread_id, touched_since(member, thread_id, cursor))


def _fetch(member: Member, thread_id: int, touched: Touched | None) -> News | None:
    if touched is None:
        return None
    thread = access_thread(member, thread_id)
    views = show_posts(member, posts_in(member, thread, touched.new + touched.changed))
    return News(touched, Stage(member, thread), views, _open_rolls(thread_id) if touched.new else None)


def _as_told_to(member: Member, news: News, public: _Public) -> News:
    return News(
        replace(news.touched, cursor=make_cursor(member, news.touched.seq)),
        _SharedStage(member, news.stage.thread, news.stage, public),
        [PostView(view.post, member, view.parts) for view in news.views],
        news.open_rolls,
    )


@lru_cache(maxsize=64)
def _public(campaign: Campaign, thread_id: int, since: int, version: object) -> _Public | None:
    """None if it can't be shared. An older post that has changed may hold secrets from before `since`."""
    visitor = reader_of(campaign)
    touched = touched_after(visitor, thread_id, since)
    if touched and (touched.changed or len(touched.new) > MOST_SHARED_POSTS):
        return None
    try:
        news = _fetch(visitor, thread_id, touched)
    except Http404:
        return None  # The scene has been limited to its cast just now.
    cards = card_rows(visitor, [view.id for view in news.views if view.post.slot_count] if news else [])
    debtors = set(_debtors(campaign.pk, thread_id) if news else ())
    # Last, so that it covers all that was read above.
    return _Public(news, _secrets(campaign.pk, thread_id, since), cards, debtors)


@compiled
def _secrets(campaign_id: int, thread_id: int, since: int) -> QuerySet[Event, tuple[str, str]]:
    events = Event.objects.filter(campaign_id=campaign_id, place_id=thread_id, seq__gt=since)
    return events.exclude(audience="", place__audience="").values_list("audience", "place__audience")


@prepared
def _open_rolls(thread_id: int) -> QuerySet[Roll, tuple[int, str]]:
    return Roll.objects.filter(thread_id=thread_id, is_open=True).values_list("pk", "event__audience")


@prepared
def _debtors(campaign_id: int, thread_id: int) -> QuerySet[Prompt, int | None]:
    owed = Prompt.objects.filter(campaign_id=campaign_id, thread_id=thread_id, state=PromptState.OPEN, optional=False)
    return owed.values_list("member_id", flat=True).distinct()
