"""Keeping a post's rolls with the readers of the text that they stand in, when that is revealed or edited."""

from django.db.models import Q

from campaigns import audiences
from campaigns.models import Event, Member, Role
from characters.models import Change
from moves.cards import CardView
from moves.models import Prompt, Roll, RollKind
from moves.undo import with_consequences
from threads.models import Post
from threads.post_store import widen
from threads.post_views import PostView


def loose_secret_rolls(view: PostView, cards: list[CardView]) -> list[CardView]:
    """The private rolls whose commands were edited out, so that there is no text to reveal them with."""
    secret = [card for card in cards if card.audience and card.parent_id is None and card.kind != RollKind.NOTE]
    return [card for card in secret if card.slot not in view.slots]


def reveal_roll(roll: Roll, *, before: str, after: str) -> None:
    """Widen the roll and all that it caused, except what was kept from some who could read the secret."""
    if not audiences.covers(roll.event.audience, before):
        return
    for event in _events_of(roll):
        if audiences.covers(event.audience, before):
            widen(event, after)


def withdraw_roll(roll: Roll, *, before: str, after: str) -> None:
    """Take a private roll from the readers who were taken off its text, unless they have a part in it.

    A public roll stays public, so that nobody can hide a bad one from the table.
    """
    if audiences.EVERYONE in (before, after):
        return
    seats = audiences.seats_in(before) - audiences.seats_in(after)
    taken_off = Member.objects.filter(campaign_id=roll.event.campaign_id, seat__in=seats).exclude(role=Role.GM)
    events = _events_of(roll)
    bystanders = {reader.seat for reader in taken_off if not _has_a_part(reader, roll, events)}
    if not bystanders:
        return
    for event in events:
        if event.audience != audiences.EVERYONE:
            event.audience = audiences.of_seats(audiences.seats_in(event.audience) - bystanders)
            event.save(update_fields=["audience"])


def _events_of(roll: Roll) -> list[Event]:
    """What it caused in a later post, such as the spending of its hold, has that post's readers and is left out."""
    caused = with_consequences([roll.event]) or [roll.event]
    return [event for event in caused if event.about_id in (None, roll.event.about_id)]


def _has_a_part(reader: Member, roll: Roll, events: list[Event]) -> bool:
    """Whether it asked something of them, changed their sheet, or had their aid."""
    return (
        Prompt.objects.filter(event__in=events, member=reader).exists()
        or Change.objects.filter(event__in=events, character__persona__owner=reader).exists()
        or Roll.objects.filter(helped=roll, event__actor=reader).exists()
    )


def who_needs(post: Post) -> list[str]:
    """The audiences of the post's cards and prompts, which can't be shown without it."""
    cards = Roll.objects.filter(post=post).values_list("event__audience", flat=True)
    prompts = Prompt.objects.filter(Q(event=post.event) | Q(event__about=post.event), campaign=post.event.campaign_id)
    return [*cards, *prompts.values_list("event__audience", flat=True)]
