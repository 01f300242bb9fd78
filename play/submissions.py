"""Posts as a person sends them from a page. Each counts against the posting limit, even if it is then refused."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from enum import Enum, auto

from django.http import Http404

from campaigns import form_text
from campaigns.events import acting
from campaigns.models import Member
from moves.answers import check_no_secret
from play import crossed_posts, posts, threads
from play.answers import answer_prompt
from play.post_limit import count_post
from rulebook.commands.buttons import ButtonCommand
from rulebook.dice import Dice
from rulebook.engine.answers import MAX_ANSWER
from rulebook.errors import Refusal
from threads import history
from threads.access import access_post, can_edit
from threads.drafts import Base, ChangedElsewhere, Move, discard_posted_draft, get_draft, may_replace, save_draft
from threads.later_posts import own_later_posts
from threads.markup.whispers import with_line_in_last_whisper
from threads.models import Post, Thread
from threads.post_store import find_submission
from threads.prepared_posts import people_known_to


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
    base: Base = None
    # What stands in the boxes of the questions among `answers`, by their ids.
    typed_answers: Mapping[int, str] = field(default_factory=dict)
    # The writer has been shown `play.previews.GIVES_AWAY`.
    told: bool = False
    # By a threat's id, the segment of its clock that the post fills.
    advances: Mapping[int, int] = field(default_factory=dict)


class DeskResult(Enum):
    POSTED = auto()
    ALREADY_POSTED = auto()
    # The text played the X-card, which makes no post.
    PAUSED = auto()


class CarriedOnMeanwhile(Refusal):
    def __init__(self, added: str) -> None:
        super().__init__("You have already added the text below. If this is something more, add it again.")
        self.added = added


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
    text = with_command(sent.text, button, writer=member)
    crossed_posts.check_before_commands(
        member,
        thread,
        seen=sent.seen,
        key=sent.key,
        text=text,
        persona_id=sent.persona_id,
        button=button,
        base=sent.base,
    )
    return _publish(member, thread, sent, button)


def with_command(text: str, button: ButtonCommand | None, *, writer: Member | None = None) -> str:
    """What was typed and then, as a paragraph of its own, the button's command.

    A command that goes in a whisper needs the `writer`, to tell whom they whisper to.
    """
    if button is None:
        return text
    if button.in_whisper:
        assert writer
        return with_line_in_last_whisper(text, button.text, people_known_to(writer))
    return f"{text.rstrip()}\n\n{button.text}".lstrip("\n")


def submit_from_desk(
    *, member: Member, thread: Thread, sent: SentPost, button: ButtonCommand | None = None
) -> DeskResult:
    """Post from the GM's desk. It may raise `PostedMeanwhile`. Here a repeated or held post is not counted."""
    if find_submission(member, sent.key):
        return DeskResult.ALREADY_POSTED
    crossed_posts.check_before_any_post(member, thread, seen=sent.seen)
    count_post(member)
    if _publish(member, thread, sent, button):
        return DeskResult.POSTED
    return DeskResult.PAUSED


def _publish(member: Member, thread: Thread, sent: SentPost, button: ButtonCommand | None = None) -> Post | None:
    post = publish_sent(member, thread, sent, button)
    discard_posted_draft(member, thread, text=sent.text, base=sent.base)
    return post


def publish_sent(
    member: Member,
    thread: Thread,
    sent: SentPost,
    button: ButtonCommand | None,
    *,
    audience: str = "",
    dice: Dice | None = None,
) -> Post | None:
    """Post it with all that was ticked. This leaves the draft alone, and counts against no limit."""
    for answer in sent.typed_answers.values():
        check_no_secret(member, form_text.paragraphs(answer, field="answers", most=MAX_ANSWER))
    post = posts.publish(
        member=member,
        thread_id=thread.pk,
        text=with_command(sent.text, button, writer=member),
        button=button,
        persona_id=sent.persona_id,
        key=sent.key,
        answers=[prompt_id for prompt_id in sent.answers if prompt_id not in sent.typed_answers],
        up_next=sent.up_next,
        thread=thread,
        told=sent.told,
        advances=sent.advances,
        audience=audience,
        dice=dice,
    )
    if post:
        _give_typed_answers(member, sent)
    return post


def _give_typed_answers(member: Member, sent: SentPost) -> None:
    for prompt_id, answer in sent.typed_answers.items():
        # The post stands even if the question has gone, as it has when the form is sent twice.
        with suppress(Refusal, Http404):
            answer_prompt(member=member, prompt_id=prompt_id, text=answer)


def submit_draft(*, member: Member, thread: Thread, sent: SentPost, move: Move | None = None) -> bool:
    """False if this very form was posted or kept. Under the lock, a late save can't bring a posted draft back.

    It may raise `ChangedElsewhere`. With no `move`, as from the desk, the draft keeps the one that it has.
    """
    with acting(member):
        if find_submission(member, sent.key) or own_later_posts(member).filter(key=sent.key).exists():
            return False
        draft = get_draft(member, thread)
        if draft and not may_replace(draft.text, sent.text, sent.base):
            raise ChangedElsewhere
        has_content = sent.text.strip() or move
        if not draft and has_content and crossed_posts.past_own_posts(member, thread, sent.seen):
            raise ChangedElsewhere
        if draft and move is None:
            move = draft.move
        save_draft(member, thread, text=sent.text, persona_id=sent.persona_id, move=move)
        return True


def submit_edit(*, member: Member, post_id: int, text: str, base: Base = None) -> Post:
    """Text that was carried on while the form was open stays. Another edit meanwhile raises `ChangedElsewhere`."""
    count_post(member)
    post = access_post(member, post_id)
    if not can_edit(member, post):
        raise Http404
    parts = list(post.parts.all())
    source = history.whole_source(parts)
    if not may_replace(source, text, base):
        added = history.carried_on_since(parts, base or ())
        if added is None:
            raise ChangedElsewhere
        text = f"{text.rstrip()}\n\n{added}"
    return threads.edit_post(member=member, post_id=post_id, text=text, replacing=source)


def submit_addition(*, member: Member, post_id: int, text: str, key: str, told: bool = True, base: Base = None) -> Post:
    """If the post has grown since `base`, this may be the same text over again, and it raises `CarriedOnMeanwhile`."""
    count_post(member)
    post = access_post(member, post_id)
    if base and post.author_id == member.pk and not find_submission(member, key):
        added = history.carried_on_since(post.parts.all(), base)
        if added:
            raise CarriedOnMeanwhile(added)
    return posts.carry_on(member=member, post_id=post_id, text=text, key=key, told=told)
