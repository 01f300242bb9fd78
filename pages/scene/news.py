"""The posts that a poll brings. Those for everyone are fetched once for all the tabs that ask at about that time.

What is shared comes through a visitor's door, so it can hold no secret. It serves only a reader whose own door has
just shown that the news holds nothing more for them.
"""

import time
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, NamedTuple

from django.db.models import QuerySet
from django.http import Http404
from django.utils.functional import cached_property

from campaigns.access import reader_of
from campaigns.compiled import compiled
from campaigns.models import Campaign, Member
from characters.shapes import TableView
from moves.cards import CardRows, CardView, card_rows, cards_by_post
from moves.models import Prompt, PromptState
from pages.scene.stage import Stage
from threads.access import access_thread, posts_in
from threads.live import Touched
from threads.showing import PostView, show_posts

# A change that makes no event in the thread, such as a new name, shows in what is shared after this long.
SHARED_SECONDS = 10
MOST_SHARED_POSTS = 10


class _Public(NamedTuple):
    stage: Stage
    views: list[PostView]
    cards: CardRows
    # The ids of members who may owe something in the thread. It is never shown.
    debtors: set[int | None]


@dataclass
class _SharedStage(Stage):
    public: _Public

    def cards(self, post_ids: list[int]) -> dict[int, list[CardView]]:
        return cards_by_post(self.member, self.public.cards)

    @cached_property
    def personas(self) -> list[Any]:
        return self.public.stage.personas

    @cached_property
    def battle(self) -> TableView | None:
        return self.public.stage.battle

    @cached_property
    def _owed(self) -> list[Prompt]:
        return super()._owed if self.member.pk in self.public.debtors else []


def news_for(member: Member, thread_id: int, touched: Touched) -> tuple[Stage, list[PostView]]:
    if touched.public_seq and not member.is_gm and 0 < len(touched.new) <= MOST_SHARED_POSTS:
        moment = (touched.public_seq, time.monotonic() // SHARED_SECONDS)
        # The scene may have been closed to visitors just now.
        with suppress(Http404):
            public = _public(member.campaign, thread_id, tuple(touched.new), moment)
            views = [PostView(view.post, member, view.parts) for view in public.views]
            return _SharedStage(member, public.stage.thread, public), views
    return _fetch(member, thread_id, touched.new + touched.changed)


def _fetch(member: Member, thread_id: int, post_ids: list[int]) -> tuple[Stage, list[PostView]]:
    thread = access_thread(member, thread_id)
    return Stage(member, thread), show_posts(member, posts_in(member, thread, post_ids))


@lru_cache(maxsize=128)
def _public(campaign: Campaign, thread_id: int, post_ids: tuple[int, ...], moment: object) -> _Public:
    visitor = reader_of(campaign)
    stage, views = _fetch(visitor, thread_id, list(post_ids))
    cards = card_rows(visitor, [view.id for view in views if view.post.slot_count])
    return _Public(stage, views, cards, set(_debtors(campaign.pk, thread_id)))


@compiled
def _debtors(campaign_id: int, thread_id: int) -> QuerySet[Prompt, int | None]:
    owed = Prompt.objects.filter(campaign_id=campaign_id, thread_id=thread_id, state=PromptState.OPEN, optional=False)
    return owed.values_list("member_id", flat=True).distinct()
