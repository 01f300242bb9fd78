"""Publishing a post and carrying it on. One post is one transaction."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import partial

from django.db.models import F, Q, QuerySet

from campaigns import audiences
from campaigns.access import visible_personas
from campaigns.compiled import first, prepared
from campaigns.events import acting
from campaigns.models import Member, Persona
from campaigns.packs import pack_of
from characters.ledger import Roster
from characters.models import Character
from moves.closure import close_rolls
from moves.game import Game, Spot
from moves.models import Roll, RollKind
from moves.thread_moves import awaiting_a_post
from play import turns
from play.commands import is_command
from play.commands.context import Context
from play.commands.dispatch import SlottedCommand, read_steps, run_steps
from play.previews import CommandReaders, GivesAway, Preview, gives_away, preview_steps, with_readers
from play.threads import play_x_card
from play.threats import advance_with_post
from rulebook.commands.buttons import ButtonCommand
from rulebook.dice import Dice, SystemDice
from rulebook.errors import Refusal
from threads import edits, post_store
from threads.models import Post, Thread
from threads.readers import readers_of

__all__ = ["Preview", "carry_on", "preview", "publish"]


def publish(
    *,
    member: Member,
    thread_id: int,
    text: str,
    persona_id: int | None = None,
    key: str = "",
    answers: Sequence[int] = (),
    up_next: Sequence[int] = (),
    audience: str = "",
    prompt_id: int | None = None,
    prompt_revision: int | None = None,
    dice: Dice | None = None,
    thread: Thread | None = None,
    button: ButtonCommand | None = None,
    told: bool = True,
    advances: Mapping[int, int] | None = None,
) -> Post | None:
    """Post, and run the post's commands. The same `key` sent again gives the same post. The X-card gives None.

    It does not count against the posting limit. What a person sends goes through `play.submissions`, which does.

    - `answers`: prompts that the post deals with.
    - `up_next`: characters who are asked for a post.
    - `audience`: a limit on who may read any of it.
    - `prompt_id`, `prompt_revision`: the prompt that /choose and /answer mean, as in a reply to its mail.
    - `dice`: for play scripts and tests.
    - `thread`: saves a query, for a caller that has just had it from `access_thread`.
    - `button`: the command that `text` ends with, if a button wrote it. It finds its characters by key.
    - `told`: without it, a private command that can change what others see raises `GivesAway`.
    - `advances`: clocks that a GM's post moves on, as in `play.threats.advance_with_post`.
    """
    thread = thread or post_store.access_thread(member, thread_id)
    seq_before_lock = member.campaign.last_seq
    persona = _persona(member, persona_id)
    content, steps = _prepare(member, thread, text, persona, audience=audience, button=button)
    if _has_x_card(steps):
        _pause_instead(member, thread, content, steps)
        return None
    with acting(member), _refusals_beside_the_text():
        if earlier := post_store.find_submission(member, key):
            return earlier
        # What happened while this waited for the lock may have closed or paused the thread.
        if member.campaign.last_seq != seq_before_lock:
            thread = post_store.access_thread(member, thread_id)
        post_store.check_can_post(member, thread, persona)
        written = post_store.write_post(member=member, thread=thread, persona=persona, prepared=content, key=key)
        if persona and thread.is_scene and pack_of(member.campaign).counts_turns and _is_known(persona, written):
            Character.objects.filter(persona=persona).update(posts=F("posts") + 1)

        game = Game(member, dice or SystemDice())
        spot = Spot(thread.place, content.audience, written.post.pk, written.post.event_id)
        awaiting = awaiting_a_post(member.campaign_id)
        context = Context(game, spot, persona, prompt_id=prompt_id, prompt_revision=prompt_revision, awaiting=awaiting)
        if not told and gives_away(context, steps):
            raise GivesAway
        # This may refuse, so it comes before any dice.
        advance_with_post(member, written.event, advances or {})
        run_steps(context, _in_stored_slots(steps, written))
        if not (up_next or answers) and _is_only_bookkeeping(content, steps):
            # Anyone else would be told of an empty post.
            edits.narrow(written.post, _who_sees_its_cards(member, written.post))

        turns.close_turns(member, written.event, persona, awaiting)
        turns.close_ticked(member, written.event, answers)
        if up_next:
            turns.ask_for_posts(Game(member), spot, written.event, up_next)
        # A GM's post builds on the thread's earlier rolls, so aid can no longer change them.
        if member.is_gm:
            close_rolls(Q(thread=thread, event__seq__lt=written.event.seq), written.event)
        return written.post


def _is_only_bookkeeping(content: post_store.Prepared, steps: list[SlottedCommand]) -> bool:
    """Whether it holds nothing but the commands whose cards may have fewer readers than their text."""
    if content.has_prose or len(content.parts) > 1 or not steps:
        return False
    return all(step.command.name in ("set", "undo") for step in steps)


def _who_sees_its_cards(writer: Member, post: Post) -> str:
    readers = [audiences.of_seats([writer.seat])]
    for lines, audience in Roll.objects.filter(post=post).values_list("lines", "event__audience"):
        if any(line["text"]["open"] for line in lines):
            readers.append(audience)
    return audiences.union(readers)


def _is_known(persona: Persona, written: post_store.Written) -> bool:
    """Whether its player can see the post. They would notice a turn that a GM took for them in secret."""
    audience = written.post.event.audience
    return not audience or persona.owner is None or persona.owner.hears(audience)


def carry_on(
    *, member: Member, post_id: int, text: str, key: str = "", dice: Dice | None = None, told: bool = True
) -> Post:
    """Add to one's own post, as after its roll. It is the same turn, has the same readers, and is not an edit."""
    post = post_store.access_post(member, post_id)
    readers = readers_of(post)
    private_to = None if readers == post.cap else readers
    content, steps = _prepare(member, post.thread, text, post.persona, audience=post.cap, private_to=private_to)
    if _has_x_card(steps):
        _pause_instead(member, post.thread, content, steps)
        return post
    with acting(member), _refusals_beside_the_text():
        if earlier := post_store.find_submission(member, key):
            return earlier
        thread = post_store.access_thread(member, post.thread_id)
        post_store.check_can_post(member, thread, post.persona)
        written = post_store.add_to_post(member=member, post=post, prepared=content, key=key)
        moves_made = _moves_made_in(post) if steps else []
        game = Game(member, dice or SystemDice())
        spot = Spot(thread.place, content.audience, post.pk, post.event_id)
        context = Context(game, spot, post.persona, made=moves_made)
        if not told and gives_away(context, steps):
            raise GivesAway
        run_steps(context, _in_stored_slots(steps, written))
        return post


