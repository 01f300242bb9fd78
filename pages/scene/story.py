"""A thread as a story to read or print: no dice, and nothing out of character."""

import re

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.html import strip_tags
from django.utils.safestring import SafeString, mark_safe
from django.views.decorators.http import require_safe

from campaigns.models import Member
from pages.common import campaign_view
from pages.scene.post_html import inline_totals
from pages.scene.thread_page import asked_page
from threads.access import access_thread
from threads.markup import fill

POSTS_A_PAGE = 500
_ASIDE = re.compile(r'<(span|div) class="(?:ooc|secret-notice|secret secret-gmroll)">')
_HOLLOW = re.compile(
    r"(?P<start><p\b[^>]*>)(?:\s*<br>)+|<p\b[^>]*>\s*</p>|<br>\s*(?=<br>|</p>)"
    r'|<(div|span) class="secret [^"]*"><span class="secret-label">[^<]*</span>\s*</\2>'
)


def without_asides(html: str) -> SafeString:
    """Sanitized HTML, less its out-of-character elements and whatever they hold."""
    kept, at = [], 0
    while aside := _ASIDE.search(html, at):
        kept.append(html[at : aside.start()])
        depth, at = 0, len(html)
        for tag in re.compile(rf"<(/?){aside[1]}\b[^>]*>").finditer(html, aside.start()):
            depth += -1 if tag[1] else 1
            if depth == 0:
                at = tag.end()
                break
    html, removed = "".join([*kept, html[at:]]), 1
    while removed:
        html, removed = _HOLLOW.subn(r"\g<start>", html)
    return mark_safe(html)


@campaign_view
@require_safe
def story(request: HttpRequest, member: Member, thread_id: int) -> HttpResponse:
    thread = access_thread(member, thread_id)
    page = asked_page(request, member, thread, size=POSTS_A_PAGE)
    totals = inline_totals(member, page.posts)
    told = [(view, without_asides(fill(view.html, totals.get(view.id, {})))) for view in page.posts]
    passages = [(view, html) for view, html in told if "<img" in html or strip_tags(html).strip()]
    return render(request, "scene/story.html", {"member": member, "thread": thread, "page": page, "passages": passages})
