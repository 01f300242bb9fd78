"""One page of the world, its history, and the addresses that lead to it."""

from itertools import islice
from typing import NamedTuple

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_safe

from campaigns.models import EventKind, Member
from moves.card_html import PlacedCards, place_cards
from moves.cards import cards_for
from pages.common import campaign_view, number_in, viewing_as
from play.world import can_delete, document_of
from threads import history
from threads.access import cast_of, visible_posts
from threads.models import Thread, WorldPage
from threads.post_views import PostView, show_posts
from threads.unread import mark_read_to
from threads.world import differences, versions
from threads.world.access import access_page, can_write, visible_pages

VERSIONS_A_PAGE = 10


class Section(NamedTuple):
    """A page has one, unless it is a reference page that nobody has yet edited as a whole."""

    view: PostView
    placed: PlacedCards
    # What it said when dice fell, if that has changed.
    rolled_on: list[history.Version]


@campaign_view
@require_safe
def world_page(request: HttpRequest, member: Member, page_token: str) -> HttpResponse:
    page = access_page(member, page_token)
    sections = _sections(member, page.thread) if page.thread else []
    context = {
        "member": member,
        "page": page,
        "sections": sections,
        "edit": versions.last_edit(member, page),
        "can_write": can_write(member, page),
        "can_delete": can_delete(member, page),
    }
    if page.thread and page.thread.is_limited:
        context["holders"] = list(cast_of(member, page.thread))
    if page.thread and not viewing_as(request):
        mark_read_to(member, page.thread.pk, member.campaign.last_seq)
    return render(request, "world/page.html", context)


def _sections(member: Member, thread: Thread) -> list[Section]:
    views = show_posts(member, visible_posts(member).filter(thread=thread).order_by("position"))
    with_commands = [view.id for view in views if view.post.slot_count]
    cards = cards_for(member, with_commands) if with_commands else {}
    rolled_on = history.as_rolled(member, views)
    sections = []
    for view in views:
        placed = place_cards(view.html, cards.get(view.id, []))
        if placed.whole:
            sections.append(Section(view, placed, rolled_on.get(view.id, [])))
    # Rolls whose words have since become part of the one text go after it.
    return sorted(sections, key=lambda section: not section.placed.body)


@campaign_view
@require_safe
def page_history(request: HttpRequest, member: Member, page_token: str) -> HttpResponse:
    page = access_page(member, page_token)
    skipped = min(number_in(request.GET.get("from")) or 0, 10**6)
    all_versions = versions.versions(member, page, document_of(page))
    listed = list(islice(all_versions, skipped, skipped + VERSIONS_A_PAGE + 1))
    has_older = len(listed) > VERSIONS_A_PAGE
    changes = [(version, differences.marked_up(version.before, version.text)) for version in listed[:VERSIONS_A_PAGE]]
    context = {
        "member": member,
        "page": page,
        "changes": changes,
        "skipped": skipped,
        "older": skipped + VERSIONS_A_PAGE if has_older else 0,
        "post_versions": [] if has_older else _versions_of_posts(member, page),
        "can_write": can_write(member, page),
    }
    return render(request, "world/history.html", context)


def _versions_of_posts(member: Member, page: WorldPage) -> list[history.Version]:
    """The earlier texts of a reference page's posts, newest first."""
    posts = visible_posts(member).filter(thread_id=page.thread_id or 0).exclude(event__kind=EventKind.PAGE)
    found = []
    for post in posts:
        if post.edits:
            found += history.history(member, post)
    return sorted(found, key=lambda version: version.replaced_at, reverse=True)


@campaign_view
@require_safe
def character_page(request: HttpRequest, member: Member, persona_id: int) -> HttpResponse:
    """Posts and sheets link here, which spares them a query for the page."""
    page = visible_pages(member).filter(persona_id=persona_id).first()
    if page is None:
        raise Http404
    return redirect(page)
