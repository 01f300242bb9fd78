"""The GM's tool that moves a post, or a run of them, to another thread."""

from typing import Any

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse, QueryDict
from django.utils.text import Truncator

from campaigns.models import Member
from pages.common import gm_view, go_to, number_in
from pages.scene.links import place_of
from pages.scene.post_tools import show_tool
from play import moving_posts
from rulebook.errors import Refusal
from threads.access import access_post
from threads.markup import fill_text
from threads.models import Post, Thread
from threads.pagination import get_page

_MOST_IN_EXCERPT = 40


@gm_view
def move(request: HttpRequest, member: Member, post_id: int) -> HttpResponse:
    post = access_post(member, post_id)
    if post.thread.kind not in moving_posts.MOVABLE_KINDS:
        raise Http404
    context: dict[str, Any] = {"sent": request.POST}
    if request.method == "POST":
        try:
            destination = _move_as_asked(member, post, request.POST)
            messages.success(request, f"Moved here from “{post.thread.title}”.")
            return go_to(request, place_of(destination, post.pk))
        except moving_posts.LosesSight as warning:
            context |= {"warning": warning.message, "losing": warning.seats}
        except Refusal as refusal:
            context["error"] = refusal.message
    context |= {"runs": _runs(member, post), "destinations": moving_posts.destinations(member, post.thread)}
    return show_tool(request, member, post, "move", context)


def _move_as_asked(member: Member, post: Post, form: QueryDict) -> Thread:
    to = number_in(form.get("to"))
    title = form.get("title", "")
    if bool(to) == bool(title.strip()):
        raise Refusal("Either choose a thread, or give a title for a new scene.")
    # A warning about one thread says nothing of another.
    is_warned = form.get("warned_of") == form.get("to")
    seats = [number_in(seat) for seat in form.getlist("losing") if is_warned]
    return moving_posts.move_posts(
        member=member,
        first_id=post.pk,
        last_id=number_in(form.get("last")),
        to=to,
        title=title,
        accepted=[seat for seat in seats if seat is not None],
        source_id=number_in(form.get("source")),
    )


def _runs(member: Member, post: Post) -> list[tuple[str, str]]:
    """For each later post that a run could end on, its id and how to tell it."""
    page = get_page(member, post.thread, at=post.pk, first=True, size=moving_posts.MOST_POSTS)
    runs = []
    for count, view in enumerate(page.posts[1:], 2):
        words = Truncator(" ".join(fill_text(view.text, {}).split())).chars(_MOST_IN_EXCERPT)
        runs.append((str(view.id), f"{count} posts, through {view.speaker}: {words or '…'}"))
    return runs
