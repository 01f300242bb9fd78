"""Who the game is waiting on, as one reader may know it."""

from dataclasses import dataclass, field
from datetime import datetime, timedelta
from typing import Any, NamedTuple

from django.db.models import Case, QuerySet, TextField, When
from django.db.models.fields.json import KT
from django.utils import timezone

from campaigns.compiled import prepared
from campaigns.models import Member
from campaigns.packs import pack_of
from moves.access import open_prompts
from moves.models import Prompt, PromptKind
from pages.desk.absence import away_words, is_away
from rulebook.engine.tracks import IMPROVEMENT

MOST_ROWS = 500
_WORDS_FOR_KIND = {
    PromptKind.PICK: "A choice",
    PromptKind.HARM: "Harm to confirm",
    PromptKind.QUESTION: "An answer",
    PromptKind.RULING: "A modifier",
    PromptKind.CALL: "A called move",
    PromptKind.REMINDER: "A move",
    PromptKind.CORRECTION: "A correction",
    PromptKind.TURN: "A post",
}
# In the order of the fields of `Debt`.
_DEBT_COLUMNS = (
    "pk",
    "kind",
    "roll__title",
    "thread_id",
    "thread__title",
    "roll__post_id",
    "created_at",
    "nudged_at",
    "topic",
    "asked",
)
_MEMBER_COLUMNS = ("member_id", "member__name", "member__away_from", "member__away_until")
_CHARACTER_COLUMNS = ("character_id", "character__persona__name", "character__persona__hidden")


class Debt(NamedTuple):
    """An open prompt that is not optional."""

    id: int
    kind: str
    title: str | None
    thread_id: int | None
    thread_title: str | None
    post_id: int | None
    since: datetime
    nudged_at: datetime | None
    topic: str = ""
    # A question's own words.
    asked: str | None = None

    @property
    def what(self) -> str:
        if self.topic == IMPROVEMENT and self.kind == PromptKind.PICK:
            return "An improvement"
        return _WORDS_FOR_KIND.get(PromptKind(self.kind), "An answer")


@dataclass
class Debtor:
    """A character and their player or, with no `player`, the GM."""

    name: str
    player: str = ""
    character_id: int | None = None
    away: str = ""
    # Their oldest debt is past the campaign's pace, and they are not away.
    late: bool = False
    debts: list[Debt] = field(default_factory=list)
    # How many of their debts were left out of `debts`.
    more: int = 0

    @property
    def count(self) -> int:
        return len(self.debts) + self.more


def waiting_on(member: Member, *, each: int = MOST_ROWS, players_only: bool = False) -> list[Debtor]:
    """Longest wait first, with at most `each` of one person's debts. One query."""
    late_if_before = timezone.now() - timedelta(days=member.campaign.pace_days)
    debtors: dict[tuple[int | None, int | None], Debtor] = {}
    for row in _rows(member, players_only):
        debt = Debt(*row[: len(_DEBT_COLUMNS)])
        member_id, player, away_from, away_until, character_id, name, hidden = row[len(_DEBT_COLUMNS) :]
        # The GM's debts are listed together, and only a GM may learn a hidden character's name.
        if member_id is None or (hidden and not member.is_gm):
            character_id = name = None
        debtor = debtors.get((member_id, character_id))
        if debtor is None:
            owner = Member(away_from=away_from, away_until=away_until)
            debtor = Debtor(
                name=name or player or pack_of(member.campaign).worded("The GM"),
                player=player or "",
                character_id=character_id,
                away="" if member.is_reader else away_words(owner),
                late=debt.since < late_if_before and not is_away(owner),
            )
            debtors[member_id, character_id] = debtor
        if len(debtor.debts) < each:
            debtor.debts.append(debt)
        else:
            debtor.more += 1
    return list(debtors.values())


@prepared
def _rows(member: Member, players_only: bool) -> QuerySet[Prompt, Any]:
    text = KT("offer__text__full" if member.is_gm else "offer__text__open")
    asked = Case(When(kind=PromptKind.QUESTION, then=text), output_field=TextField())
    prompts = open_prompts(member).filter(optional=False).annotate(asked=asked)
    if players_only:
        prompts = prompts.filter(member__isnull=False)
    return prompts.values_list(*_DEBT_COLUMNS, *_MEMBER_COLUMNS, *_CHARACTER_COLUMNS)[:MOST_ROWS]
