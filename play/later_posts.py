"""Keeping a post for later, with or without a time. When it is played it goes through the ordinary `publish`."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from datetime import datetime, timedelta

from django.db import transaction
from django.http import Http404
from django.utils import timezone

from campaigns import audiences, form_text
from campaigns.access import require_gm
from campaigns.events import acting
from campaigns.models import Event, EventKind, Member
from characters.access import visible_characters
from moves.access import prompts_of
from play import love_letters, posts
from play.post_limit import count_post
from play.submissions import SentPost, publish_sent, with_command
from rulebook.commands.buttons import ButtonCommand
from rulebook.dice import FixedDice
from rulebook.errors import Refusal
from threads import drafts
from threads.access import access_thread, visible_posts, visible_threads
from threads.later_posts import (
    LoveLetter,
    Ticks,
    access_later_post,
    access_later_scene,
    command_of,
    own_later_posts,
    stored_command,
)
from threads.markup.typed_text import clean
from threads.models import Draft, LaterPost, Post, Thread
from threads.post_store import find_submission
from threads.thread_changes import MOST_IN_TITLE, find_personas

MOST_KEPT = 500
FURTHEST = timedelta(days=366)
# A post is tried with dice that all show this, since a good roll is the likeliest to let each command work.
TRIAL_FACE = 6


@dataclass(frozen=True)
class Wording:
    """What the form of a kept post holds."""

    text: str
    title: str = ""
    persona_id: int | None = None
    thread_id: int | None = None
    due_at: datetime | None = None
    letter: LoveLetter | None = None
    # Whether the move that was picked in the composer stays.
    keeps_move: bool = True


class _TrialOver(Exception):
    pass


@contextmanager
def on_trial(member: Member) -> Iterator[None]:
    """Under the lock, and all that the block writes is taken back."""
    with suppress(_TrialOver), acting(member), transaction.atomic():
        yield
        raise _TrialOver


def keep_from_composer(
    *,
    member: Member,
    thread: Thread,
    sent: SentPost,
    move: Mapping[str, list[str]],
    read_picker: Callable[[], ButtonCommand | None],
    due_at: datetime | None,
) -> None:
    """Take what is in the composer, with all its choices. Only a GM can leave out the time."""
    count_post(member)
    if due_at is None and not member.is_gm:
        raise Refusal("Choose the day and time at which to post it.", field="due_at")
    if _is_known(member, sent.key):
        return
    ticks = Ticks(move=dict(move), answers=list(sent.answers), typed_answers=dict(sent.typed_answers))
    later = LaterPost(member=member, key=sent.key, command=stored_command(read_picker()), ticks=ticks.dump())
    later.up_next = list(visible_characters(member).filter(pk__in=sent.up_next).values_list("key", flat=True))
    _fill(member, later, Wording(sent.text, persona_id=sent.persona_id, thread_id=thread.pk, due_at=due_at))
    _check_schedule(member, later, told=sent.told)
    with acting(member):
        _add(member, later)
        drafts.discard_posted_draft(member, thread, text=sent.text, base=sent.base)


def write_ahead(*, member: Member, key: str, wording: Wording, scene_key: str = "", told: bool = True) -> None:
    """A GM's new post or love letter. With `scene_key` it is the last opening post of a scene written ahead."""
    require_gm(member)
    count_post(member)
    later = LaterPost(member=member, key=key)
    _fill(member, later, wording)
    _check_schedule(member, later, told=told)
    with acting(member):
        if scene_key:
            later.scene = access_later_scene(member, scene_key)
            if later.scene.opened_id:
                later.thread_id = later.scene.opened_id
                later.scene = None
        _add(member, later)


def change(*, member: Member, key: str, wording: Wording, base: drafts.Base = None, told: bool = True) -> None:
    """It raises 404 if the post has been played meanwhile, and `ChangedElsewhere` if it has been rewritten."""
    count_post(member)
    later = access_later_post(member, key)
    _fill(member, later, wording)
    _check_schedule(member, later, told=told)
    with acting(member):
        stored = access_later_post(member, key)
        if not drafts.may_replace(stored.text, later.text, base):
            raise drafts.ChangedElsewhere
        later.save()


def discard(*, member: Member, key: str) -> None:
    with acting(member):
        access_later_post(member, key).delete()


def unschedule(*, member: Member, key: str) -> bool:
    """Take its time away. Returns whether it is now its thread's draft."""
    with acting(member):
        return hand_back(member, access_later_post(member, key))


def hand_back(member: Member, later: LaterPost, refusal: str = "") -> bool:
    """Under the lock. It becomes its thread's draft if that loses nothing, and otherwise stays kept with no time."""
    thread = visible_threads(member).filter(pk=later.thread_id or 0).first()
    ticks = Ticks.model_validate(later.ticks)
    move = ticks.move
    # One that came in an archive has its command, and not the picker's fields that wrote it.
    loses_its_move = later.command and not move
    loses_something = later.title or later.letter or later.up_next or ticks.typed_answers or loses_its_move
    if thread and not loses_something and not drafts.get_draft(member, thread):
        drafts.save_draft(member, thread, text=later.text, persona_id=later.persona_id, move=move)
        Draft.objects.filter(member=member, thread=thread).update(refusal=refusal)
        later.delete()
        return True
    LaterPost.objects.filter(pk=later.pk).update(due_at=None, refusal=refusal)
    return False


