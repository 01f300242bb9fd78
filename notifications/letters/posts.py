"""Posts with their rolls, as one reader may see them."""

from collections import defaultdict
from collections.abc import Sequence
from functools import reduce

from django.template.loader import render_to_string

from campaigns import audiences
from campaigns.models import Member
from moves.cards import CardView, cards_for
from moves.models import PromptKind, RollKind
from notifications.letters.letter import Entry
from notifications.letters.prose import for_mail
from notifications.links import absolute
from threads.markup import fill, fill_text, markers
from threads.post_views import PostView

_TONES = {"strong": "#2b6333", "weak": "#7a5400", "miss": "#a3261f"}


def entries_for(member: Member, views: Sequence[PostView]) -> list[Entry]:
    """A post with nothing in it for this reader is left out."""
    cards = cards_for(member, [view.id for view in views])
    entries = (_entry(member, view, cards.get(view.id, [])) for view in views)
    return [entry for entry in entries if entry.text]


def _entry(member: Member, view: PostView, cards: list[CardView]) -> Entry:
    url = absolute("post", member.campaign_id, view.id)
    inline = {int(number) for tag, number in markers.HTML_SLOTS.findall(view.stored_html) if tag == "span"}
    html: dict[int, str] = defaultdict(str)
    text: dict[int, str] = defaultdict(str)
    for card in cards:
        if card.slot in inline and card.kind == RollKind.DICE:
            html[card.slot] += render_to_string("mail/dice.html", {"card": card}).strip()
            text[card.slot] += f"[{card.expression} = {card.total}{', voided' if card.voided else ''}]"
        else:
            context = {"card": card, "tone": _TONES.get(card.tone), "waiting": _waiting_lines(card)}
            html[card.slot] += render_to_string("mail/card.html", context)
            text[card.slot] += "\n\n" + "\n".join(f"| {line}" for line in card_lines(card)) + "\n\n"
    # A roll outlives the editing of its command.
    loose = [slot for slot in html if slot not in view.slots]
    return Entry(
        speaker=view.speaker,
        at=view.at,
        url=url,
        html="".join([fill(for_mail(view.stored_html, url), html), *(html[slot] for slot in loose)]),
        text=fill_text("\n\n".join([view.text, *(text[slot].strip() for slot in loose)]), text),
        audience=reduce(audiences.intersection, (card.audience for card in cards), view.audience),
    )


def card_lines(card: CardView) -> list[str]:
    said = [card.sentence, card.text, *(line.text for line in card.lines)]
    said += _waiting_lines(card)
    return [line for words in said for line in words.splitlines() if line.strip()]


def _waiting_lines(card: CardView) -> list[str]:
    """What the card waits for from others. The reader's own prompts come at the end of the mail."""
    lines = []
    for one in card.prompts:
        if not (one.mine or one.optional):
            asked = f". {one.text}" if one.kind == PromptKind.QUESTION and one.text else "."
            lines += [f"Waiting on {one.who} for {one.waiting_for}{asked}", *one.waiting_sums]
    return lines
