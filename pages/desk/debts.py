"""Who the game is waiting on, as one reader may know it."""

from dataclasses import dataclass, field
from datetime import datetime, timedelta
from typing import Any, NamedTuple

from django.db.models import QuerySet
from django.utils import timezone

from campaigns.compiled import compiled
from campaigns.models import Member
from moves.access import open_prompts
from moves.models import Prompt, PromptKind
from pages.desk.absence import away_words, is_away

MOST_ROWS = 500
_FOR = {
    PromptKind.PICK: "A choice",
    PromptKind.HARM: "Harm to confirm",
    PromptKind.QUESTION: "An answer",
    PromptKind.RULING: "A modifier",
    PromptKind.CALL: "A called move",
    PromptKind.REMINDER: "A move",
    PromptKind.CORRECTION: "A correction",
    PromptKind.TURN: "A post",
}
_COLUMNS = ("pk", "kind", "roll__title", "thread_id", "thread__title", "roll__post_id", "created_at", "nudged_at")
_OWNER = ("member_id", "member__name", "member__away_from", "member__away_until")
_CHARACTER = ("character_id", "character__persona__name", "character__persona__hidden")


class Debt(NamedTuple):
    id: int
    kind: str
    title: str | None
    thread_id: int | None
    thread_title: str | None
    post_id: int | None
    since: datetime
    nudged_at: datetime | None

    @property
    def what(self) -> str:
        return _FOR.get(PromptKind(self.kind), "An answer")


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
    more: int = 0

    @property
    def count(self) -> int:
        return len(self.debts) + self.more


def waiting_on(member: Member, *, each: int = MOST_ROWS, players_only: bool = False) -> list[Debtor]:
    """Longest wait first, with at most `each` of one person's debts. One query."""
    due = timezone.now() - timedelta(days=member.campaign.pace_days)
    debtors: dict[tuple[int | None, int | None], Debtor] = {}
    for row in _rows(member, players_only):
        debt = Debt(*row[: len(_COLUMNS)])
        member_id, player, away_from, away_until, character_id, name, hidden = row[len(_COLUMNS) :]
        if member_id is None or (hidden and not member.is_gm):
            character_id = name = None
        debtor = debtors.get((member_id, character_id))
        if debtor is None:
            owner = Member(away_from=away_from, away_until=away_until)
            late = debt.since < due and not is_away(owner)
            away = "" if member.is_reader else away_words(owner)
            debtor = Debtor(name or player or "The GM", player or "", character_id, away, late)
            debtors[member_id, character_id] = debtor
        if len(debtor.debts) < each:
            debtor.debts.append(debt)
        else:
            debtor.more += 1
    return list(debtors.values())


@compiled
def _rows(member: Member, players_only: bool) -> QuerySet[Prompt, Any]:
    prompts = open_prompts(member).filter(optional=False)
    if players_only:
        prompts = prompts.filter(member__isnull=False)
    return prompts.values_list(*_COLUMNS, *_OWNER, *_CHARACTER)[:MOST_ROWS]
