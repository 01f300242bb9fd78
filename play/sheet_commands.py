"""The buttons of the sheet and the cast list that run a command: spending hold, harm, healing and battles."""

from collections.abc import Sequence

from django.http import Http404

from campaigns import audiences
from campaigns.access import door
from campaigns.events import acting
from campaigns.models import Member, Persona
from characters.access import access_character, can_edit, visible_characters
from moves.game import Game, Spot
from play.commands.context import Context
from play.commands.dispatch import run_without_post
from play.post_limit import count_post
from play.posts import publish
from rulebook.commands.buttons import ButtonCommand, Mention, Word
from rulebook.commands.lines import Command
from rulebook.dice import Dice, SystemDice
from rulebook.errors import Refusal
from rulebook.names import quoted
from threads.access import can_post, visible_posts, visible_threads
from threads.models import Post, Thread, ThreadKind


def latest_scene(member: Member, persona: Persona | None) -> Thread | None:
    """The open scene where the character last posted or, failing that, the latest with them in its cast.

    It is one that their player can see.
    """
    if persona is None:
        return None
    posts = visible_posts(member).filter(thread__kind=ThreadKind.SCENE, thread__closed=False, thread__archived=False)
    if persona.owner:
        posts = posts.filter(door(persona.owner))
    posts = posts.select_related("thread__place").order_by("pk")
    post = posts.filter(persona=persona).last()
    if post is None:
        post = posts.filter(thread__cast=persona).last()
    if post and can_post(member, post.thread):
        return post.thread
    return None


def submit_spend(
    *, member: Member, character_id: int, key: str, number: int, names: Sequence[str], submission: str
) -> Post | None:
    """`spend`, when a person presses the button. It counts against their posting limit."""
    count_post(member)
    return spend(member=member, character_id=character_id, key=key, number=number, names=names, submission=submission)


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
    """Post the spend where the hold was won or, if that scene is over, where the character last was.

    `key` is the hold's field on the sheet, `number` the option, and `names` the keys of the characters it concerns.
    """
    character = access_character(member, character_id)
    if not can_edit(member, character):
        raise Http404
    held = character.fields.get(key) if key.startswith("hold.") else None
    if not held or not member.hears(held.get("audience", "")):
        raise Refusal("That hold has been spent.")

    thread = visible_threads(member).filter(place__key=held.get("place", "")).first()
    if thread is None or not can_post(member, thread):
        thread = latest_scene(member, character.persona)
    if thread is None:
        raise Refusal("Hold is spent in a scene, and none of this character’s is open.")

    character_keys = list(filter(None, names)) or [held.get("target", "")]
    words: list[Word] = [f"/spend {held['move']} {number}", *_mentions(member, character_keys)]
    if label.strip():
        words += ["#", *label.split()]
    command = ButtonCommand(words)

    # A hold that was won in secret is spent in secret, unless the scene itself keeps just that secret.
    audience = held.get("audience", "")
    if audience == thread.place.audience:
        audience = audiences.EVERYONE
    return publish(
        member=member,
        thread_id=thread.pk,
        persona_id=character.persona_id,
        text=command.text,
        button=command,
        audience=audience,
        key=submission,
    )


def _mentions(member: Member, keys: Sequence[str]) -> list[Mention]:
    """Those of these characters that the member may know of."""
    names = {character.key: character.name for character in visible_characters(member)}
    return [Mention(key, names[key]) for key in keys if key in names]


def harm(
    *, member: Member, character_id: int, amount: int, ap: bool = False, kind: str = "", dice: Dice | None = None
) -> None:
    """The GM's harm, before armor, with all that follows from it."""
    details = [str(amount)]
    if ap:
        details.append("ap")
    if kind:
        details.append(f"kind={quoted(kind)}")
    _apply(member, character_id, "harm", details, dice)


def heal(*, member: Member, character_id: int, amount: int, dice: Dice | None = None) -> None:
    _apply(member, character_id, "heal", [str(amount)], dice)


def _apply(member: Member, character_id: int, command_name: str, details: list[str], dice: Dice | None) -> None:
    """For a PC it is posted in their latest scene, where the table sees its harm move. Otherwise it makes no post."""
    with acting(member):
        character = access_character(member, character_id)
        if not member.is_gm:
            raise Http404
        words: list[Word] = [Mention(character.key, character.name), *details]
        thread = latest_scene(member, character.persona) if character.is_pc else None
        if thread:
            button = ButtonCommand([f"/{command_name}", *words])
            publish(member=member, thread_id=thread.pk, text=button.text, button=button, dice=dice)
        else:
            arguments = ButtonCommand(words)
            command = Command(command_name, arguments.line_with_keys, keys=arguments.keys)
            game = Game(member, dice or SystemDice())
            run_without_post(Context(game, Spot()), [command])


def submit_battle_step(
    *, member: Member, thread_id: int | None, step: str, enemy_id: int | None, submission: str
) -> Post | None:
    """Each step of a battle is a post in its scene, where the table sees it and the GM settles its harm.

    Only its start has an enemy. It counts against the posting limit.
    """
    if step not in ("start", "tick", "end") or thread_id is None:
        raise Refusal("Choose a scene, and then start, tick or end the battle.")
    words: list[Word] = ["/battle", step]
    if step == "start":
        enemy = access_character(member, enemy_id or 0)
        words.append(Mention(enemy.key, enemy.name))
    count_post(member)
    command = ButtonCommand(words)
    return publish(member=member, thread_id=thread_id, text=command.text, button=command, key=submission)
