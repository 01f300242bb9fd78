"""Where a page is mentioned, and which names still want a page. A mention counts only for those who can read it."""

from datetime import UTC, datetime
from itertools import pairwise
from typing import Any, NamedTuple

from django.db.models import Count, Exists, Max, Min, OuterRef, Q, QuerySet

from campaigns.access import door, heard_by
from campaigns.compiled import Fixed, compiled
from campaigns.models import Member
from threads.models import FormerName, Mention, WorldPage
from threads.world.access import page_door
from threads.world.links import address_to_make, claims_to, page_meant

_FIRST_MOMENT = datetime(1970, 1, 1, tzinfo=UTC)
_LAST_MOMENT = datetime(9999, 1, 1, tzinfo=UTC)
# Each name adds a condition to one query, and SQLite allows them only so deep.
_MOST_FORMER_NAMES = 100


class InScene(NamedTuple):
    title: str
    latest_post_id: int
    posts: int


class Wanted(NamedTuple):
    name: str
    address: str


def _visible(member: Member) -> QuerySet[Mention]:
    mentions = Mention.objects.filter(door(member, "part__event__"), campaign_id=member.campaign_id)
    return mentions.exclude(part__post__thread__world_page__deleted=True)


def mentions_of(member: Member, page: WorldPage) -> QuerySet[Mention]:
    """Those that this member is shown as links to the page."""
    former_keys = page.former_names.order_by("-pk").values_list("key", flat=True)[:_MOST_FORMER_NAMES]
    means_it = Q(pk__in=[])
    for key, claims in claims_to(member, {page.key, *former_keys}).items():
        # What a name means changes only when a page takes it or gives it up.
        changes = {claim.since for claim in claims} | {claim.until for claim in claims if claim.until}
        for start, end in pairwise(sorted({_FIRST_MOMENT, *changes, _LAST_MOMENT})):
            if page_meant(member, claims, start) == page.token:
                means_it |= Q(key=key, written_at__gte=start, written_at__lt=end)
    return _visible(member).filter(means_it)


def scenes_among(mentions: QuerySet[Mention], most: int) -> list[InScene]:
    """The latest first."""
    by_thread = mentions.filter(part__post__thread__world_page=None).values("part__post__thread")
    counted = by_thread.annotate(latest=Max("part__post"), posts=Count("part__post", distinct=True))
    rows = counted.order_by("-latest").values_list("part__post__thread__title", "latest", "posts")
    return [InScene(*row) for row in rows[:most]]


def pages_among(member: Member, mentions: QuerySet[Mention]) -> QuerySet[WorldPage]:
    """By name, since the order in which they were saved could betray a secret edit."""
    pages = WorldPage.objects.filter(page_door(member), thread__in=mentions.values("part__post__thread"))
    return pages.order_by("key", "token")


def wanted_names(member: Member, most: int) -> list[Wanted]:
    """The names most often mentioned of those that lead the member nowhere."""
    return [Wanted(name, address_to_make(member.campaign_id, name)) for name in _wanted(member, Fixed(most))]


@compiled
def _wanted(member: Member, most: int) -> QuerySet[Any, str]:
    present = WorldPage.objects.filter(page_door(member))
    former = FormerName.objects.filter(page_door(member, "page__"))
    mentions = _visible(member).exclude(shown_name="").exclude(key__in=present.values("key"))
    mentions = mentions.exclude(key__in=former.filter(heard_by(member, "audience")).values("key"))
    had_it_then = former.filter(
        key=OuterRef("key"), since__lte=OuterRef("written_at"), until__gt=OuterRef("written_at")
    )
    counted = mentions.exclude(Exists(had_it_then)).values("key").annotate(times=Count("pk"), name=Min("shown_name"))
    return counted.order_by("-times", "key").values_list("name", flat=True)[:most]
