"""A settled card as a thread shows it: one line, which opens to the rest. It is made from the reader's own card."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from django.template.loader import render_to_string
from django.utils.safestring import SafeString
from django.utils.text import Truncator

from moves.cards import CardView, LineView
from moves.models import RollKind

LONGEST_GIST = 100
LONGEST_ANSWERS = 240
_LEDGER_KINDS = ("sum", "change")
_BLANK_LINES = re.compile(r"\n{2,}")


class Gist(NamedTuple):
    """What came of a roll, in few words."""

    text: str
    # It is someone's answer, and so part of the story.
    is_told: bool = False


def is_settled(card: CardView) -> bool:
    """Whether aid can no longer change it, and it asks and offers nothing. A note has no roll to fold."""
    return card.kind != RollKind.NOTE and not card.is_open and not card.prompts


def gist_of(card: CardView) -> Gist:
    if card.voided:
        return Gist(_short([f"Void: {card.void_reason}" if card.void_reason else "Void"]))
    # The line has no room to mark what is secret, and a GM must not take a secret for something that all have read.
    lines = [line for line in card.lines if not (line.gm_only or line.private)]
    answers = [line.text.removeprefix(f"{line.question} — ") for line in lines if line.kind == "answer"]
    if answers:
        return Gist(_short(answers, LONGEST_ANSWERS), is_told=True)
    if picks := _picks(lines):
        return Gist(_short(picks))
    if card.text:
        return Gist(_short([card.text]))
    results = [line.text for line in lines if line.kind != "sum"]
    return Gist(_short(results or [line.text for line in lines]))


def _picks(lines: Sequence[LineView]) -> list[str]:
    """The options that were taken. Their lines read "Vega chose: …", or with no colon, that none was."""
    picks = []
    for line in lines:
        _, _, option = line.text.partition(": ")
        if line.kind == "pick" and option:
            picks.append(option)
    return picks


def _short(texts: Sequence[str], most: int = LONGEST_GIST) -> str:
    words = " · ".join(texts).split()
    return Truncator(" ".join(words)).chars(most)


def folded_html(card: CardView) -> SafeString:
    ledger = [line for line in card.lines if line.kind in _LEDGER_KINDS]
    lines = [line for line in card.lines if line.kind not in _LEDGER_KINDS]
    if not (lines or card.text):
        # A card such as harm says nothing else, and would open onto a second fold.
        lines, ledger = ledger, []
    context = {"card": card, "gist": gist_of(card), "lines": lines, "ledger": ledger}
    html = render_to_string("partials/roll_folded.html", context)
    # A thread has dozens of these, and the template's tags leave many blank lines in each.
    return SafeString(_BLANK_LINES.sub("\n", html.strip()))
