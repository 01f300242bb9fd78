"""Pages of a thread. A page is named by a post that the reader can see, as page numbers would count private posts."""

from collections.abc import Iterable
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
    if at is not None:
        page = _page_at(member, thread, at, size, even_if_last=first)
    elif after is not None:
        page = _page_after(member, thread, after, size)
    elif first:
        page = _first_page(member, thread, size)
    elif before is not None:
        page = _page_before(member, thread, before, size)
    else:
        page = None
    return page or _last_page(member, thread, size)


def _first_page(member: Member, thread: Thread, size: int) -> Page:
    # Each of these asks for one post too many, which tells whether there is a page beyond.
    posts = _onward(member, thread.pk, 0, Fixed(size + 1))
    return _page(member, thread, posts[:size], has_earlier=False, has_later=len(posts) > size)


def _last_page(member: Member, thread: Thread, size: int) -> Page:
    newest_first = _backward(member, thread.pk, None, Fixed(size + 1))
    return _page(member, thread, reversed(newest_first[:size]), has_earlier=len(newest_first) > size, has_later=False)


def _page_at(member: Member, thread: Thread, post_id: int, size: int, *, even_if_last: bool) -> Page | None:
    position = _position(member, thread, post_id)
    posts = _onward(member, thread.pk, position, Fixed(size + 1))
    has_later = len(posts) > size
    if not has_later and not even_if_last:
        return None
    has_earlier = visible_posts(member).filter(thread=thread, position__lt=position).exists()
    return _page(member, thread, posts[:size], has_earlier=has_earlier, has_later=has_later)


def _page_after(member: Member, thread: Thread, post_id: int, size: int) -> Page | None:
    posts = _onward(member, thread.pk, _position(member, thread, post_id) + 1, Fixed(size + 1))
    if not posts:
        return None
    return _page(member, thread, posts[:size], has_earlier=True, has_later=len(posts) > size)


def _page_before(member: Member, thread: Thread, post_id: int, size: int) -> Page:
    newest_first = _backward(member, thread.pk, _position(member, thread, post_id), Fixed(size + 1))
    if not newest_first:
        return _first_page(member, thread, size)
    return _page(member, thread, reversed(newest_first[:size]), has_earlier=len(newest_first) > size, has_later=True)


def _position(member: Member, thread: Thread, post_id: int) -> int:
    positions = visible_posts(member).filter(thread=thread).values_list("position", flat=True)
    try:
        return positions.get(pk=post_id)
    except Post.DoesNotExist:
        raise Http404 from None


def _to_show(member: Member, thread_id: int) -> QuerySet[Post]:
    """Without the columns that no post shows and that are slow to convert."""
    posts = visible_posts(member).filter(thread_id=thread_id)
    return posts.defer("author__joined_at", "persona__created_at", "persona__languages")


@compiled
def _onward(member: Member, thread_id: int, start: int, most: Fixed) -> QuerySet[Post]:
    return _to_show(member, thread_id).filter(position__gte=start).order_by("position")[:most]


@compiled
def _backward(member: Member, thread_id: int, end: int | None, most: Fixed) -> QuerySet[Post]:
    posts = _to_show(member, thread_id)
    if end is not None:
        posts = posts.filter(position__lt=end)
    return posts.order_by("-position")[:most]


def _page(member: Member, thread: Thread, posts: Iterable[Post], *, has_earlier: bool, has_later: bool) -> Page:
    views = show_posts(member, posts)
    for view in views:
        view.post.thread = thread
    earlier = views[0].id if has_earlier else None
    later = views[-1].id if has_later else None
    return Page(views, earlier, later)
