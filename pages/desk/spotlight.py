"""Who has had the spotlight lately, and who is fading."""

from collections import Counter
from dataclasses import dataclass
from datetime import datetime, timedelta

from django.utils import timezone

from campaigns.models import Member, Persona
from characters.models import Character
from pages.desk.absence import away_words, is_away
from pages.desk.recent import Recent

# Someone fades after this many times the campaign's pace without a post, while others play on.
PACES_TO_FADE = 2


@dataclass(frozen=True)
class SpotlightShare:
    """One player character's part of the recent posts."""

    character: Character
    posts: int
    # Their posts as a percentage of the busiest character's.
    percent: int
    last_post_at: datetime | None
    away: str
    fading: bool


def spotlight(member: Member, party: list[Character], recent: list[Recent]) -> list[SpotlightShare]:
    """Each PC's part of the recent posts, the busiest first."""
    persona_ids = {character.persona_id for character in party}
    posts = [post for post in recent if post.persona_id in persona_ids]
    counts = Counter(post.persona_id for post in posts)
    highest_count = max(counts.values(), default=1)
    last_posted: dict[int | None, datetime] = {}
    for post in posts:
        # The posts come newest first.
        last_posted.setdefault(post.persona_id, post.at)
    fades_before = _fades_before(member, posts)

    shares = []
    for character in party:
        persona = character.persona
        assert persona
        last_post_at = last_posted.get(persona.pk)
        share = SpotlightShare(
            character=character,
            posts=counts[persona.pk],
            percent=100 * counts[persona.pk] // highest_count,
            last_post_at=last_post_at,
            away=away_words(persona.owner) if persona.owner else "",
            fading=_is_fading(persona, last_post_at, fades_before),
        )
        shares.append(share)
    return sorted(shares, key=lambda share: -share.posts)


def _fades_before(member: Member, party_posts: list[Recent]) -> datetime | None:
    """Whoever was last seen before this has been quiet for too long, and another of the party has posted since."""
    if not party_posts:
        return None
    too_long_ago = timezone.now() - timedelta(days=PACES_TO_FADE * member.campaign.pace_days)
    return min(too_long_ago, party_posts[0].at)


def _is_fading(persona: Persona, last_post_at: datetime | None, fades_before: datetime | None) -> bool:
    if fades_before is None or not persona.in_play:
        return False
    if persona.owner and is_away(persona.owner):
        return False
    last_seen = last_post_at or persona.created_at
    return last_seen < fades_before
