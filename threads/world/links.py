"""Which page a `[[name]]` means to one reader. Pages that they may not see play no part in the answer."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from datetime import datetime, timedelta
from enum import Enum
from functools import cached_property
from typing import Any, NamedTuple
from urllib.parse import urlencode

from django.db.models import Case, DateTimeField, QuerySet, TextField, Value, When
from django.db.models.functions import Cast, Coalesce, StrIndex
from django.db.models.lookups import GreaterThan
from django.urls import reverse
from django.utils import timezone

from campaigns.compiled import prepared
from campaigns.models import Member
from threads.markup.page_links import Link, as_anchors, links_in
from threads.models import FormerName, WorldPage
from threads.models.world import name_key
from threads.world.access import page_door


class Claim(NamedTuple):
    """A stretch of time for which a page has had a name."""

    key: str
    token: str
    since: datetime
    until: datetime | None
    # Who could see the page under this name.
    audience: str

    def covers(self, moment: datetime) -> bool:
        return self.since <= moment and (self.until is None or moment < self.until)


class Offer(Enum):
    """Which of the names that have no page offer to make one."""

    NONE = "none"
    # Not `[[the traitor|a stranger]]`, whose name the offer would give away.
    SHOWN_NAMES = "shown names"
    ALL = "all"


@prepared
def _claims_within(member: Member, keys: str) -> QuerySet[Any, Any]:
    """The keys come as one text, so that the query is the same for any number of them. It may find a few more."""
    is_wanted = GreaterThan(StrIndex(Value(keys), "key"), 0)
    still = Cast(Value(None), DateTimeField())
    readers = Coalesce("thread__place__audience", Value(""), output_field=TextField())
    present = WorldPage.objects.filter(page_door(member), is_wanted)
    former = FormerName.objects.filter(page_door(member, "page__"), is_wanted)
    former_rows = former.values_list("key", "page__token", "since", "until", "audience")
    return former_rows.union(present.values_list("key", "token", "named_at", still, readers), all=True)


def claims_to(member: Member, keys: set[str]) -> dict[str, list[Claim]]:
    """By key, in one query."""
    claims: dict[str, list[Claim]] = defaultdict(list)
    for claim in map(Claim._make, _claims_within(member, "\n".join(sorted(keys)))):
        if claim.key in keys:
            claims[claim.key].append(claim)
    return claims


def page_meant(member: Member, claims: Sequence[Claim], written_at: datetime) -> str | None:
    """The token of the page that had the name when it was written, or else last had it, or else first took it."""
    if holders := [claim for claim in claims if claim.covers(written_at)]:
        return min(holders, key=_public_and_old).token
    known = _known_to(member, claims)
    if earlier := [claim for claim in known if claim.since <= written_at]:
        return max(earlier, key=lambda claim: (claim.until, claim.token)).token
    if known:
        return min(known, key=_public_and_old).token
    return None


def _known_to(member: Member, claims: Sequence[Claim]) -> list[Claim]:
    """Guessing a name that a page had only while it was hidden must not find it."""
    return [claim for claim in claims if claim.until is None or member.hears(claim.audience)]


def _public_and_old(claim: Claim) -> tuple[bool, datetime, str]:
    return bool(claim.audience), claim.since, claim.token


def times_for_new_links(writer: Member, keys: set[str]) -> dict[str, datetime]:
    """By key. It is now, unless only pages that the writer can't see have the name.

    Then the link is dated just before they took it. So it is a guess, which won't follow them to a new name in secret.
    """
    times = dict.fromkeys(keys, timezone.now())
    if writer.is_gm or not keys:
        return times
    seen = Case(When(page_door(writer), then=True), default=False)
    holders = list(
        WorldPage.objects.filter(campaign_id=writer.campaign_id, key__in=keys).values_list("key", "named_at", seen)
    )
    known = {key for key, _, is_seen in holders if is_seen}
    for key, named_at, _ in holders:
        if key not in known:
            times[key] = min(times[key], named_at - timedelta(microseconds=1))
    return times


class PageLinks:
    """The links in some texts, for one reader. They are all looked up at once, when the first is shown."""

    def __init__(self, reader: Member, texts: Iterable[str], *, backdated: bool = False) -> None:
        """A `backdated` link may have been typed long after its date, by someone guessing at a hidden page's name."""
        self.reader = reader
        self.texts = list(texts)
        self.backdated = backdated

    @cached_property
    def _claims(self) -> dict[str, list[Claim]]:
        keys = {name_key(link.name) for html in self.texts for link in links_in(html)}
        return claims_to(self.reader, keys)

    def resolved(self, html: str, offer: Offer = Offer.NONE) -> str:
        return as_anchors(html, lambda link: self._attributes(link, offer))

    def _attributes(self, link: Link, offer: Offer) -> str:
        campaign_id = self.reader.campaign_id
        key = name_key(link.name)
        claims = self._claims[key]
        if self.backdated:
            claims = _known_to(self.reader, claims)
        if token := page_meant(self.reader, claims, link.written_at):
            return f'href="{reverse("world_page", args=[campaign_id, token])}" class="page-link"'
        is_offered = offer is Offer.ALL or (offer is Offer.SHOWN_NAMES and link.words == link.name)
        if key and is_offered:
            return f'href="{address_to_make(campaign_id, link.name)}" class="page-link wanted" title="Make this page"'
        return ""


def address_to_make(campaign_id: int, name: str) -> str:
    return f"{reverse('world_new', args=[campaign_id])}?{urlencode({'name': name})}"
