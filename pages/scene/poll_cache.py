"""What a poll brings. What is for everyone is fetched once for all the tabs that ask at about the same time.

Its posts and cards come through a visitor's door, so they can hold no secret. A reader for whom there is more uses
their own door.
"""

import time
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Any, NamedTuple

from django.db.models import Q, QuerySet
from django.http import Http404
from django.utils.functional import cached_property

from campaigns.access import reader_of
from campaigns.compiled import compiled, prepared
from campaigns.models import Campaign, Event, Member
from characters.view_types import TableView
from moves.cards import CardRows, CardView, card_rows, cards_by_post
from moves.models import Prompt, PromptState, Roll
from pages.scene.stage import ThreadStage
from threads.access import access_thread_or_page, posts_in
from threads.live import OF_THE_FOOT, Touched, make_cursor, read_cursor, touched_after, touched_since
from threads.models import Post, ThreadKind
from threads.post_views import PostView, sharing_links, show_posts

# A change that makes no event, such as a new name, shows in what is shared after this long.
SHARED_SECONDS = 10
# A tab that is further behind than this is unlikely to have company, and would only fill the cache.
MOST_SHARED_EVENTS = 200
MOST_SHARED_POSTS = 10


class News(NamedTuple):
    touched: Touched
    stage: ThreadStage
    views: list[PostView]
    # The thread's open rolls and their audiences, if there is a new post, which can close one with no event.
    open_rolls: list[tuple[int, str]] | None
    # Where readers who share this news, and owe nothing in the thread, keep what was drawn for them.
    drawn: dict[object, str] | None = None


@dataclass
class _Public:
    """What a visitor's poll brings, and what it takes to tell whether a member's would bring more."""

    news: News | None
    # For each event that is hidden from visitors, or is about a post that is, the audiences that a reader must be in
    # to see it. These are never shown.
    secrets: list[tuple[str, ...]]
    cards: CardRows
    # The ids of members who may owe something in the thread. These are never shown either.
    debtors: set[int | None]
    drawn: dict[object, str] = field(default_factory=dict)


@dataclass
class _SharedStage(ThreadStage):
    """A member's stage that borrows from a visitor's whatever is the same for everyone but a GM."""

    visitors: ThreadStage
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
        if self.member.pk not in self.public.debtors:
            return []
        return super()._owed


def news_for(member: Member, thread_id: int, cursor: str) -> News | None:
    public = _shared_with(member, thread_id, cursor)
    if public is None:
        return _fetch(member, thread_id, touched_since(member, thread_id, cursor))
    if public.news is None:
        return None
    return _as_told_to(member, public.news, public)


def _shared_with(member: Member, thread_id: int, cursor: str) -> _Public | None:
    """None if the member has to use their own door."""
    campaign = member.campaign
    since = read_cursor(member, cursor)
    if member.is_gm or since is None or not 0 < campaign.last_seq - since <= MOST_SHARED_EVENTS:
        return None
    # The date tells a campaign from an earlier one with the same id, as after a backup is restored.
    version = (campaign.created_at, campaign.last_seq, time.monotonic() // SHARED_SECONDS)
    public = _public(campaign, thread_id, since, version)
    if public is None or any(member.hears(*audiences) for audiences in public.secrets):
        return None
    return public


def _fetch(member: Member, thread_id: int, touched: Touched | None) -> News | None:
    if touched is None:
        return None
    thread = access_thread_or_page(member, thread_id)
    # Drawn as a post, a page would tell who began it and when.
    if thread.kind == ThreadKind.REFERENCE:
        return None
    views = show_posts(member, posts_in(member, thread, [*touched.new, *touched.changed, *touched.footed]))
    open_rolls = _open_rolls(thread_id) if touched.new else None
    return News(touched, ThreadStage(member, thread), views, open_rolls)


def _as_told_to(member: Member, news: News, public: _Public) -> News:
    return News(
        touched=replace(news.touched, cursor=make_cursor(member, news.touched.seq)),
        stage=_SharedStage(member, news.stage.thread, visitors=news.stage, public=public),
        views=sharing_links(member, [PostView(view.post, member, view.parts, foot=view.foot) for view in news.views]),
        open_rolls=news.open_rolls,
        drawn=None if member.pk in public.debtors else public.drawn,
    )


@lru_cache(maxsize=64)
def _public(campaign: Campaign, thread_id: int, since: int, version: object) -> _Public | None:
    """None if it can't be shared. `version` is only part of the cache's key."""
    visitor = reader_of(campaign)
    touched = touched_after(visitor, thread_id, since)
    # An older post that has changed may hold secrets from before `since`, which `_secrets` would not find.
    if touched and (touched.changed or len(touched.new) > MOST_SHARED_POSTS):
        return None
    if touched and touched.footed and _private_at_the_foot([*touched.new, *touched.footed]):
        return None
    try:
        news = _fetch(visitor, thread_id, touched)
    except Http404:
        return None  # The scene has been limited to its cast just now.
    posts_with_cards = []
    debtors = set()
    if news:
        posts_with_cards = [view.id for view in news.views if view.post.slot_count]
        debtors = set(_debtors(campaign.pk, thread_id))
    cards = card_rows(visitor, posts_with_cards)
    # Last, so that it covers all that was read above.
    secrets: list[tuple[str, ...]] = []
    for audience, thread_audience, post_audience in _secrets(campaign.pk, thread_id, since):
        if audience or thread_audience:
            secrets.append((audience, thread_audience))
        else:
            secrets.append((post_audience,))
    return _Public(news, secrets, cards, debtors)


@compiled
def _secrets(campaign_id: int, thread_id: int, since: int) -> QuerySet[Event, tuple[str, str, str]]:
    events = Event.objects.filter(campaign_id=campaign_id, place_id=thread_id, seq__gt=since)
    public = Q(audience="", place__audience="") & (Q(about=None) | Q(about__audience=""))
    return events.exclude(public).values_list("audience", "place__audience", "about__audience")


@prepared
def _private_at_the_foot(post_ids: list[int]) -> QuerySet[Event, int]:
    """A reaction or a link under these posts that is not for everyone, if there is one."""
    post_events = Post.objects.filter(pk__in=post_ids).values("event_id")
    under_them = Q(about_id__in=post_events) | Q(cause_id__in=post_events)
    events = Event.objects.filter(under_them, kind__in=OF_THE_FOOT)
    public = Q(audience="", place__audience="", about__audience="", about__place__audience="")
    public &= Q(cause=None) | Q(cause__audience="", cause__place__audience="")
    return events.exclude(public).values_list("pk", flat=True)[:1]


@prepared
def _open_rolls(thread_id: int) -> QuerySet[Roll, tuple[int, str]]:
    return Roll.objects.filter(thread_id=thread_id, is_open=True).values_list("pk", "event__audience")


@prepared
def _debtors(campaign_id: int, thread_id: int) -> QuerySet[Prompt, int | None]:
    owed = Prompt.objects.filter(campaign_id=campaign_id, thread_id=thread_id, state=PromptState.OPEN, optional=False)
    return owed.values_list("member_id", flat=True).distinct()
