"""The HTML form of a card, which is `partials/roll.html`, and where in its post each card stands."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Any, NamedTuple

from django.template.loader import render_to_string
from django.utils.safestring import SafeString, mark_safe

from moves.cards import CardView
from moves.models import RollKind
from threads.history import Version
from threads.markup import fill
from threads.markup.markers import DICE, LINE, html_marker

Draw = Callable[[CardView], str]


def card_html(card: CardView, *, still: bool = True, **options: Any) -> SafeString:
    """The template's opening comment lists the options. A still card has nothing on it to press."""
    return render_to_string("partials/roll.html", {"card": card, "still": still, **options})


def inline_html(card: CardView, *, in_mail: bool = False) -> SafeString:
    """For dice that stand in a sentence."""
    html = render_to_string("partials/roll.html#inline", {"card": card, "in_mail": in_mail})
    return mark_safe(html.strip())


def is_inline(card: CardView, post_html: str) -> bool:
    return card.kind == RollKind.DICE and html_marker(DICE, card.slot) in post_html


class PlacedCards(NamedTuple):
    body: SafeString
    # Cards with no line of their own in the post. A roll outlives the editing or deleting of its command.
    adrift: SafeString

    @property
    def whole(self) -> SafeString:
        return self.body + self.adrift


def place_cards(
    post_html: str, cards: Iterable[CardView], draw: Draw = card_html, draw_inline: Draw = inline_html
) -> PlacedCards:
    """Put each card at its slot in a post's HTML. Both `draw` functions must return safe HTML."""
    by_slot: dict[int, str] = defaultdict(str)
    adrift = ""
    for card in cards:
        if is_inline(card, post_html):
            by_slot[card.slot] += draw_inline(card)
        elif html_marker(LINE, card.slot) in post_html:
            by_slot[card.slot] += draw(card)
        else:
            adrift += draw(card)
    return PlacedCards(fill(post_html, by_slot), mark_safe(adrift))


def with_inline_dice(versions: Iterable[Version], cards: Iterable[CardView]) -> list[Version]:
    """Earlier texts of a post, with the dice that stood in their sentences. Its other cards stay on the post itself."""
    dice = {card.slot: card for card in cards if card.kind == RollKind.DICE}
    filled = []
    for version in versions:
        inline = [card for card in dice.values() if is_inline(card, version.with_slots)]
        filled.append(replace(version, html=place_cards(version.with_slots, inline).body))
    return filled
