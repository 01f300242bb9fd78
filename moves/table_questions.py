"""Questions that one character puts to another, and tying a question or a turn to the post that answers it.

Such a question is a prompt on a card in the asker's post. Unlike a question that a move asks, its answer is a post.
"""

from collections.abc import Collection, Iterable

from django.db.models import F, QuerySet

from campaigns import audiences
from campaigns.events import record_event
from campaigns.models import Event, EventKind, Member, Role
from moves.closure import close_prompts, readdress, touch
from moves.models import Prompt, PromptKind, PromptState, Roll
from moves.models.prompts import TABLE_QUESTION
from rulebook.errors import Refusal
from threads import post_foot
from threads.models import Post

MOST_CHARACTERS = 500


def reaches_all_who_saw(prompt: Prompt, audience: str) -> bool:
    """Whether text for this audience can answer it. If it closed unseen, that would betray the private text."""
    saw_it = prompt.event.audience
    if prompt.event.place:
        saw_it = audiences.intersection(saw_it, prompt.event.place.audience)
    if audiences.covers(audience, saw_it):
        return True
    if saw_it == audiences.EVERYONE:
        return False
    left_out = audiences.seats_in(saw_it) - audiences.seats_in(audience)
    return not Member.objects.filter(campaign_id=prompt.campaign_id, seat__in=left_out).exclude(role=Role.GM).exists()


def answer_with(member: Member, prompt: Prompt, post_event: Event, audience: str) -> None:
    """Close an open question with a post, in which the answer is read by `audience`."""
    if prompt.thread_id != post_event.place_id:
        raise Refusal("That question was asked in another thread. Answer it there.")
    if not reaches_all_who_saw(prompt, audience):
        raise Refusal(
            "Some who saw the question could not read this answer. Give them a few words too, or pass the question."
        )
    close_prompts([prompt], PromptState.ANSWERED, post_event)
    link_posts(member, [prompt], post_event, audience)


def link_posts(member: Member, prompts: Iterable[Prompt], post_event: Event, audience: str) -> None:
    """Link the post with each post in which one of these questions or turns was given."""
    for prompt in prompts:
        asking_event_id = prompt.event.about_id or prompt.event_id
        if asking_event_id != post_event.pk:
            record_event(
                member.campaign,
                EventKind.REPLY,
                actor=member,
                place_id=prompt.thread_id,
                audience=audiences.intersection(prompt.event.audience, audience),
                cause_id=post_event.pk,
                about_id=asking_event_id,
                note=post_foot.TURN if prompt.kind == PromptKind.TURN else post_foot.QUESTION,
            )


def _questions_beside(post: Post) -> QuerySet[Prompt]:
    return Prompt.objects.filter(
        campaign_id=post.event.campaign_id, topic=TABLE_QUESTION, offer__handler=TABLE_QUESTION
    )


def withdraw_unwritten(post: Post, slots: Collection[int]) -> None:
    """Withdraw the post's questions but for those in these slots. Unlike a roll, a question goes with its words."""
    gone = list(_questions_beside(post).filter(roll__post=post).exclude(roll__slot__in=slots))
    if gone:
        close_prompts([prompt for prompt in gone if prompt.is_open], PromptState.LAPSED, None)
        # A note with no lines is not shown.
        Roll.objects.filter(pk__in=[prompt.roll_id for prompt in gone]).update(lines=[])


def ask_again(deleted: Post) -> None:
    """The questions that a post answered are open again once it is deleted, if they can still be answered."""
    answered = _questions_beside(deleted).filter(closed_by=deleted.event, thread__closed=False, thread__archived=False)
    standing = [prompt for prompt in answered.select_related("roll", "event") if prompt.roll and prompt.roll.lines]
    if not standing:
        return
    reopened = Prompt.objects.filter(pk__in=[prompt.pk for prompt in standing])
    reopened.update(state=PromptState.OPEN, closed_by=None, closed_at=None, revision=F("revision") + 1)
    readdress(reopened)
    for prompt in standing:
        touch(prompt.event)
