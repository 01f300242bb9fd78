"""What `scene/_post_foot.html` is given."""

from typing import Any

from django.http import HttpRequest
from django.template.loader import render_to_string

from threads.post_views import PostView
from threads.reactions import can_react, tallies


def foot_context(view: PostView, *, still: bool = False) -> dict[str, Any]:
    member = view.reader
    reacts = not still and can_react(member, view.post)
    return {
        "member": member,
        "view": view,
        "reacts": reacts,
        "tallies": tallies(member, view.foot.reactions, with_unused=reacts),
    }


def render_foot(request: HttpRequest, view: PostView, *, token: str) -> str:
    return render_to_string("scene/_post_foot.html", foot_context(view) | {"csrf_token": token}, request)
