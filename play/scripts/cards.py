"""What a step adds to the cards, as the GM reads them."""

from collections import Counter
from collections.abc import Iterator

from moves.access import visible_prompts, visible_rolls
from moves.cards import card_views
from moves.models import Prompt, Roll
from moves.prompt_views import prompt_views
from play.scripts.stage import GM, Stage

Look = tuple[int | None, int, list[str]]


class Cards:
    """Made before the step."""

    def __init__(self, stage: Stage) -> None:
        self.stage = stage
        self.looks = self._looks()
        self.last_prompt = Prompt.objects.order_by("pk").values_list("pk", flat=True).last() or 0

    def _looks(self) -> dict[int, Look]:
        rolls = Roll.objects.filter(event__campaign=self.stage.campaign).values_list("pk", "total", "revision", "lines")
        return {pk: (total, revision, [line["text"]["full"] for line in lines]) for pk, total, revision, lines in rolls}

    def said_since(self) -> Iterator[str]:
        gm, now = self.stage.members[GM], self._looks()
        changed = [pk for pk, look in now.items() if look != self.looks.get(pk)]
        for card in card_views(gm, list(visible_rolls(gm).filter(pk__in=changed).order_by("pk")), with_prompts=False):
            old = self.looks.get(card.id)
            if old is None or old[:2] != now[card.id][:2]:
                yield from (card.sentence, card.text)
            yield from Counter(line.text for line in card.lines) - Counter(old[2] if old else ())
        for prompt in prompt_views(gm, visible_prompts(gm).filter(pk__gt=self.last_prompt)):
            yield prompt.text
            yield from (one[0] for one in prompt.sums)
            yield from (f"{option.number}. {option.text}" for option in prompt.options)
