"""Pages of a thread, as ranges of an index that start at a post the reader can see. They have no numbers."""

from dataclasses import dataclass

from django.db.models import QuerySet
from django.http import Http404

from campaigns.compiled import Fixed, compiled
from campaigns.models import Member
from threads.access import visible_posts
from threads.models import Post, Thread
from threads.post_views import PostView, show_posts

PAGE_SIZE = 25


@dataclass(frozen=True)
class Page:
    posts: list[PostView]
    # What to pass as `before` and as `after` to turn the page, or None at that end of the thread.
    earlier: int | None
    later: int | None


def get_page(
    member: Member,
    thread: Thread,
    *,
    after: int | None = None,
    before: int | None = None,
    at: int | None = None,
    first: bool = False,
    size: int = PAGE_SIZE,
) -> Page:
    """The last page, unless another is asked for. Either end takes two queries, and the others up to four.

    The page `at` a post starts with it, or is the last page if the post is on that.
    """
    anchor = next((one for one in (at, after, before) if one is not None), None)
    position = 0
    if anchor is not None:
        posts = visible_posts(member).filter(thread=thread)
        try:
            position = posts.values_list("position", flat=True).get(pk=anchor)
        except posts.model.DoesNotExist:
            raise Http404 from None
    if first or at is not None or after is not None:
        found = _onward(member, thread.pk, position + (at is None), Fixed(size + 1))
        has_later = len(found) > size
        if has_later or (found and at is None) or first:
            found = found[:size]
            has_earlier = anchor is not None and (at is None or posts.filter(position__lt=position).exists())
            return _page(show_posts(member, found), thread, has_earlier, has_later)
        before = None
    found = _backward(member, thread.pk, None if before is None else position, Fixed(size + 1))
    if before is not None and not found:
        return get_page(member, thread, first=True, size=size)
    return _page(show_posts(member, reversed(found[:size])), thread, len(found) > size, before is not None)


@compiled
def _onward(member: Member, thread_id: int, start: int, most: Fixed) -> QuerySet[Post]:
    return visible_posts(member).filter(thread_id=thread_id, position__gte=start).order_by("position")[:most]


@compiled
def _backward(member: Member, thread_id: int, end: int | None, most: Fixed) -> QuerySet[Post]:
    posts = visible_posts(member).filter(thread_id=thread_id)
    return (posts if end is None else posts.filter(position__lt=end)).order_by("-position")[:most]


def _page(views: list[PostView], thread: Thread, has_earlier: bool, has_later: bool) -> Page:
    for view in views:
        view.post.thread = thread
    return Page(views, views[0].id if has_earlier else None, views[-1].id if has_later else None)
