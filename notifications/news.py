"""The news that is worth sending to a member: recent, still unread, and in a thread that they follow or meant for them.

Whether an event is news at all is for `threads.news` to say.
"""

from collections import defaultdict
from collections.abc import Sequence
from datetime import datetime, timedelta

from django.db.models import OuterRef, QuerySet, Subquery, Window
from django.db.models.functions import Coalesce, RowNumber
from django.utils import timezone

from campaigns.access import visible_events
from campaigns.models import Campaign, Event, Member
from notifications.preferences import cast_owners_by_thread, follows
from threads.access import visible_posts
from threads.models import ReadMark, Thread
from threads.news import news_to, post_event_id
from threads.post_views import PostView, show_posts

# Past this, it is of no more use to hear of something.
_STALE = timedelta(days=30)
# A longer backlog is better read on the site, and no mail server would take it.
MOST_LOOKED_AT = 500
_MOST_IN_ALL_THREADS = 4 * MOST_LOOKED_AT


def news_since(campaign: Campaign) -> datetime:
    """An imported campaign's past is older than the campaign, and is not sent."""
    return max(campaign.created_at, timezone.now() - _STALE)


def new_text(member: Member, after_seq: int, upto_seq: int) -> QuerySet[Event]:
    events = visible_events(member).filter(news_to(member), seq__gt=after_seq, seq__lte=upto_seq)
    # What was written before someone came is marked unread on the site, but is not sent to them.
    return events.filter(at__gte=max(member.joined_at, member.campaign.created_at))


def unread_posts(member: Member, thread: Thread, after_seq: int, upto_seq: int) -> list[PostView]:
    """Oldest first. In a thread that they don't follow, only the posts that are meant for them."""
    return unread_by_thread(member, [thread], after_seq, upto_seq).get(thread, [])


def unread_by_thread(
    member: Member, threads: Sequence[Thread], after_seq: int, upto_seq: int
) -> dict[Thread, list[PostView]]:
    """`unread_posts` for each of the threads that has any, in their order, and in as many queries as for one."""
    mark = ReadMark.objects.filter(member_id=member.pk, thread=OuterRef("place_id")).values("seq")
    events = new_text(member, after_seq, upto_seq).filter(place_id__in=[thread.pk for thread in threads])
    unread = events.filter(seq__gt=Coalesce(Subquery(mark), 0))
    ranked = unread.annotate(rank=Window(RowNumber(), partition_by="place_id", order_by="-seq"))
    latest = ranked.filter(rank__lte=MOST_LOOKED_AT).order_by("-seq")[:_MOST_IN_ALL_THREADS]
    post_events = set(latest.values_list(post_event_id(), flat=True))
    posts = visible_posts(member).filter(event_id__in=post_events, deleted=False)
    views_in = defaultdict(list)
    for view in show_posts(member, posts.order_by("position")):
        views_in[view.post.thread_id].append(view)
    casts = cast_owners_by_thread(views_in)
    worth_sending = {}
    for thread in threads:
        views = views_in[thread.pk]
        if not follows(member, thread, casts[thread.pk]):
            views = [view for view in views if thread.runs_commands and _is_meant_for(member, view)]
        if views:
            worth_sending[thread] = views
    return worth_sending


def _is_meant_for(member: Member, view: PostView) -> bool:
    if view.mentions_reader or view.post.author_id == member.pk:
        return True
    # The only news of a world page is that it was handed to someone.
    if view.holds_a_page:
        return not member.is_gm
    # A GM can read every secret, so being able to read this one does not make it theirs.
    return view.private and not member.is_gm
