"""How long the open session has run, against the length that the GM asked to be reminded at."""

from dataclasses import dataclass

from django.db.models import IntegerField, OuterRef, QuerySet, Subquery
from django.utils import timezone

from campaigns.access import visible_events
from campaigns.compiled import Fixed, compiled, first
from campaigns.models import Campaign, EventKind, Member, Session
from threads.models import ThreadKind


class _Count(Subquery):
    template = "(SELECT COUNT(*) FROM (%(subquery)s) counted)"
    output_field = IntegerField()


@dataclass(frozen=True)
class Running:
    campaign: Campaign
    session: Session
    # Posts in scenes, counted up to the campaign's length in posts, and 0 if it has none.
    posts: int

    @property
    def days(self) -> int:
        return (timezone.now() - self.session.started_at).days

    @property
    def reminder(self) -> str:
        """A sentence once the session has reached its length, and until then ""."""
        days = self.campaign.session_days
        posts = self.campaign.session_posts
        if days and self.days >= days:
            return f"Session {self.session.number} has run for {_counted(self.days, 'day')}. You planned on {days}."
        if posts and self.posts >= posts:
            return f"Session {self.session.number} has reached the {_counted(posts, 'post')} that you planned on."
        return ""


def running_session(member: Member) -> Running | None:
    """One query."""
    session = first(_open_session(member, Fixed(member.campaign.session_posts or 0)))
    if session is None:
        return None
    return Running(member.campaign, session, posts=getattr(session, "posts", 0))


@compiled
def _open_session(member: Member, most_posts: Fixed) -> QuerySet[Session]:
    sessions = Session.objects.filter(campaign_id=member.campaign_id, ended_at=None)
    if not most_posts:
        return sessions
    posts = visible_events(member).filter(
        seq__gt=OuterRef("start_seq"), kind=EventKind.POST, place__thread__kind=ThreadKind.SCENE
    )
    return sessions.annotate(posts=_Count(posts.values("pk")[:most_posts]))


def _counted(number: int, noun: str) -> str:
    if number == 1:
        return f"1 {noun}"
    return f"{number:,} {noun}s"
