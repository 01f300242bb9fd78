"""Posts as a person sends them from a page. Each counts against the posting limit, even if it is then refused."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum, auto

from campaigns.events import acting
from campaigns.models import Member
from play import crossed_posts, posts, threads
from play.post_limit import count_post
from rulebook.commands.buttons import ButtonCommand
from rulebook.errors import Refusal
from threads.drafts import discard_draft, get_draft, save_draft
from threads.models import Post, Thread
from threads.post_store import find_submission


@dataclass(frozen=True)
class SentPost:
    text: str
    persona_id: int | None
    # The same key sent again, as by a double click, makes no second post.
    key: str
    # The cursor up to which the writer had seen the thread.
    seen: str
    # The ids of the prompts that the post deals with, and of the characters that it asks for a post.
    answers: Sequence[int] = ()
    up_next: Sequence[int] = ()
    # The writer has been shown `play.previews.GIVES_AWAY`.
    told: bool = False


class DeskResult(Enum):
    POSTED = auto()
    ALREADY_POSTED = auto()
    # The text played the X-card, which makes no post.
    PAUSED = auto()


def submit_post(
    *, member: Member, thread: Thread, sent: SentPost, read_picker: Callable[[], ButtonCommand | None]
) -> Post | None:
    """Post from the thread's own page. It may raise `PostedMeanwhile`, and the X-card gives None.

    `read_picker` gives the command that is set in the move picker, if any. It is called from here because it may
    refuse, and that too counts against the limit.
    """
    count_post(member)
    try:
        button = read_picker()
    except Refusal:
        # The first click of two may have spent the hold that the picker names.
        if not find_submission(member, sent.key):
            raise
        button = None
    text = with_command(sent.text, button)
    crossed_posts.check_before_commands(
        member, thread, seen=sent.seen, key=sent.key, text=text, persona_id=sent.persona_id, button=button
    )
    post = _publish(member, thread, sent, button)
    if post is None:
        discard_draft(member, thread)
    return post


def with_command(text: str, button: ButtonCommand | None) -> str:
    """What was typed and then, as a paragraph of its own, the button's command."""
    if button is None:
        return text
    return f"{text.rstrip()}\n\n{button.text}".lstrip("\n")


def submit_from_desk(*, member: Member, thread: Thread, sent: SentPost) -> DeskResult:
    """Post from the GM's desk. It may raise `PostedMeanwhile`. Here a repeated or held post is not counted."""
    if find_submission(member, sent.key):
        return DeskResult.ALREADY_POSTED
    crossed_posts.check_before_any_post(member, thread, seen=sent.seen)
    count_post(member)
    if _publish(member, thread, sent):
        return DeskResult.POSTED
    return DeskResult.PAUSED


def _publish(member: Member, thread: Thread, sent: SentPost, button: ButtonCommand | None = None) -> Post | None:
    return posts.publish(
        member=member,
        thread_id=thread.pk,
        text=with_command(sent.text, button),
        button=button,
        persona_id=sent.persona_id,
        key=sent.key,
        answers=sent.answers,
        up_next=sent.up_next,
        thread=thread,
        told=sent.told,
    )


def save_desk_draft(*, member: Member, thread: Thread, sent: SentPost) -> None:
    """Pressing Post on the desk sends a save as well. Under the lock, it can't come second and bring the draft back."""
    with acting(member):
        if find_submission(member, sent.key):
            return
        # The desk has no move picker, so a move that was picked in the thread's composer is kept.
        draft = get_draft(member, thread)
        move = draft.move if draft else None
        save_draft(member, thread, text=sent.text, persona_id=sent.persona_id, move=move)


def submit_edit(*, member: Member, post_id: int, text: str) -> Post:
    count_post(member)
    return threads.edit_post(member=member, post_id=post_id, text=text)


def submit_addition(*, member: Member, post_id: int, text: str, key: str, told: bool = True) -> Post:
    count_post(member)
    return posts.carry_on(member=member, post_id=post_id, text=text, key=key, told=told)