def post_now(
    *, member: Member, key: str, wording: Wording | None = None, base: drafts.Base = None, told: bool = True
) -> Post:
    """With `wording`, as its form now has it. A refusal leaves it as it was, and a second press gives the same post."""
    count_post(member)
    with acting(member):
        if earlier := find_submission(member, key):
            own_later_posts(member).filter(key=key).delete()
            return earlier
        later = access_later_post(member, key)
        if wording:
            if not drafts.may_replace(later.text, wording.text, base):
                raise drafts.ChangedElsewhere
            _fill(member, later, wording)
        post = publish_kept(member, later, thread_of(member, later), told=told)
        later.delete()
        return post


def publish_kept(member: Member, later: LaterPost, thread: Thread, *, told: bool = True, trial: bool = False) -> Post:
    """Under the lock. The caller deletes `later` in the same transaction."""
    text, button, audience = _as_posted(member, later, thread)
    ticks = Ticks.model_validate(later.ticks)
    if question := _moved_question(member, ticks, thread):
        # As a reply by mail does, it follows what it answers, and gains no reader by that.
        thread = access_thread(member, question.thread_id)
        audience = audiences.intersection(audience, question.cap)
    up_next = visible_characters(member).filter(key__in=later.up_next).order_by("pk").values_list("pk", flat=True)
    sent = SentPost(
        text=text,
        persona_id=later.persona_id,
        key=later.key,
        seen="",
        answers=ticks.answers,
        up_next=list(up_next),
        typed_answers=ticks.typed_answers,
        told=told,
    )
    dice = FixedDice(TRIAL_FACE) if trial else None
    post = publish_sent(member, thread, sent, button, audience=audience, dice=dice)
    if post is None:
        raise Refusal("The X-card can’t be kept for later. Take it out, or play it now.", field="text")
    return post


def _moved_question(member: Member, ticks: Ticks, thread: Thread) -> Post | None:
    """The post whose question was ticked in this thread, if a GM has since moved it away."""
    ticked = [prompt_id for prompt_id in ticks.answers if prompt_id not in ticks.typed_answers]
    if not ticked:
        return None
    questions = [prompt for prompt in prompts_of([member]) if prompt.pk in ticked and prompt.is_table_question]
    asking_events = [prompt.event.about_id or prompt.event_id for prompt in questions]
    moved_out = Event.objects.filter(place_id=thread.pk, kind=EventKind.MOVED_OUT, about__in=asking_events)
    moved = visible_posts(member).filter(event__in=moved_out.values("about")).exclude(thread=thread)
    return moved.order_by("position").first()


def preview_kept(member: Member, later: LaterPost, thread: Thread) -> posts.Preview:
    text, button, audience = _as_posted(member, later, thread)
    return posts.preview(
        member=member,
        thread_id=thread.pk,
        text=with_command(text, button, writer=member),
        persona_id=later.persona_id,
        button=button,
        audience=audience,
    )


def reworded(member: Member, later: LaterPost, wording: Wording) -> LaterPost:
    """As it would be with this wording, for a preview. Nothing is saved."""
    _fill(member, later, wording)
    return later


def thread_of(member: Member, later: LaterPost) -> Thread:
    if later.thread_id is None:
        raise Refusal("Choose the thread to post it in.", field="thread_id")
    try:
        return access_thread(member, later.thread_id)
    except Http404:
        raise Refusal("You are no longer in the thread that it was written for.", field="thread_id") from None


def _as_posted(member: Member, later: LaterPost, thread: Thread) -> tuple[str, ButtonCommand | None, str]:
    """Its text, the command that follows the text, and the limit on who may read it."""
    if later.letter:
        return love_letters.as_posted(member, LoveLetter.model_validate(later.letter), later.text, thread)
    return later.text, command_of(later), audiences.EVERYONE


def _is_known(member: Member, key: str) -> bool:
    return own_later_posts(member).filter(key=key).exists() or find_submission(member, key) is not None


def _add(member: Member, later: LaterPost) -> None:
    if _is_known(member, later.key):
        return
    if own_later_posts(member).count() >= MOST_KEPT:
        raise Refusal(f"You can keep {MOST_KEPT} posts for later. Play or discard some first.")
    later.save()


def _fill(member: Member, later: LaterPost, wording: Wording) -> None:
    later.text = clean(wording.text)
    later.title = form_text.line(wording.title, field="title", most=MOST_IN_TITLE)
    later.persona = None
    if wording.persona_id:
        [later.persona] = find_personas(member, [wording.persona_id], field="persona_id")
    if later.scene_id is None:
        later.due_at = wording.due_at
        later.thread_id = wording.thread_id
        if wording.thread_id:
            thread_of(member, later)
    if wording.letter:
        later.letter = love_letters.checked(member, wording.letter).dump()
    if not wording.keeps_move:
        later.command = {}
        later.ticks = later.ticks | {"move": {}}
    if not (later.text.strip() or later.command or later.letter.get("move")):
        raise Refusal("There is nothing to keep. Write something first.", field="text")
    later.refusal = ""
    later.saved_at = timezone.now()


def _check_schedule(member: Member, later: LaterPost, *, told: bool) -> None:
    """Refuse a post with a time if it could not be posted now. One without may rely on what has yet to happen."""
    if later.due_at is None:
        return
    now = timezone.now()
    if later.due_at <= now:
        raise Refusal("That time has passed. Choose a later one.", field="due_at")
    if later.due_at > now + FURTHEST:
        raise Refusal("A post can be scheduled up to a year ahead.", field="due_at")
    with on_trial(member):
        later.slot_count = publish_kept(member, later, thread_of(member, later), told=told, trial=True).slot_count
