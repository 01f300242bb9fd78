"""Every write to threads and posts other than publishing."""

from collections.abc import Callable, Iterable
from functools import partial

from django.http import Http404

from campaigns import audiences, form_text
from campaigns.access import require_gm
from campaigns.events import acting, locked, record_event
from campaigns.models import EventKind, Member
from moves import table_questions, waiting_gains
from moves.cards import cards_for
from moves.closure import follow_readers
from moves.game import Game
from moves.models import Roll
from moves.overtaken import lapse_asked_in
from play import roll_readers
from play.commands import is_command
from play.sheets import scene_closed
from play.threats import take_back_ticks
from rulebook.errors import Refusal
from threads import edits, history, reveals, thread_changes
from threads.access import access_post, access_thread, can_delete, can_edit, can_manage, can_reveal
from threads.drafts import ChangedElsewhere
from threads.models import Post, Thread, ThreadKind
from threads.post_store import record_about, widen
from threads.post_views import show_posts
from threads.world.entries import follow_thread


def create_thread(
    *,
    member: Member,
    title: str,
    kind: str = ThreadKind.SCENE,
    cast: Iterable[int] = (),
    limited: bool = False,
    note: str = "",
    chapter: str = "",
) -> Thread:
    """`cast` holds persona ids. A limited thread is for their players, whoever opens it, and the GMs."""
    with acting(member):
        personas = thread_changes.find_personas(member, cast, field="cast")
        thread = thread_changes.open_thread(member=member, title=title, kind=kind, cast=personas, limited=limited)
        if chapter:
            thread_changes.set_chapter(member, thread, chapter)
            thread.save(update_fields=["chapter"])
        if note:
            thread_changes.set_note(member, thread, note)
            thread.save(update_fields=["note", "note_html"])
        return thread


def update_thread(
    *,
    member: Member,
    thread_id: int,
    title: str | None = None,
    note: str | None = None,
    cast: Iterable[int] | None = None,
    limited: bool | None = None,
    pinned: bool | None = None,
    closed: bool | None = None,
    archived: bool | None = None,
    chapter: str | None = None,
) -> Thread:
    """Change what is given. The title, note and chapter are also for the thread's opener; the rest is for GMs."""
    with acting(member):
        thread = access_thread(member, thread_id)
        if not can_manage(member, thread):
            raise Http404
        if any(given is not None for given in (cast, limited, pinned, closed, archived)):
            require_gm(member)
        old_readers = thread.place.audience
        if title is not None:
            thread.title = form_text.name(title, field="title", most=thread_changes.MOST_IN_TITLE)
        if chapter is not None:
            thread_changes.set_chapter(member, thread, chapter)
        if note is not None:
            thread_changes.set_note(member, thread, note)
        if cast is not None or limited is not None:
            personas = None
            if cast is not None:
                personas = thread_changes.find_personas(member, cast, field="cast")
            thread_changes.set_cast(thread, personas, limited)
            follow_readers(thread.place, old_readers)
        was_running = not (thread.closed or thread.archived)
        if thread.is_scene and was_running and (closed or archived):
            scene_closed(member=member, thread=thread)
            waiting_gains.mark_scene(Game(member), thread.pk)
        if pinned is not None:
            thread.pinned = pinned
        if closed is not None:
            thread.closed = closed
        if archived is not None:
            thread.archived = archived
        thread.save()
        if thread.kind == ThreadKind.REFERENCE:
            follow_thread(thread, old_readers)
        thread_changes.record_change(member, thread)
        if limited is False:
            waiting_gains.mark_revealed(Game(member))
        return thread


def play_x_card(*, member: Member, thread_id: int) -> None:
    with acting(member):
        thread = access_thread(member, thread_id)
        if not member.plays:
            raise Http404
        pause_scene(thread)


def pause_scene(thread: Thread) -> None:
    """The X-card. It takes no member, so nothing of who used it can be recorded."""
    if not thread.is_scene:
        raise Refusal("The X-card pauses a scene. Use it in the scene itself.")
    with locked(thread.campaign):
        if Thread.objects.filter(pk=thread.pk, paused=False).update(paused=True):
            record_event(thread.campaign, EventKind.PAUSE, actor=None, place_id=thread.pk)
        thread.paused = True


