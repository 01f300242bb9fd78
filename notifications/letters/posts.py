"""Posts with their cards, in text and in HTML, as one reader may see them."""

from collections import defaultdict
from collections.abc import Sequence

from campaigns import audiences
from campaigns.models import Member
from moves.card_html import card_html, inline_html, is_inline, place_cards
from moves.card_text import card_lines, inline_text
from moves.cards import CardView, cards_for
from notifications.letters.card_styles import with_inline_styles
from notifications.letters.letter import Entry
from notifications.letters.prose import for_mail
from notifications.links import absolute
from threads.markup import fill_text
from threads.post_views import PostView


def entries_for(member: Member, views: Sequence[PostView]) -> list[Entry]:
    """A post with nothing in it for this reader is left out."""
    cards = cards_for(member, [view.id for view in views])
    entries = []
    for view in views:
        entry = _entry(member, view, cards.get(view.id, []))
        if entry.text:
            entries.append(entry)
    return entries


def _entry(member: Member, view: PostView, cards: list[CardView]) -> Entry:
    url = absolute("post", member.campaign_id, view.id)
    placed = place_cards(for_mail(view.stored_html, url), cards, _card_in_mail, _inline_in_mail)
    audience = view.audience
    for card in cards:
        audience = audiences.intersection(audience, card.audience)
    return Entry(
        speaker=view.speaker, at=view.at, url=url, html=placed.whole, text=_text(view, cards), audience=audience
    )


def _card_in_mail(card: CardView) -> str:
    return with_inline_styles(card_html(card, in_mail=True))


def _inline_in_mail(card: CardView) -> str:
    return with_inline_styles(inline_html(card, in_mail=True))


def _text(view: PostView, cards: list[CardView]) -> str:
    by_slot: dict[int, str] = defaultdict(str)
    for card in cards:
        if is_inline(card, view.stored_html):
            by_slot[card.slot] += inline_text(card)
        else:
            ruled = "\n".join(f"| {line}" for line in card_lines(card))
            by_slot[card.slot] += f"\n\n{ruled}\n\n"
    # A roll outlives the editing of its command.
    adrift = [text.strip() for slot, text in by_slot.items() if slot not in view.slots]
    return fill_text("\n\n".join([view.text, *adrift]), by_slot)
