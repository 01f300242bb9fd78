"""What a step adds to the cards, as the GM reads them."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from moves.access import visible_prompts, visible_rolls
from moves.card_text import card_text
from moves.cards import CardView, LineView, card_views
from moves.models import Prompt, Roll
from moves.prompt_views import prompt_views
from play.scripts.stage import GM, ScriptStage


class Look(NamedTuple):
    """The parts of a card that a later step can change."""

    total: int | None
    revision: int
    lines: list[str]


class Cards:
    """Made before the step."""

    def __init__(self, stage: ScriptStage) -> None:
        self.stage = stage
        self.looks = self._looks()
        self.last_prompt = Prompt.objects.order_by("pk").values_list("pk", flat=True).last() or 0

    def _looks(self) -> dict[int, Look]:
        rolls = Roll.objects.filter(event__campaign=self.stage.campaign)
        looks = {}
        for pk, total, revision, lines in rolls.values_list("pk", "total", "revision", "lines"):
            looks[pk] = Look(total, revision, [line["text"]["full"] for line in lines])
        return looks

    def said_since(self) -> Iterator[str]:
        gm = self.stage.members[GM]
        now = self._looks()
        changed = [pk for pk, look in now.items() if look != self.looks.get(pk)]
        rolls = visible_rolls(gm).filter(pk__in=changed).order_by("pk")
        for card in card_views(gm, list(rolls), with_prompts=False):
            yield from _new_on_card(card, self.looks.get(card.id), now[card.id])
        for prompt in prompt_views(gm, visible_prompts(gm).filter(pk__gt=self.last_prompt)):
            yield prompt.text
            for harm_sum, _amount in prompt.sums:
                yield harm_sum
            for option in prompt.options:
                yield f"{option.number}. {option.text}"


def _new_on_card(card: CardView, before: Look | None, now: Look) -> Iterator[str]:
    if before:
        card = replace(card, lines=_lines_added(card, before))
    text = card_text(card)
    if before is None or before.total != now.total or before.revision != now.revision:
        yield text.summary
        yield text.result
    yield from text.details


def _lines_added(card: CardView, before: Look) -> tuple[LineView, ...]:
    # They are counted, because a step may add a line that reads just like an old one.
    old = Counter(before.lines)
    added = []
    for line in card.lines:
        if old[line.text]:
            old[line.text] -= 1
        else:
            added.append(line)
    return tuple(added)