def resume_scene(*, member: Member, thread_id: int) -> None:
    with acting(member):
        require_gm(member)
        thread = access_thread(member, thread_id)
        if Thread.objects.filter(pk=thread.pk, paused=True).update(paused=False):
            record_event(member.campaign, EventKind.RESUME, actor=member, place_id=thread.pk)


def edit_post(*, member: Member, post_id: int, text: str, replacing: str | None = None) -> Post:
    """`replacing` is the post's source as the caller read it. If that has changed since, the edit is refused."""
    post = _access(member, post_id, can_edit)
    prepared = edits.prepare_edit(member=member, post=post, text=text, read_command=partial(is_command, member))
    withdrawal = edits.plan_withdrawal(post, prepared)
    with acting(member):
        # The text was parsed outside the lock, and the post may have changed meanwhile.
        post = _access(member, post_id, can_edit)
        if replacing is not None and history.whole_source(post.parts.all()) != replacing:
            raise ChangedElsewhere
        moved = edits.edit_post(member=member, post=post, prepared=prepared, withdrawal=withdrawal)
        for roll in Roll.objects.filter(post=post, slot__in=moved).select_related("event"):
            before, after = moved[roll.slot]
            roll_readers.reveal_roll(roll, before=before, after=after)
            roll_readers.withdraw_roll(roll, before=before, after=after)
        if post.slot_count:
            slots = [int(slot) for commands in post.parts.values_list("commands", flat=True) for slot in commands]
            hidden = [slot for slot, (before, after) in moved.items() if not audiences.covers(after, before)]
            table_questions.withdraw_unwritten(post, set(slots) - set(hidden))
        edits.narrow(post, audiences.union([prepared.audience, *roll_readers.who_needs(post)]))
        if moved:
            waiting_gains.mark_revealed(Game(member))
        return post


def delete_post(*, member: Member, post_id: int) -> Post:
    with acting(member):
        post = access_post(member, post_id)
        if not post.deleted:
            edits.delete_post(member=member, post=_access(member, post_id, can_delete))
            post.refresh_from_db(fields=["deleted", "edits"])
            lapse_asked_in(post.event)
            take_back_ticks(post.event)
            table_questions.withdraw_unwritten(post, slots=())
            table_questions.ask_again(post)
        return post


def reveal_part(*, member: Member, post_id: int, number: int, to: Iterable[int] = ()) -> Post:
    """Show a secret and its rolls to the players of these personas or, with none, to all who can see the thread."""
    with acting(member):
        post = _access(member, post_id, can_reveal)
        readers = thread_changes.find_personas(member, to, field="to")
        revealed = reveals.reveal(member=member, post=post, number=number, to=readers)
        for roll in Roll.objects.filter(post=post, slot__in=revealed.slots).select_related("event"):
            roll_readers.reveal_roll(roll, before=revealed.before, after=revealed.after)
        waiting_gains.mark_revealed(Game(member))
        return post


def reveal_loose_roll(*, member: Member, post_id: int, roll_id: int, to: Iterable[int] = ()) -> Post:
    """As `reveal_part`, for a private roll whose command has been edited out of the post."""
    with acting(member):
        post = _access(member, post_id, can_reveal)
        readers = thread_changes.find_personas(member, to, field="to")
        cards = cards_for(member, [post.pk]).get(post.pk, [])
        loose = roll_readers.loose_secret_rolls(show_posts(member, [post])[0], cards)
        if roll_id not in [card.id for card in loose]:
            raise Refusal("That roll has changed since you saw it. Look at it again.")
        roll = Roll.objects.select_related("event").get(pk=roll_id)
        before = roll.event.audience
        after = reveals.with_readers(before, readers)
        if not audiences.covers(post.cap, after):
            # The text of a post that is private as a whole would be shown along with the post.
            raise Refusal("That sits inside other private text. Reveal the text around it first.")
        roll_readers.reveal_roll(roll, before=before, after=after)
        widen(post.event, after)
        record_about(member, post, EventKind.REVEAL, after)
        waiting_gains.mark_revealed(Game(member))
        return post


def _access(member: Member, post_id: int, allowed: Callable[[Member, Post], bool]) -> Post:
    post = access_post(member, post_id)
    if not allowed(member, post):
        raise Http404
    return post
