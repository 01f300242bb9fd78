"""The text form of a card, for wherever there is no HTML. A list with room for one line shows `CardView.summary`."""

from typing import NamedTuple

from moves.cards import CardView, LineView
from moves.models import PromptKind
from moves.prompt_views import PromptView


class CardText(NamedTuple):
    summary: str
    # What the rules say of the result, or "".
    result: str
    # Picks, sums, changes to sheets, and what the card waits for.
    details: list[str]


def card_text(card: CardView) -> CardText:
    details = [_line_text(line, card.gm_name) for line in card.lines]
    for prompt in card.waiting_on:
        details.append(_waiting_text(prompt))
        details += prompt.waiting_sums
    return CardText(card.summary, card.text, details)


def card_lines(card: CardView) -> list[str]:
    """The text form as single lines, none of them blank."""
    text = card_text(card)
    whole = "\n".join([text.summary, text.result, *text.details])
    return [line for line in whole.splitlines() if line.strip()]


def inline_text(card: CardView) -> str:
    """For dice that stand in a sentence: "I find 4 (1d6) shells"."""
    about = card.expression
    if card.voided:
        about += ", voided"
        if card.void_reason:
            about += f": {card.void_reason}"
    return f"{card.total} ({about})"


def _line_text(line: LineView, gm_name: str) -> str:
    if line.gm_only:
        return f"{line.text} ({gm_name} only)"
    if line.private:
        return f"{line.text} (private)"
    return line.text


def _waiting_text(prompt: PromptView) -> str:
    text = f"Waiting on {prompt.who} for {prompt.waiting_for}."
    if prompt.kind == PromptKind.QUESTION and prompt.text and not prompt.is_table_question:
        text += f" {prompt.text}"
    return text
