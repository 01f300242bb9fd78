"""Who has had the spotlight lately, and who is fading."""

from collections import Counter
from dataclasses import dataclass
from datetime import datetime, timedelta

from django.utils import timezone

from campaigns.models import Member
from characters.models import Character
from pages.desk.absence import away_words, is_away
from pages.desk.recent import Recent

# Someone fades after this many times the campaign's pace without a post, while others play on.
PACES_TO_FADE = 2


@dataclass(frozen=True)
class Share:
    character: Character
    posts: int
    # Of the busiest character's posts.
    percent: int
    last_post_at: datetime | None
    away: str
    fading: bool


def spotlight(member: Member, party: list[Character], recent: list[Recent]) -> list[Share]:
    """Each PC's part of the recent posts, the busiest first."""
    personas = {one.persona_id for one in party}
    posts = [(post.persona_id, post.at) for post in recent if post.persona_id in personas]
    counts, last = Counter(persona for persona, _ in posts), dict(reversed(posts))
    quiet_since = timezone.now() - timedelta(days=PACES_TO_FADE * member.campaign.pace_days)
    shares = []
    for character in party:
        persona = character.persona
        assert persona
        owner, seen = persona.owner, last.get(persona.pk, persona.created_at)
        left_behind = bool(posts) and seen < min(quiet_since, posts[0][1])
        shares.append(
            Share(
                character,
                counts[persona.pk],
                100 * counts[persona.pk] // max(counts.values(), default=1),
                last.get(persona.pk),
                away_words(owner) if owner else "",
                fading=left_behind and persona.in_play and not (owner and is_away(owner)),
            )
        )
    return sorted(shares, key=lambda share: -share.posts)
