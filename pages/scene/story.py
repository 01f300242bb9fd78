"""A thread as a story to read or print: no dice, and nothing out of character."""

import re

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.html import strip_tags
from django.utils.safestring import SafeString, mark_safe
from django.views.decorators.http import require_safe

from campaigns.models import Member
from pages.common import campaign_view
from pages.scene.old_pages import to_page
from pages.scene.post_html import inline_totals
from pages.scene.thread_page import asked_page
from threads.access import access_thread_or_page
from threads.markup import fill
from threads.models import ThreadKind
from threads.post_views import PostView

POSTS_A_PAGE = 500
# These patterns only take things out of what threads.markup wrote.
# The opening tag of an out-of-character remark, of the notice that stands for a secret, or of a secret roll.
_ASIDE = re.compile(r'<(?P<element>span|div) class="(?:ooc|secret-notice|secret secret-gmroll)">')
# What is left where an aside or a card stood.
_HOLLOW = re.compile(
    # Line breaks at the start of a paragraph, whose opening tag is kept.
    r"(?P<start><p\b[^>]*>)(?:\s*<br>)+"
    # An empty paragraph.
    r"|<p\b[^>]*>\s*</p>"
    # A line break before another, or at the end of a paragraph.
    r"|<br>\s*(?=<br>|</p>)"
    # A secret with nothing in it but its label.
    r'|<(div|span) class="secret [^"]*"><span class="secret-label">[^<]*</span>\s*</\2>'
)


def without_asides(html: str) -> SafeString:
    """Sanitized HTML, less its out-of-character elements and whatever they hold."""
    kept = []
    position = 0
    while aside := _ASIDE.search(html, position):
        kept.append(html[position : aside.start()])
        position = _end_of_element(html, aside["element"], aside.start())
    kept.append(html[position:])
    return mark_safe(_without_hollows("".join(kept)))


def _end_of_element(html: str, element: str, start: int) -> int:
    """Where the element that opens at `start` closes, past any others of its name inside it."""
    tags = re.compile(rf"<(?P<closing>/?){element}\b[^>]*>")
    depth = 0
    for tag in tags.finditer(html, start):
        depth += -1 if tag["closing"] else 1
        if depth == 0:
            return tag.end()
    return len(html)


def _without_hollows(html: str) -> str:
    # Taking one out can leave the element around it hollow.
    while True:
        html, removed = _HOLLOW.subn(r"\g<start>", html)
        if not removed:
            return html


def passages_of(member: Member, posts: list[PostView]) -> list[tuple[PostView, str]]:
    """Each post with its prose. One that has none is left out."""
    totals = inline_totals(member, posts)
    passages: list[tuple[PostView, str]] = []
    for view in posts:
        html = without_asides(fill(view.html, totals.get(view.id, {})))
        if "<img" in html or strip_tags(html).strip():
            passages.append((view, html))
    return passages


@campaign_view
@require_safe
def story(request: HttpRequest, member: Member, thread_id: int) -> HttpResponse:
    thread = access_thread_or_page(member, thread_id)
    if thread.kind == ThreadKind.REFERENCE:
        return to_page(member, thread.pk)
    page = asked_page(request, member, thread, size=POSTS_A_PAGE)
    passages = passages_of(member, page.posts)
    return render(request, "scene/story.html", {"member": member, "thread": thread, "page": page, "passages": passages})
