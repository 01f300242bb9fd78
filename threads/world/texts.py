"""Pages as plain text, for cards and search."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any

from django.db.models import QuerySet

from campaigns.compiled import prepared
from campaigns.models import Member
from threads.access import visible_parts
from threads.markup import to_text
from threads.models import Part, WorldPage
from threads.post_views import VisiblePart, assemble


@prepared
def _parts(member: Member, thread_ids: list[int]) -> QuerySet[Part, Any]:
    parts = visible_parts(member).filter(post__thread_id__in=thread_ids).order_by("post__position", "number")
    return parts.values_list("post__thread_id", "post_id", "number", "inside", "kind", "label", "frame", "html")


def texts_of(member: Member, pages: Sequence[WorldPage]) -> dict[int, str]:
    """By page, what the member may read of it, in one query."""
    posts: dict[int, dict[int, list[VisiblePart]]] = defaultdict(lambda: defaultdict(list))
    thread_ids = [page.thread_id for page in pages if page.thread_id]
    for thread_id, post_id, number, inside, kind, label, frame, html in _parts(member, thread_ids):
        posts[thread_id][post_id].append(VisiblePart(number, inside, kind, label, frame or html))
    return {page.pk: to_text("".join(map(assemble, posts[page.thread_id or 0].values()))) for page in pages}
