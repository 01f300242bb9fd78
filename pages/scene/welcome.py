"""A newcomer's first page: what to do first, and where the story stands."""

from datetime import timedelta

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.views.decorators.http import require_safe

from campaigns.models import Member, Session
from characters.access import visible_characters
from moves.access import prompts_of
from pages.common import member_view
from pages.scene.story import passages_of
from threads.access import visible_posts
from threads.models import Thread, ThreadKind
from threads.post_views import PostView, show_posts
from threads.unread import Listed, list_threads
from threads.world.access import visible_pages

# How long the campaign's front page points someone here.
NEW_FOR = timedelta(days=14)
POSTS_SHOWN = 3
# Some hold only a roll or an aside, and are passed over.
PAGES_SHOWN = 8
POSTS_READ = 12


def is_newcomer(member: Member) -> bool:
    return not (member.is_gm or member.is_reader) and timezone.now() - member.joined_at < NEW_FOR


@member_view
@require_safe
def welcome(request: HttpRequest, member: Member) -> HttpResponse:
    threads = [listed for listed in list_threads(member) if not listed.thread.archived]
    scene = _latest_scene(threads)
    party = list(visible_characters(member).filter(kind="pc", persona__retired_at=None).defer("fields"))
    sessions = Session.objects.filter(campaign_id=member.campaign_id).order_by("number")
    context = {
        "member": member,
        "party": party,
        "own": [character for character in party if character.persona and character.persona.owner_id == member.pk],
        "owes": prompts_of([member]).filter(optional=False).exists(),
        "scene": scene,
        "passages": _last_passages(member, scene) if scene else [],
        "talk": next((listed.thread for listed in threads if _is_open_talk(listed.thread)), None),
        "pages": visible_pages(member).filter(persona=None).order_by("pk")[:PAGES_SHOWN],
        "session": sessions.filter(ended_at=None).last(),
        "last_session": sessions.exclude(ended_at=None).last(),
    }
    return render(request, "scene/welcome.html", context)


def _is_open_talk(thread: Thread) -> bool:
    return thread.kind == ThreadKind.TALK and not thread.closed


def _latest_scene(threads: list[Listed]) -> Thread | None:
    """The one with the latest post. A closed one will do only if no open one has begun."""
    begun = [listed for listed in threads if listed.thread.is_scene and listed.last_post_at]
    if not begun:
        return None
    return max(begun, key=lambda listed: (not listed.thread.closed, listed.last_post_at)).thread


def _last_passages(member: Member, scene: Thread) -> list[tuple[PostView, str]]:
    """Its last posts without their rolls, oldest first."""
    latest = visible_posts(member).filter(thread=scene, deleted=False).order_by("-position")[:POSTS_READ]
    return passages_of(member, show_posts(member, latest)[::-1])[-POSTS_SHOWN:]
