"""The thread page, and the ways to a place in it."""

import json
from contextlib import suppress
from typing import Any

from django.db.models import Exists, OuterRef, QuerySet, Subquery
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_safe

from campaigns.access import visible_events
from campaigns.compiled import first, prepared
from campaigns.models import EventKind, Member
from campaigns.models.events import IMPORTED_KINDS
from notifications.inbox import clear_post
from pages.common import campaign_view, number_in, take_unsent, viewing_as
from pages.scene.composer import Writing, composer_context, from_draft
from pages.scene.drafts import saved_version
from pages.scene.links import place_of, place_of_post, thread_url
from pages.scene.old_pages import to_page
from pages.scene.pace import pace_of
from pages.scene.post_html import render_posts
from pages.scene.stage import ThreadStage
from rulebook.errors import Refusal
from threads.access import access_post, access_thread_or_page, visible_posts, visible_threads
from threads.drafts import save_draft, with_unsent
from threads.later_posts import kept_in
from threads.live import make_cursor, read_cursor
from threads.models import Draft, LaterPost, ReadMark, Thread, ThreadKind
from threads.pagination import Page, get_page
from threads.unread import first_unread, has_unread_before, mark_read


def asked_page(request: HttpRequest, member: Member, thread: Thread, **size: int) -> Page:
    """The page that the query string asks for. Only the story view passes a `size`."""
    after = _post_id_in(request, "after")
    before = _post_id_in(request, "before")
    at = _post_id_in(request, "at")
    if after is not None or before is not None or at is not None:
        return get_page(member, thread, after=after, before=before, at=at, first=False, **size)
    # A story or a page is read from the top. Any other thread opens at its latest posts.
    opens_at_top = bool(size) or thread.is_page
    from_the_top = "first" in request.GET or (opens_at_top and "last" not in request.GET)
    return get_page(member, thread, first=from_the_top, **size)


def _post_id_in(request: HttpRequest, name: str) -> int | None:
    if name not in request.GET:
        return None
    post_id = number_in(request.GET[name])
    if post_id is None:
        raise Http404
    return post_id


@prepared
def _thread_with_mark_and_draft(member: Member, thread_id: int) -> QuerySet[Any]:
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
            draft_refusal=Subquery(draft.values("refusal")),
            has_kept_posts=Exists(LaterPost.objects.filter(**mine)),
        )
    )


@campaign_view
@require_safe
def thread_page(request: HttpRequest, member: Member, thread_id: int) -> HttpResponse:
    thread = first(_thread_with_mark_and_draft(member, thread_id))
    if thread is None:
        raise Http404
    if thread.kind == ThreadKind.REFERENCE:
        return to_page(member, thread.pk, number_in(request.GET.get("at")))
    try:
        page = asked_page(request, member, thread)
    except Http404:
        return _follow_moved_post(request, member, thread)
    if viewing_as(request):
        # The GM must neither see this member's draft nor move their read mark.
        writing = Writing()
    else:
        writing = _resume_writing(request, member, thread)
    unread_marks = _unread_marks(member, thread.mark, page)
    if _jumps_over_unread(request, member, thread.mark, page):
        unread_marks["marks_read"] = False
    elif not viewing_as(request):
        mark_read(member, thread, page, thread.mark)
    kept = {"kept_here": kept_in(member, thread)} if thread.has_kept_posts and not viewing_as(request) else {}
    return render_thread(request, ThreadStage(member, thread), page, writing, unread_marks | kept)


def _follow_moved_post(request: HttpRequest, member: Member, thread: Thread) -> HttpResponse:
    """A link in a mail or in an open tab may name a post that has since been moved out of the thread."""
    post_id = _post_id_in(request, "at") or _post_id_in(request, "after") or _post_id_in(request, "before")
    post = access_post(member, post_id or 0)
    if not visible_events(member).filter(about=post.event, place_id=thread.pk, kind=EventKind.MOVED_OUT).exists():
        raise Http404
    if "at" in request.GET:
        return redirect(place_of_post(post))
    following = visible_posts(member).filter(thread=thread, position__gt=post.position).order_by("position").first()
    return redirect(place_of(thread, following.pk) if following else thread_url(thread))


