"""A poll's news as HTML. Readers who are shown the very same share its drawing and its compressing."""

import secrets
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string

from campaigns.access import reader_of
from campaigns.models import Campaign, Member
from pages.common import viewing_as
from pages.compression import gzipped, takes_gzip
from pages.scene.poll_cache import News
from pages.scene.post_foot import render_foot
from pages.scene.post_html import render_posts
from threads.access import visible_posts
from threads.live import make_cursor

# A longer answer is for a tab that has been away, and is unlikely to be given twice.
LONGEST_KEPT = 20_000
# Only scripts poll, and site.js gives each form the cookie's token as it is sent.
_NO_TOKEN = "from-the-cookie"
# Stands for the cursor. It never leaves this process, so no post can hold it.
_CURSOR = secrets.token_hex(16)


class _Packed(NamedTuple):
    plain: bytes
    gzipped: bytes


def answer_with(request: HttpRequest, news: News) -> HttpResponse:
    html = _draw(request, news)
    # With no `seq`, the cursor stands for the campaign's last event, which may be a secret.
    if len(html) > LONGEST_KEPT or not news.touched.seq:
        return HttpResponse(html.replace(_CURSOR, news.touched.cursor))
    packed = _packed(html, news.stage.member.campaign, news.touched.seq)
    if takes_gzip(request):
        return HttpResponse(packed.gzipped, headers={"Content-Encoding": "gzip"})
    return HttpResponse(packed.plain)


@lru_cache(maxsize=128)
def _packed(html: str, campaign: Campaign, seq: int) -> _Packed:
    """The key holds only what its reader may see, so that getting the same cursor twice tells them nothing."""
    plain = html.replace(_CURSOR, make_cursor(reader_of(campaign), seq)).encode()
    return _Packed(plain, gzipped(plain))


def _draw(request: HttpRequest, news: News) -> str:
    stage, touched = news.stage, news.touched
    member = stage.member
    posts = render_posts(
        request, stage, [view for view in news.views if view.id not in touched.footed], token=_NO_TOKEN
    )
    feet = [render_foot(request, view, token=_NO_TOKEN) for view in news.views if view.id in touched.footed]
    open_rolls = None
    if news.open_rolls is not None and member.plays:
        open_rolls = " ".join(str(roll_id) for roll_id, audience in sorted(news.open_rolls) if member.hears(audience))
    moved = _still_readable(member, touched.withdrawn)
    # All that the template can learn of a reader who owes nothing.
    reader = (member.role, member.plays, member.is_reader, stage.why_not_post, stage.can_manage, viewing_as(request))
    key = (reader, tuple(posts), tuple(feet), open_rolls, moved)
    if news.drawn is not None and key in news.drawn:
        return news.drawn[key]
    context = stage.context() | {
        "csrf_token": _NO_TOKEN,
        "cursor": _CURSOR,
        "thread_changed": touched.thread_changed,
        "posts": posts,
        "feet": feet,
        "new": _element_ids(touched.new),
        "added_to": _element_ids(touched.added_to),
        "withdrawn": touched.withdrawn,
        "moved": moved,
        "open_rolls": open_rolls,
    }
    html = render_to_string("scene/_news.html", context, request)
    if news.drawn is not None and len(html) <= LONGEST_KEPT:
        news.drawn[key] = html
    return html


def _still_readable(member: Member, withdrawn: tuple[int, ...]) -> frozenset[int]:
    """Of the posts that have left a page, those that the reader can follow to another thread."""
    if not withdrawn:
        return frozenset()
    return frozenset(visible_posts(member).filter(pk__in=withdrawn).values_list("pk", flat=True))


def _element_ids(post_ids: Iterable[int]) -> str:
    return " ".join(f"post-{post_id}" for post_id in post_ids)
