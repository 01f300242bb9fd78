"""The world's pages, as chapters of a book."""

from collections import defaultdict
from itertools import islice
from typing import NamedTuple

from campaigns.models import Member
from moves.cards import CardView, cards_for
from threads.access import visible_posts
from threads.history import Version, as_rolled
from threads.models import PageGroup, ThreadKind, WorldPage
from threads.post_views import PostView, show_posts
from threads.world.access import visible_pages

_POSTS_AT_ONCE = 500


class ReadPost(NamedTuple):
    """A post with all that its reader is shown beside it."""

    view: PostView
    cards: list[CardView]
    rolled_on: list[Version]


def written_pages(member: Member) -> list[tuple[WorldPage, list[ReadPost]]]:
    """By group and name. A character's page counts only if the reader has something to read on it."""
    posts_by_thread = _posts_by_thread(member)
    pages = []
    for page in visible_pages(member).exclude(thread=None):
        posts = posts_by_thread[page.thread_id or 0]
        if posts or page.persona is None:
            pages.append((page, posts))
    return sorted(pages, key=lambda pair: (PageGroup.values.index(pair[0].group), pair[0].key, pair[0].pk))


def _posts_by_thread(member: Member) -> dict[int, list[ReadPost]]:
    """They are fetched for many pages at once, since most pages have one short post."""
    of_pages = visible_posts(member).filter(thread__kind=ThreadKind.REFERENCE).select_related("thread")
    posts = iter(of_pages.order_by("position"))
    by_thread = defaultdict(list)
    while batch := list(islice(posts, _POSTS_AT_ONCE)):
        views = show_posts(member, batch)
        cards = cards_for(member, [view.id for view in views if view.post.slot_count])
        earlier = as_rolled(member, views)
        for view in views:
            if view.stored_html or cards.get(view.id):
                by_thread[view.post.thread_id].append(ReadPost(view, cards.get(view.id, []), earlier.get(view.id, [])))
    return by_thread
