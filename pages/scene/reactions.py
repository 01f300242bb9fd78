"""The reaction buttons under a post."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_POST

from campaigns.models import Member
from pages.common import back_url, go_to, is_htmx, member_view, refusals_as_messages
from pages.scene.links import place_of_post
from pages.scene.post_foot import foot_context
from play import reactions
from rulebook.errors import Refusal
from threads.access import access_post
from threads.post_views import show_posts


@member_view
@require_POST
def react(request: HttpRequest, member: Member, post_id: int) -> HttpResponse:
    """The button sends its mark as `give` or as `take_back`."""
    post = access_post(member, post_id)
    on = "take_back" not in request.POST
    mark = request.POST.get("give" if on else "take_back", "")
    if not is_htmx(request):
        with refusals_as_messages(request):
            reactions.react(member=member, post_id=post.pk, mark=mark, on=on)
        return go_to(request, _back_to(request, member, place_of_post(post), post.pk))
    error = ""
    try:
        reactions.react(member=member, post_id=post.pk, mark=mark, on=on)
    except Refusal as refusal:
        error = refusal.message
    [view] = show_posts(member, [post])
    context = foot_context(view) | {"error": error}
    return render(request, "scene/_post_foot.html", context, status=422 if error else 200)


def _back_to(request: HttpRequest, member: Member, in_its_thread: str, post_id: int) -> str:
    """The post, on the page where the reader saw it."""
    came_from = back_url(request, "")
    if came_from.startswith(reverse("catch_up", args=[member.campaign_id])):
        return f"{came_from}#post-{post_id}"
    return in_its_thread
