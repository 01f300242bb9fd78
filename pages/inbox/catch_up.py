"""Catching up: all that is new in a campaign, a page at a time, and then what it means for the reader.

Showing a page marks it read. So each page's address says which posts it holds, or a reload would skip to the next.
"""

from itertools import groupby
from typing import Any, NamedTuple

from django.core import signing
from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_safe

from campaigns.models import Member
from characters.sheet_views import LEDGER_PAGE, LedgerLine, ledger_for
from pages.common import member_view, viewing_as
from pages.inbox.owed import prompts_for
from pages.inbox.views import PROMPTS_SHOWN
from pages.scene.post_html import render_posts
from pages.scene.stage import ThreadStage
from threads.access import posts_by_id, visible_posts
from threads.catching_up import mark_stretch_read, next_stretch
from threads.live import make_cursor, read_cursor
from threads.models import Thread
from threads.post_views import show_posts


class _Page(NamedTuple):
    post_ids: list[int]
    # Cursors: where this bout of catching up began, and where this page of it ends.
    since: str
    up_to: str
    has_more: bool


class Run(NamedTuple):
    """Posts that follow each other in one thread, as HTML."""

    thread: Thread
    posts: list[str]


class SheetChanges(NamedTuple):
    character_id: int
    name: str
    # Each with the id of the post that it came from, if the reader may see that.
    lines: list[tuple[LedgerLine, int | None]]


@member_view
@require_safe
def catch_up(request: HttpRequest, member: Member) -> HttpResponse:
    signer = signing.Signer(salt=f"catch-up {member.pk}")
    here = reverse("catch_up", args=[member.campaign_id])
    if "page" in request.GET:
        try:
            page = _Page(*signer.unsign_object(request.GET["page"]))
        except signing.BadSignature:
            # It is someone else's address, or was cut short.
            return redirect(here)
        return _show(request, member, page)
    since = request.GET.get("since", "")
    stretch = next_stretch(member)
    if stretch is None:
        return _show(request, member, _Page([], since, up_to="", has_more=False))
    if read_cursor(member, since) is None:
        since = make_cursor(member, stretch.since_seq)
    page = _Page(stretch.post_ids, since, make_cursor(member, stretch.last_seq), stretch.has_more)
    return redirect(f"{here}?page={signer.sign_object(page, compress=True)}")


def _show(request: HttpRequest, member: Member, page: _Page) -> HttpResponse:
    runs = _runs(request, member, page.post_ids)
    context: dict[str, Any] = {"member": member, "runs": runs, "page": page}
    if not page.has_more:
        changes = _sheet_changes(member, read_cursor(member, page.since))
        context |= {
            "changes": changes,
            "has_more_changes": sum(len(sheet.lines) for sheet in changes) >= LEDGER_PAGE,
            "prompts": prompts_for([member], PROMPTS_SHOWN),
        }
    response = render(request, "inbox/catch_up.html", context)
    up_to = read_cursor(member, page.up_to)
    if up_to and request.method == "GET" and not viewing_as(request):
        mark_stretch_read(member, list({run.thread.pk for run in runs}), up_to)
    return response


def _runs(request: HttpRequest, member: Member, post_ids: list[int]) -> list[Run]:
    posts = sorted(posts_by_id(member, post_ids), key=lambda post: post_ids.index(post.pk))
    if not posts:
        return []
    # Posts that are not live take nothing from the stage but its member.
    stage = ThreadStage(member, posts[0].thread)
    drawn = render_posts(request, stage, show_posts(member, posts), live=False, reacting=True)
    runs = []
    for thread, pairs in groupby(zip(posts, drawn, strict=True), key=lambda pair: pair[0].thread):
        runs.append(Run(thread, [html for _, html in pairs]))
    return runs


def _sheet_changes(member: Member, since: int | None) -> list[SheetChanges]:
    """What others have done to the member's own sheets, oldest first."""
    if since is None:
        return []
    by_others = Q(character__persona__owner=member, event__seq__gt=since) & ~Q(event__actor=member)
    lines = ledger_for(member, None, where=by_others)
    post_events = {line.post_event_id for line in lines if line.post_event_id}
    post_ids = dict(visible_posts(member).filter(event_id__in=post_events).values_list("event_id", "pk"))
    sheets: dict[int, SheetChanges] = {}
    for line in reversed(lines):
        sheet = sheets.setdefault(line.character_id, SheetChanges(line.character_id, line.character, []))
        sheet.lines.append((line, post_ids.get(line.post_event_id or 0)))
    return list(sheets.values())
