"""Posts with their cards, in text and in HTML, as one reader may see them."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from campaigns import audiences
from campaigns.models import Member
from moves.card_html import card_html, inline_html, is_inline, place_cards
from moves.card_text import card_lines, inline_text
from moves.cards import CardView, cards_for
from notifications.letters.card_styles import with_inline_styles
from notifications.letters.letter import Entry
from notifications.letters.prose import for_mail
from notifications.letters.spoilers import with_spoilers_as_links
from notifications.links import absolute
from threads.markup import fill_text, to_text
from threads.markup.markers import slots_in
from threads.post_views import PostView


def entries_for(member: Member, views: Sequence[PostView]) -> list[Entry]:
    """A post with nothing in it for this reader is left out. Spoilers are in the text, between double bars."""
    cards = cards_for(member, [view.id for view in views])
    entries = [_entry(view, view.stored_html, cards.get(view.id, [])) for view in views]
    return [entry for entry in entries if entry.text]


def entries_in_mail(
    member: Member,
    views: Sequence[PostView],
    audience: str | None = None,
    cards_by_post: dict[int, list[CardView]] | None = None,
) -> list[Entry]:
    """With spoilers left on the site. Given an audience, they hold only what all of it may read."""
    if cards_by_post is None:
        cards_by_post = cards_for(member, [view.id for view in views])
    entries = []
    for view in views:
        cards = cards_by_post.get(view.id, [])
        shown = view
        if audience is not None:
            shown = as_read_by(audience, view)
            cards = [card for card in cards if audiences.covers(card.audience, audience)]
        html = with_spoilers_as_links(shown.stored_html, _url_of(view))
        in_spoilers = set(shown.slots) - set(slots_in(html))
        entries.append(_entry(shown, html, [card for card in cards if card.slot not in in_spoilers]))
    return [entry for entry in entries if entry.text]


def as_read_by(audience: str, view: PostView) -> PostView:
    return replace(view, parts=[part for part in view.parts if audiences.covers(part.audience, audience)])


def _url_of(view: PostView) -> str:
    return absolute("post", view.reader.campaign_id, view.id)


def _entry(view: PostView, html: str, cards: list[CardView]) -> Entry:
    url = _url_of(view)
    placed = place_cards(for_mail(html, url), cards, _card_in_mail, _inline_in_mail)
    audience = view.audience
    for card in cards:
        audience = audiences.intersection(audience, card.audience)
    return Entry(
        speaker=view.speaker, at=view.at, url=url, html=placed.whole, text=_text(html, cards), audience=audience
    )


def _card_in_mail(card: CardView) -> str:
    return with_inline_styles(card_html(card, in_mail=True))


def _inline_in_mail(card: CardView) -> str:
    return with_inline_styles(inline_html(card, in_mail=True))


def _text(html: str, cards: list[CardView]) -> str:
    by_slot: dict[int, str] = defaultdict(str)
    for card in cards:
        if is_inline(card, html):
            by_slot[card.slot] += inline_text(card)
        else:
            ruled = "\n".join(f"| {line}" for line in card_lines(card))
            by_slot[card.slot] += f"\n\n{ruled}\n\n"
    slots = slots_in(html)
    # A roll outlives the editing of its command.
    adrift = [text.strip() for slot, text in by_slot.items() if slot not in slots]
    return fill_text("\n\n".join([to_text(html), *adrift]), by_slot)
