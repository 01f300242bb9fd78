"""The news that is worth sending to a member: recent, still unread, and in a thread that they follow or meant for them.

Whether an event is news at all is for `threads.news` to say.
"""

from datetime import datetime, timedelta

from django.db.models import QuerySet
from django.utils import timezone

from campaigns.access import visible_events
from campaigns.models import Campaign, Event, Member
from notifications.preferences import cast_owners, follows
from threads.access import visible_posts
from threads.models import Thread
from threads.news import news_to, post_event_id
from threads.post_views import PostView, show_posts
from threads.unread import read_up_to

# Past this, it is of no more use to hear of something.
_STALE = timedelta(days=30)
# A longer backlog is better read on the site, and no mail server would take it.
MOST_LOOKED_AT = 500


def news_since(campaign: Campaign) -> datetime:
    """An imported campaign's past is older than the campaign, and is not sent."""
    return max(campaign.created_at, timezone.now() - _STALE)


def new_text(member: Member, after_seq: int, upto_seq: int) -> QuerySet[Event]:
    events = visible_events(member).filter(news_to(member), seq__gt=after_seq, seq__lte=upto_seq)
    # What was written before someone came is marked unread on the site, but is not sent to them.
    return events.filter(at__gte=max(member.joined_at, member.campaign.created_at))


def unread_posts(member: Member, thread: Thread, after_seq: int, upto_seq: int) -> list[PostView]:
    """Oldest first. In a thread that they don't follow, only the posts that are meant for them."""
    after_seq = max(after_seq, read_up_to(member, thread.pk))
    events = new_text(member, after_seq, upto_seq).filter(place_id=thread.pk)
    post_events = events.order_by("-seq").values_list(post_event_id(), flat=True)
    posts = visible_posts(member).filter(event_id__in=set(post_events[:MOST_LOOKED_AT]), deleted=False)
    views = show_posts(member, posts.order_by("position"))
    if follows(member, thread, cast_owners(thread)):
        return views
    if not thread.runs_commands:
        return []
    return [view for view in views if _is_meant_for(member, view)]


def _is_meant_for(member: Member, view: PostView) -> bool:
    if view.mentions_reader or view.post.author_id == member.pk:
        return True
    # The only news of a world page is that it was handed to someone.
    if view.holds_a_page:
        return not member.is_gm
    # A GM can read every secret, so being able to read this one does not make it theirs.
    return view.private and not member.is_gm
