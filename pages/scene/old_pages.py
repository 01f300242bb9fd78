"""The addresses of a reference page's thread and posts, which lead to its page in the world."""

from django.http import Http404, HttpResponse
from django.shortcuts import redirect

from campaigns.models import Member
from threads.access import visible_posts
from threads.world.access import visible_pages


def to_page(member: Member, thread_id: int, post_id: int | None = None) -> HttpResponse:
    page = visible_pages(member).filter(thread_id=thread_id).first()
    # That a character's page has a thread would betray that a secret is written there.
    if page is None or (page.persona and not visible_posts(member).filter(thread_id=thread_id).exists()):
        raise Http404
    anchor = f"#post-{post_id}" if post_id else ""
    return redirect(page.get_absolute_url() + anchor)
