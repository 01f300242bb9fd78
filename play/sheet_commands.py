"""What the sheet and the cast list do that belongs in a scene: spending hold, harm and healing."""

from collections.abc import Sequence

from django.http import Http404

from campaigns.events import acting
from campaigns.models import Member
from characters.access import access_character, can_edit, visible_characters
from moves.game import Game, Spot
from play.commands.context import Context
from play.commands.dispatch import SlottedCommand, run_steps
from play.posts import publish
from rulebook.commands.lines import Command
from rulebook.dice import Dice, SystemDice
from rulebook.errors import Refusal
from rulebook.names import quoted
from threads.access import can_post, visible_posts, visible_threads
from threads.models import Post, Thread, ThreadKind
from threads.post_store import Slot


def _latest_scene(member: Member, persona_id: int | None) -> Thread | None:
    scenes = visible_posts(member).filter(thread__kind=ThreadKind.SCENE, thread__closed=False, thread__archived=False)
    posts = scenes.select_related("thread__place").order_by("pk")
    post = posts.filter(persona_id=persona_id or 0).last() or posts.filter(thread__cast=persona_id).last()
    return post.thread if post and can_post(member, post.thread) else None


def spend(
    *,
    member: Member,
    character_id: int,
    key: str,
    number: int,
    names: Sequence[str] = (),
    label: str = "",
    submission: str = "",
) -> Post | None:
    """Post the spend where the hold was won or, if that scene is over, where the character last was."""
    character = access_character(member, character_id)
    held = character.fields.get(key) if key.startswith("hold.") else None
    if not can_edit(member, character):
        raise Http404
    if not held or not member.hears(held.get("audience", "")):
        raise Refusal("That hold has been spent.")
    thread = visible_threads(member).filter(place__key=held.get("place", "")).first()
    if thread is None or not can_post(member, thread):
        thread = _latest_scene(member, character.persona_id)
    if thread is None:
        raise Refusal("Hold is spent in a scene, and none of this character’s is open.")
    known = {one.key: one.name for one in visible_characters(member)}
    named = [name for name in names if name] or [held.get("target", "")]
    words = [f"/spend {held['move']} {number}", *(f"@{quoted(known[name])}" for name in named if name in known)]
    words += [f"# {' '.join(label.split())}"] if label.strip() else []
    audience = "" if held.get("audience", "") == thread.place.audience else held.get("audience", "")
    return publish(
        member=member,
        thread_id=thread.pk,
        persona_id=character.persona_id,
        text=" ".join(words),
        audience=audience,
        key=submission,
    )


def harm(
    *, member: Member, character_id: int, amount: int, ap: bool = False, kind: str = "", dice: Dice | None = None
) -> None:
    """The GM's harm, before armor, with all that follows from it."""
    _apply(member, character_id, "harm", f"{amount}{' ap' * ap}{f' kind={quoted(kind)}' if kind else ''}", dice)


def heal(*, member: Member, character_id: int, amount: int, dice: Dice | None = None) -> None:
    _apply(member, character_id, "heal", str(amount), dice)


def _apply(member: Member, character_id: int, command: str, rest: str, dice: Dice | None) -> None:
    """For a PC it is posted in their latest scene, where the table sees its harm move. Otherwise it makes no post."""
    with acting(member):
        character = access_character(member, character_id)
        if not member.is_gm:
            raise Http404
        rest = f"@{quoted(character.name)} {rest}"
        thread = _latest_scene(member, character.persona_id) if character.is_pc else None
        if thread:
            publish(member=member, thread_id=thread.pk, text=f"/{command} {rest}", dice=dice)
        else:
            step = SlottedCommand(Slot(0, "", False, ""), Command(command, rest))
            run_steps(Context(Game(member, dice or SystemDice()), Spot()), [step])
