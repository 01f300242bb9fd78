"""Holding a post back because someone else posted while it was being written.

`seen` is a cursor from `threads.live`, for how far the writer had read when they began.
"""

from collections.abc import Sequence

from campaigns.models import Member
from play import posts
from rulebook.commands.buttons import ButtonCommand
from rulebook.errors import Refusal
from threads.access import posts_by_id, visible_posts
from threads.drafts import Base, get_draft, version_of
from threads.live import Touched, make_cursor, read_cursor, touched_since
from threads.markup.markers import slots_in
from threads.models import Post, Thread
from threads.post_store import find_submission

MOST_CROSSED = 5


class PostedMeanwhile(Refusal):
    """The writer should read these posts first. Sent again with `cursor` for `seen`, the same post goes through."""

    def __init__(self, crossed: Sequence[Post], cursor: str) -> None:
        super().__init__("Someone posted while you wrote.")
        self.crossed = crossed
        self.cursor = cursor


def check_before_any_post(member: Member, thread: Thread, *, seen: str) -> None:
    """For the GM's desk, where any new post in the thread holds this one back, whether or not it rolls dice."""
    touched = _with_new_posts(member, thread, seen)
    if touched:
        raise PostedMeanwhile(list(posts_by_id(member, touched.new)), touched.cursor)


def check_before_commands(
    member: Member,
    thread: Thread,
    *,
    seen: str,
    key: str,
    text: str,
    persona_id: int | None,
    button: ButtonCommand | None,
    base: Base = None,
) -> None:
    """For the thread's own page. Mere words can be edited, so they are held only if they may be a repeat."""
    if not seen:
        return
    touched = _with_new_posts(member, thread, seen)
    if touched is None:
        return
    if base is not None and not find_submission(member, key):
        _check_not_posted_elsewhere(member, thread, touched, base)
    by_others = visible_posts(member).filter(pk__in=touched.new, deleted=False).exclude(author=member)
    newest_first = list(by_others.order_by("-position")[:MOST_CROSSED])
    if not newest_first:
        return
    # After a double click the post is made already, and it is too late to hold it.
    if find_submission(member, key):
        return
    preview = posts.preview(member=member, thread_id=thread.pk, text=text, persona_id=persona_id, button=button)
    if slots_in(preview.html):
        raise PostedMeanwhile(newest_first[::-1], touched.cursor)


def _check_not_posted_elsewhere(member: Member, thread: Thread, touched: Touched, base: Base) -> None:
    """If the writer has posted meanwhile and the form's draft has gone, this may be that draft over again."""
    new_posts = visible_posts(member).filter(pk__in=touched.new, deleted=False)
    if not new_posts.filter(author=member).exists():
        return
    draft = get_draft(member, thread)
    if draft and version_of(draft.text) in (base or ()):
        return
    newest_first = list(new_posts.order_by("-position")[:MOST_CROSSED])
    raise PostedMeanwhile(newest_first[::-1], touched.cursor)


def past_own_posts(member: Member, thread: Thread, seen: str) -> str:
    """A cursor at the member's latest post in the thread, or "" if they have made none since `seen`."""
    since = read_cursor(member, seen)
    if since is None:
        return ""
    own = Post.objects.filter(thread=thread, author=member, position__gt=since)
    position = own.order_by("-position").values_list("position", flat=True).first()
    return make_cursor(member, position) if position else ""


def _with_new_posts(member: Member, thread: Thread, seen: str) -> Touched | None:
    touched = touched_since(member, thread.pk, seen)
    if touched and touched.new:
        return touched
    return None
