"""Where the bar's Next and Sheet lead. They work it out when pressed, so that drawing the bar takes no query."""

from datetime import datetime

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_safe

from campaigns.models import Member
from characters.access import visible_characters
from pages.common import member_view
from pages.scene.links import thread_url
from threads.access import visible_posts
from threads.unread import Listed, unread_threads


@member_view
@require_safe
def next_unread(request: HttpRequest, member: Member) -> HttpResponse:
    unread = unread_threads([member])
    if not unread:
        messages.info(request, "You have read everything here.")
        return redirect("campaign", member.campaign_id)
    return redirect(thread_url(min(unread, key=_reading_order).thread, "thread_unread"))


def _reading_order(listed: Listed) -> tuple[bool, datetime]:
    """Scenes before talk, and the liveliest last, or it would keep the reader from the others."""
    return not listed.thread.is_scene, listed.last_post_at or listed.thread.created_at


@member_view
@require_safe
def my_sheet(request: HttpRequest, member: Member) -> HttpResponse:
    """Of several characters, the one that the member last posted as."""
    own = visible_characters(member).filter(kind="pc", persona__owner=member, persona__retired_at=None)
    by_persona = dict(own.values_list("persona_id", "pk"))
    if not by_persona:
        return redirect("character_new" if member.plays else "cast", member.campaign_id)
    persona_id = max(by_persona)
    if len(by_persona) > 1:
        spoken = visible_posts(member).filter(persona_id__in=by_persona).order_by("-pk")
        persona_id = spoken.values_list("persona_id", flat=True).first() or persona_id
    return redirect("sheet", member.campaign_id, by_persona[persona_id])
