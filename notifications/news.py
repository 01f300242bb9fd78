"""Which posts are news to a member."""

from datetime import datetime, timedelta

from django.db.models import BigIntegerField, Exists, OuterRef, Q, QuerySet
from django.db.models.functions import Coalesce
from django.utils import timezone

from campaigns.access import visible_events
from campaigns.models import Campaign, Event, Member
from moves.models import Prompt, PromptKind, PromptState
from notifications.preferences import cast_owners, follows
from threads.access import visible_posts
from threads.models import Thread
from threads.post_views import PostView, show_posts
from threads.unread import read_up_to

# Past this, it is of no more use to hear of something.
_STALE = timedelta(days=30)
NEW_TEXT = ("post", "part", "reveal")
# A longer backlog is better read on the site, and no mail server would take it.
MOST_LOOKED_AT = 500


def news_since(campaign: Campaign) -> datetime:
    """An imported campaign's past is older than the campaign, and is not news."""
    return max(campaign.created_at, timezone.now() - _STALE)


def is_an_answer() -> Q:
    """An event that adds an answer, a pick or harm to a card. It makes no post, but the card's poster waits for it."""
    answered = Prompt.objects.filter(closed_by=OuterRef("pk"), state=PromptState.ANSWERED)
    return Q(Exists(answered.exclude(kind=PromptKind.REMINDER)), kind="answer", about__isnull=False)


def new_text(member: Member, after_seq: int, upto_seq: int) -> QuerySet[Event]:
    is_new = Q(kind__in=NEW_TEXT) | (is_an_answer() & Q(about__actor=member))
    events = visible_events(member).filter(is_new, seq__gt=after_seq, seq__lte=upto_seq)
    # What was written before someone came is not news.
    return events.filter(at__gte=max(member.joined_at, member.campaign.created_at)).exclude(actor=member)


def unread_posts(member: Member, thread: Thread, after_seq: int, upto_seq: int) -> list[PostView]:
    """Oldest first. In a thread that they don't follow, only the posts that are meant for them."""
    events = new_text(member, max(after_seq, read_up_to(member, thread.pk)), upto_seq).filter(place_id=thread.pk)
    post_events = events.order_by("-seq").values_list(
        Coalesce("about_id", "pk", output_field=BigIntegerField()), flat=True
    )
    posts = visible_posts(member).filter(event_id__in=set(post_events[:MOST_LOOKED_AT]), deleted=False)
    views = show_posts(member, posts.order_by("position"))
    if follows(member, thread, cast_owners(thread)):
        return views
    return [view for view in views if thread.runs_commands and _is_meant_for(member, view)]


def _is_meant_for(member: Member, view: PostView) -> bool:
    return view.mentions_reader or view.post.author_id == member.pk or (view.private and not member.is_gm)
