"""A sheet as one reader may see it. Each `key` is what `play.sheets.edit_sheet` takes."""

from dataclasses import dataclass, field

from characters.models import Character
from rulebook import fields
from rulebook.format.effects import Need
from rulebook.format.moves import Move
from rulebook.format.sheet import Playbook, Spell


@dataclass(frozen=True)
class NumberView:
    key: str
    label: str
    value: int
    min: int
    max: int
    text: str = ""
    highlighted: bool = False
    # For a tie: whom it is with.
    other_id: int | None = None
    # What moves and conditions always add to it, each as a name and an amount.
    additions: tuple[tuple[str, int], ...] = ()
    with_an_npc: bool = False

    @property
    def total(self) -> int:
        """What counts in play. `value` is the part that is written on the sheet."""
        if not self.additions:
            return self.value
        return max(self.min, self.value + sum(amount for _, amount in self.additions))


@dataclass(frozen=True)
class SwitchView:
    key: str
    label: str
    on: bool
    text: str = ""


@dataclass(frozen=True)
class WordsView:
    """`value` is what to send back and `shown` what to print. With `choices` (value, label), it is one of them."""

    key: str
    label: str
    value: str
    shown: str
    text: str = ""
    choices: tuple[tuple[str, str], ...] = ()


@dataclass(frozen=True)
class HarmView:
    """`model` is clock, boxes, health, count or none. Its numbers are in `SheetView.numbers` too."""

    model: str
    summary: str
    text: str = ""
    filled: int = 0
    segments: tuple[str, ...] = ()
    tiers: tuple[tuple[NumberView, WordsView], ...] = ()
    scars: tuple[SwitchView, ...] = ()
    # The summary for a place that is headed "Harm" already: "2 of 6" for "harm 2 of 6".
    amount: str = ""


@dataclass(frozen=True)
class GearView:
    id: str
    name: str
    rating: str
    # Each with its tooltip.
    tags: tuple[tuple[str, str], ...]
    note: str
    empty: bool
    spell: str
    # How many are left of `most_uses`, for gear that runs out.
    uses: int | None = None
    most_uses: int | None = None
    weight: int = 0
    armor: int = 0


@dataclass(frozen=True)
class SpendView:
    number: int
    text: str
    needs: tuple[Need, ...]
    is_question: bool


@dataclass(frozen=True)
class HoldView:
    key: str
    move_id: str
    name: str
    amount: int
    target: str
    spends: tuple[SpendView, ...]


@dataclass(frozen=True)
class ModifierView:
    key: str
    label: str
    what: str
    conditional: bool


@dataclass(frozen=True)
class BoxView:
    """`text` has the blank filled in. `locked` says why it can't be ticked yet."""

    key: str
    id: str
    text: str
    ticked: bool
    blank: str = ""
    has_blank: bool = False
    gives: str = ""
    moves: tuple[Move, ...] = ()
    locked: str = ""
    start: bool = False
    # The id of the condition that it is.
    condition: str = ""
    # Why it does nothing yet, though it is ticked.
    waits: str = ""


@dataclass(frozen=True)
class EntryView:
    """`text` is what was typed, and `line` how it reads with the name in it."""

    key: str
    text: str
    about_name: str
    about_id: int | None
    line: str
    is_secret: bool


@dataclass
class SectionView:
    """By its `kind`, it has `words`, a `number`, `boxes` or `entries`."""

    id: str
    kind: str
    name: str
    text: str
    # playbook, move, pack, table or own.
    owner: str
    private: bool = False
    locked: str = ""
    words: WordsView | None = None
    suggestions: tuple[str, ...] = ()
    number: NumberView | None = None
    style: str = "number"
    boxes: tuple[BoxView, ...] = ()
    # None where boxes come and go freely.
    picks_left: int | None = None
    entries: tuple[EntryView, ...] = ()
    names_someone: bool = False


@dataclass(frozen=True)
class ImprovementView:
    text: str
    taken: int
    stacks: int
    locked: str = ""


@dataclass
class SheetView:
    """Without `numbers_shown` only the name is known. Holds, modifiers and notes need `private_shown`."""

    character: Character
    numbers_shown: bool
    can_edit: bool
    playbook: Playbook | None = None
    stats: list[NumberView] = field(default_factory=list)
    numbers: list[NumberView] = field(default_factory=list)
    harm: HarmView = HarmView("none", "")
    level: int | None = None
    # The XP at which the next improvement or level comes.
    next_xp: int | None = None
    ties: dict[str, list[NumberView]] = field(default_factory=dict)
    conditions: list[SwitchView] = field(default_factory=list)
    details: list[WordsView] = field(default_factory=list)
    texts: list[WordsView] = field(default_factory=list)
    gear: list[GearView] = field(default_factory=list)
    spells: list[Spell] = field(default_factory=list)
    moves: list[Move] = field(default_factory=list)
    holds: list[HoldView] = field(default_factory=list)
    modifiers: list[ModifierView] = field(default_factory=list)
    # What was gained in private and is not yet marked, such as "+1 XP".
    waiting_gains: list[str] = field(default_factory=list)
    # The reader is its player or a GM. Someone who only owns this gang, vehicle or companion can edit it without.
    private_shown: bool = False
    sections: list[SectionView] = field(default_factory=list)
    improvements: list[ImprovementView] = field(default_factory=list)
    load: int = 0
    load_max: int | None = None
    # Its gangs, vehicles and companions.
    owned: list[Character] = field(default_factory=list)
    move_picks_left: int = 0

    @property
    def id(self) -> int:
        return self.character.pk

    @property
    def name(self) -> str:
        return self.character.name

    @property
    def marked(self) -> list[SwitchView]:
        """The conditions that the character has."""
        return [condition for condition in self.conditions if condition.on]

    @property
    def numbers_besides_harm(self) -> list[NumberView]:
        """Those that `harm.summary` does not already give."""
        return [number for number in self.numbers if not fields.is_harm(number.key)]

    @property
    def summary(self) -> str:
        """The sheet in a line, for mail."""
        return "; ".join(self.summary_lines)

    @property
    def summary_lines(self) -> list[str]:
        """A line each for stats, harm, other numbers, holds and modifiers, where the sheet has any."""
        conditions = [condition.label.lower() for condition in self.marked]
        groups = [
            [f"{stat.label} {stat.value:+}" for stat in self.stats],
            [self.harm.summary, *conditions],
            [f"{number.label} {number.total}" for number in self.numbers_besides_harm],
            [f"{hold.name} hold {hold.amount}" for hold in self.holds],
            [f"{modifier.label} ({modifier.what})" for modifier in self.modifiers],
        ]
        lines = [", ".join(filter(None, group)) for group in groups]
        return [line for line in lines if line]


@dataclass(frozen=True)
class TableView:
    """What belongs to no one character. `battle_tick` is None while there is no battle."""

    pools: tuple[NumberView, ...]
    rules: tuple[SwitchView, ...]
    battle_tick: int | None
    battle_ticks: int
    battle_enemy: str
    sections: tuple[SectionView, ...] = ()
