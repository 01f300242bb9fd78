"""Weighing in on someone else's roll, with the Aid and Interfere buttons on its card."""

from typing import Literal

from django.http import Http404

from campaigns.events import acting
from campaigns.models import Member
from campaigns.packs import pack_of
from characters.access import visible_characters
from moves.access import access_roll
from moves.cards import CardView, card_views
from moves.models import Roll
from play.post_limit import count_post
from play.posts import publish
from rulebook.commands.buttons import ButtonCommand, Mention
from rulebook.errors import Refusal
from threads.models import Post

Side = Literal["aid", "interfere"]


def weigh_in(*, member: Member, roll_id: int, side: Side, persona_id: int | None) -> Post | None:
    """Post the pack's move for that side, as the persona and at the roller. A second press is refused."""
    count_post(member)
    # The roll is checked under the lock, so that help meant for it can't slip to the character's next roll.
    with acting(member):
        roll = access_roll(member, roll_id)
        cards = card_views(member, [roll], with_prompts=False)
        if not cards or roll.thread_id is None or persona_id is None:
            raise Http404
        _check_first_try(member, cards[0], side, persona_id)
        command = _command(member, roll, cards[0], side)
        return publish(
            member=member,
            thread_id=roll.thread_id,
            text=command.text,
            button=command,
            persona_id=persona_id,
            audience=cards[0].audience,
        )


def _check_first_try(member: Member, card: CardView, side: Side, persona_id: int) -> None:
    helper = visible_characters(member).filter(persona_id=persona_id).first()
    if helper and (side, helper.key) in card.tries:
        raise Refusal(f"{helper.name} has already rolled to {side} here. Nothing more was rolled.")


def _command(member: Member, roll: Roll, card: CardView, side: Side) -> ButtonCommand:
    """Refuses unless the member's card, drawn now, would still have the button."""
    aid, interfere = pack_of(member.campaign).assists
    move = None
    if side == "aid" and card.aid_command:
        move = aid
    elif side == "interfere" and card.interfere_command:
        move = interfere
    if move is None or roll.character is None:
        raise Refusal("That roll has changed or been settled since this page was drawn. Nothing was rolled.")
    return ButtonCommand([f"/move {move.id}", Mention(roll.character.key, card.character)])