def _jumps_over_unread(request: HttpRequest, member: Member, mark: int | None, page: Page) -> bool:
    """Whether the reader went to a post, as from a search, or paged from there, and left unread posts behind."""
    if not page.posts or request.GET.keys().isdisjoint({"at", "after", "before"}):
        return False
    at = _post_id_in(request, "at")
    start = next((view for view in page.posts if view.id == at), page.posts[0])
    return has_unread_before(member, start.post, mark)


def _resume_writing(request: HttpRequest, member: Member, thread: Any) -> Writing:
    """The saved draft. Text that was posted while its writer was signed out joins the draft's, and is saved.

    `thread` comes from `_thread_with_mark_and_draft`.
    """
    writing = Writing()
    if thread.draft_text is not None:
        writing = from_draft(thread.draft_text, thread.draft_persona, thread.draft_move)
        writing.refusal = thread.draft_refusal
    if member.is_reader:
        return writing
    unsent = take_unsent(request, f"{request.path}post/")
    if unsent:
        writing.text = with_unsent(writing.text, unsent)
        # Together they may be too long to save, and then the composer holds them.
        with suppress(Refusal):
            save_draft(member, thread, text=writing.text, persona_id=writing.persona_id, move=writing.move)
            writing.base = [saved_version(writing.text)]
    return writing


def _unread_marks(member: Member, mark: int | None, page: Page) -> dict[str, Any]:
    """Where the line above the unread posts goes, or the way back to it if it may be on an earlier page."""
    if member.is_reader:
        return {}
    read_up_to = mark or 0
    for view in page.posts:
        if view.post.position <= read_up_to or view.post.author_id == member.pk or view.imported:
            continue
        if view is page.posts[0] and page.earlier and not page.later:
            return {"unread_since": make_cursor(member, read_up_to)}
        # On a first visit everything is new, so no line is drawn.
        return {"first_unread": view.id} if mark else {}
    return {}


def render_thread(
    request: HttpRequest, stage: ThreadStage, page: Page, writing: Writing, extra: dict[str, Any], status: int = 200
) -> HttpResponse:
    member = stage.member
    post_ids = [view.id for view in page.posts]
    post_html = render_posts(request, stage, page.posts)
    context = stage.context() | {
        "page": page,
        "posts": list(zip(post_ids, post_html, strict=True)),
        "cursor": make_cursor(member),
        "pace": json.dumps(pace_of(page.posts)),
        "marks_read": not member.is_reader and not viewing_as(request),
    }
    if not page.later and not stage.why_not_post:
        context |= composer_context(stage, writing, page.posts)
    elif stage.why_not_post:
        context["stranded_draft"] = writing.text.strip()
        context["stranded_because"] = writing.refusal
    return render(request, "scene/thread.html", context | extra, status=status)


@campaign_view
@require_safe
def permalink(request: HttpRequest, member: Member, post_id: int) -> HttpResponse:
    # This finds the post of a world page too, which `access_post` does not.
    post = get_object_or_404(visible_posts(member).select_related("thread"), pk=post_id)
    if not member.is_reader and not viewing_as(request):
        clear_post(member, post.pk)
    return redirect(place_of_post(post))


@campaign_view
@require_safe
def to_unread(request: HttpRequest, member: Member, thread_id: int) -> HttpResponse:
    """`since` is where the reader's mark stood before the page that links here moved it."""
    thread = access_thread_or_page(member, thread_id)
    if thread.kind == ThreadKind.REFERENCE:
        return to_page(member, thread.pk)
    since = read_cursor(member, request.GET.get("since", ""))
    if since is None:
        post_id = first_unread(member, thread)
    else:
        posts = visible_posts(member).filter(thread=thread, position__gt=since).order_by("position")
        post_id = posts.exclude(event__kind__in=IMPORTED_KINDS).values_list("pk", flat=True).first()
    if not post_id:
        return redirect(f"{thread_url(thread)}?last#end")
    return redirect(place_of(thread, post_id))
