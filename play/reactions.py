"""Reacting to a post, and taking that back."""

from django.http import Http404

from accounts.limits import spend_by_id
from campaigns import audiences
from campaigns.events import acting
from campaigns.models import Event, EventKind, Member
from rulebook.errors import Refusal
from threads.access import access_post, visible_parts
from threads.models import Post
from threads.post_store import record_about
from threads.reactions import MARKS, can_react


def react(*, member: Member, post_id: int, mark: str, on: bool = True) -> Post:
    """Doing it twice, as from two devices, does it once."""
    if member.is_reader:
        raise Http404
    spend_by_id("reaction", member.user_id)
    with acting(member):
        post = access_post(member, post_id)
        if mark not in MARKS:
            raise Refusal("There is no such reaction.")
        if post.deleted:
            raise Refusal("That post has been deleted, so you can’t react to it.")
        if not can_react(member, post):
            raise Refusal("You can’t react to that post.")
        own = Event.objects.filter(about=post.event, kind=EventKind.REACTION, actor=member, note=mark, voided=False)
        standing = own.first()
        if on and standing is None:
            record_about(member, post, EventKind.REACTION, _who_may_know(member, post), note=mark)
        elif standing and not on:
            # The second event, which is void from the start, tells open pages.
            record_about(member, post, EventKind.REACTION, standing.audience, note=mark)
            own.update(voided=True)
        return post


def _who_may_know(member: Member, post: Post) -> str:
    """Those who read some of what the member does.

    A post can hold whispers to two people and nothing else. Neither may learn that the other had something to read.
    """
    if post.event.audience == audiences.EVERYONE:
        return audiences.EVERYONE
    parts = visible_parts(member).filter(post=post).exclude(html="").select_related("event")
    readers = [audiences.intersection(post.audience_of(part), part.event.audience) for part in parts]
    own_and_authors = audiences.of_seats([member.seat, post.author.seat])
    return audiences.union([own_and_authors, *readers])