def _moves_made_in(post: Post) -> list[str]:
    rolls = Roll.objects.filter(post=post, kind=RollKind.MOVE, parent=None, event__voided=False)
    return list(rolls.values_list("move_id", flat=True))


def preview(
    *,
    member: Member,
    thread_id: int,
    text: str,
    persona_id: int | None = None,
    button: ButtonCommand | None = None,
    audience: str = "",
    among: Iterable[Character] | None = None,
) -> Preview:
    """How a post would look, and the odds of its moves. It rolls nothing and writes nothing.

    A caller who has all the characters that the post concerns saves fetching the rest by passing them as `among`.
    """
    thread = post_store.access_thread(member, thread_id)
    persona = _persona(member, persona_id)
    post_store.check_can_post(member, thread, persona)
    content, steps = _prepare(member, thread, text, persona, audience=audience, button=button)
    game = Game(member)
    game.roster = Roster(member.campaign, among)
    with _refusals_beside_the_text():
        return preview_steps(Context(game, Spot(thread.place), persona), content.html, steps)


def readers_of_commands(*, member: Member, thread: Thread, text: str) -> tuple[CommandReaders, ...]:
    """Who would see each command. It is empty for a post with no secret, which leaves no doubt."""
    content, _ = _prepare(member, thread, text, persona=None)
    if len(content.parts) == 1:
        return ()
    return with_readers(member, content.slots)


@contextmanager
def _refusals_beside_the_text() -> Iterator[None]:
    """Have a refusal shown beside the post's text, unless it is about another of the composer's fields."""
    try:
        yield
    except Refusal as refusal:
        if refusal.field in ("text", "persona", "up_next", "answers"):
            raise
        raise Refusal(refusal.message, field="text") from None


@prepared
def _personas(member: Member, persona_id: int) -> QuerySet[Persona]:
    return visible_personas(member).filter(pk=persona_id)


def _persona(member: Member, persona_id: int | None) -> Persona | None:
    if persona_id is None:
        return None
    persona = first(_personas(member, persona_id))
    if persona is None:
        raise Refusal("You can post only as one of your own characters.", field="persona")
    return persona


def _prepare(
    member: Member,
    thread: Thread,
    text: str,
    persona: Persona | None,
    *,
    audience: str = "",
    private_to: str | None = None,
    button: ButtonCommand | None = None,
) -> tuple[post_store.Prepared, list[SlottedCommand]]:
    with _refusals_beside_the_text():
        content = post_store.prepare(
            member=member,
            thread=thread,
            text=text,
            persona=persona,
            read_command=partial(is_command, member),
            audience=audience,
            private_to=private_to,
        )
        return content, read_steps(pack_of(member.campaign), content.slots, button)


def _in_stored_slots(steps: list[SlottedCommand], written: post_store.Written) -> list[SlottedCommand]:
    """Text that is added to a post has its slots renumbered, to follow those that the post already has."""
    return [SlottedCommand(written.slots[step.slot.number], step.command) for step in steps]


def _has_x_card(steps: list[SlottedCommand]) -> bool:
    return any(step.command.name == "x" for step in steps)


def _pause_instead(member: Member, thread: Thread, content: post_store.Prepared, steps: list[SlottedCommand]) -> None:
    """Pause the scene and post nothing, since any post at that moment would point to its writer."""
    play_x_card(member=member, thread_id=thread.pk)
    if content.has_prose or len(steps) > 1:
        raise Refusal("The scene is paused. The rest was not posted, so that nothing points to you.", field="text")
