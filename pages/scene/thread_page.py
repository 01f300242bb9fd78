"""The thread page, and the ways to a place in it."""

from typing import Any

from django.db.models import OuterRef, QuerySet, Subquery
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_safe

from campaigns.compiled import first, prepared
from campaigns.models import Member
from pages.common import campaign_view, number_in, take_unsent, viewing_as
from pages.scene.composer import Writing, composer_context, from_draft
from pages.scene.links import place_of, place_of_post, thread_url
from pages.scene.post_html import render_posts
from pages.scene.stage import Stage
from threads.access import access_post, access_thread, visible_posts, visible_threads
from threads.drafts import save_draft
from threads.live import make_cursor, read_cursor
from threads.models import Draft, ReadMark, Thread
from threads.pagination import Page, get_page
from threads.unread import first_unread, mark_read


def asked_page(request: HttpRequest, member: Member, thread: Thread, **size: int) -> Page:
    anchors = {name: number_in(request.GET[name]) for name in ("after", "before", "at") if name in request.GET}
    if None in anchors.values():
        raise Http404
    from_the_top = "first" in request.GET or ((bool(size) or thread.is_page) and "last" not in request.GET)
    return get_page(member, thread, first=from_the_top and not anchors, **anchors, **size)  # type: ignore[arg-type]


@prepared
def _thread_with_own(member: Member, thread_id: int) -> QuerySet[Any]:
    """The thread, with the reader's mark and draft in the same query."""
    mine = {"member_id": member.pk or 0, "thread": OuterRef("pk")}
    draft = Draft.objects.filter(**mine)
    return (
        visible_threads(member)
        .filter(pk=thread_id)
        .annotate(
            mark=Subquery(ReadMark.objects.filter(**mine).values("seq")),
            draft_text=Subquery(draft.values("text")),
            draft_persona=Subquery(draft.values("persona_id")),
            draft_move=Subquery(draft.values("move")),
        )
    )


@campaign_view
@require_safe
def thread_page(request: HttpRequest, member: Member, thread_id: int) -> HttpResponse:
    thread = first(_thread_with_own(member, thread_id))
    if thread is None:
        raise Http404
    page = asked_page(request, member, thread)
    writing = Writing()
    if not viewing_as(request):
        if thread.draft_text is not None:
            writing = from_draft(thread.draft_text, thread.draft_persona, thread.draft_move)
        if not member.is_reader and (unsent := take_unsent(request, f"{request.path}post/")):
            writing.text = unsent
            save_draft(member, thread, text=unsent, persona_id=writing.persona_id, move=writing.move)
        mark_read(member, thread, page, thread.mark)
    return render_thread(request, Stage(member, thread), page, writing, _unread_marks(member, thread.mark, page))


def _unread_marks(member: Member, mark: int | None, page: Page) -> dict[str, Any]:
    """Where the line goes on this page, or the way back to it if it is on an earlier one."""
    unread = [view for view in page.posts if view.post.position > (mark or 0) and view.post.author_id != member.pk]
    if member.is_reader or not unread:
        return {}
    if unread[0] is page.posts[0] and page.earlier and not page.later:
        return {"unread_since": make_cursor(member, mark or 0)}
    return {"first_unread": unread[0].id} if mark else {}


def render_thread(
    request: HttpRequest, stage: Stage, page: Page, writing: Writing, extra: dict[str, Any], status: int = 200
) -> HttpResponse:
    member = stage.member
    context = stage.context() | {
        "page": page,
        "posts": list(zip((view.id for view in page.posts), render_posts(request, stage, page.posts), strict=True)),
        "cursor": make_cursor(member),
        "marks_read": not member.is_reader and not viewing_as(request),
    }
    if not page.later and not stage.why_not_post:
        context |= composer_context(stage, writing, page.posts)
    return render(request, "scene/thread.html", context | extra, status=status)


@campaign_view
@require_safe
def permalink(request: HttpRequest, member: Member, post_id: int) -> HttpResponse:
    return redirect(place_of_post(access_post(member, post_id)))


@campaign_view
@require_safe
def to_unread(request: HttpRequest, member: Member, thread_id: int) -> HttpResponse:
    """`since` is where the reader's mark stood before the page that links here moved it."""
    thread = access_thread(member, thread_id)
    since = read_cursor(member, request.GET.get("since", ""))
    if since is None:
        post_id = first_unread(member, thread)
    else:
        posts = visible_posts(member).filter(thread=thread, position__gt=since).order_by("position")
        post_id = posts.values_list("pk", flat=True).first()
    return redirect(place_of(thread, post_id) if post_id else thread_url(thread))
