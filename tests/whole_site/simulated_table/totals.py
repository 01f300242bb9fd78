"""What one game, or many, came to."""

from collections import Counter
from dataclasses import dataclass, field

from tests.whole_site.simulated_table.actions import ACTIONS


@dataclass
class Totals:
    games: int = 0
    # By the action's name: the steps that were taken, and those of them that the site accepted.
    tried: Counter = field(default_factory=Counter)
    worked: Counter = field(default_factory=Counter)
    # The story of each game that failed.
    failures: list[str] = field(default_factory=list)

    def add(self, other):
        self.games += other.games
        self.tried += other.tried
        self.worked += other.worked
        self.failures += other.failures

    def never_worked(self):
        return [action.__name__ for action, _ in ACTIONS if not self.worked[action.__name__]]

    def __str__(self):
        lines = [f"{self.games} games, {self.tried.total()} steps, {len(self.failures)} failures"]
        for name in sorted({*self.tried, *self.never_worked()}):
            lines.append(f"  {name:26} worked {self.worked[name]:5} times of {self.tried[name]}")
        return "\n".join(lines)
