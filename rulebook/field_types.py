"""The types of field that a sheet can have. The fields themselves are declared in `built_in_fields`."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Literal

from rulebook.format.base import Kind
from rulebook.format.pack import Pack
from rulebook.sheets import Sheet

EVERY_KIND: tuple[Kind, ...] = ("pc", "npc", "gang", "vehicle", "building")


def always(pack: Pack) -> bool:
    return True


def never(pack: Pack) -> bool:
    return False


@dataclass(frozen=True)
class Field:
    """What every type of field declares."""

    # What /set and play scripts call it.
    name: str
    # What it is called in the middle of a sentence, as in the ledger. Without one, its name is used.
    label: str = ""
    # What the sheet and its forms call it. Without one, its label is used, with a capital.
    title: str = ""
    help: str = ""
    # Whose sheets show it, and in which packs. /set and the rules can still put it on any character's sheet.
    kinds: tuple[Kind, ...] = EVERY_KIND
    in_pack: Callable[[Pack], bool] = always
    # What a new sheet that shows it starts with.
    opening: Callable[[Pack], object] | None = None
    # Only the character's player and the GM see it, on the sheet and in the ledger.
    private: bool = False
    # The engine's own count. Changes to it are on no card, and in no ledger that people read.
    bookkeeping: bool = False
    # In which packs /set offers its name to someone who mistypes.
    suggested: Callable[[Pack], bool] = always
    # Switching to a pack that fails `in_pack` removes it. Otherwise it stays on the sheet, unseen.
    lost_with_its_rules: bool = False

    # The type that an archive must hold it as, and what it reads as while the sheet does not have it.
    stored_as: ClassVar[Any] = str
    blank: ClassVar[object] = ""

    @property
    def key(self) -> str:
        """Where it is kept in `Sheet.fields`."""
        return self.name

    @property
    def wording(self) -> str:
        return self.label or self.name

    @property
    def heading(self) -> str:
        return self.title or self.wording[:1].upper() + self.wording[1:]

    def is_on(self, pack: Pack, kind: str) -> bool:
        """Whether a sheet of this kind shows it."""
        return kind in self.kinds and self.in_pack(pack)

    def opening_in(self, pack: Pack) -> object:
        if self.opening is None:
            return None
        return self.opening(pack)


@dataclass(frozen=True)
class Number(Field):
    """A whole number, drawn with + and − beside it."""

    least: int = 0
    # A number, or a function that works it out. None leaves only the limit that all numbers have.
    most: int | Callable[[Pack, Sheet], int | None] | None = None
    # A bar goes up to the number in the field NAME_max, which is declared too. It opens full.
    is_bar: bool = False
    # It is drawn and summed up with the character's harm, not among the other numbers.
    part_of_harm: bool = False
    # A pack may read it in arithmetic, and change it with an effect.
    open_to_packs: bool = True

    stored_as = int
    blank = 0

    @property
    def max_key(self) -> str:
        return f"{self.name}_max"


@dataclass(frozen=True)
class Switch(Field):
    """Yes or no, drawn beside the conditions. Its label should read well after "now" and "no longer"."""

    stored_as = Literal[True]
    blank = False


@dataclass(frozen=True)
class Text(Field):
    """Paragraphs, drawn and stored beside the pack's own text fields."""

    @property
    def key(self) -> str:
        return f"text.{self.name}"


@dataclass(frozen=True)
class Detail(Field):
    """The base of the types that take one line under Details."""


@dataclass(frozen=True)
class Phrase(Detail):
    """A few words."""


@dataclass(frozen=True)
class WordList(Detail):
    """Words, typed with commas between them."""

    stored_as = list[str]
    blank: ClassVar[object] = []


@dataclass(frozen=True)
class Weaknesses(Detail):
    """Weapon tags, each with what it does: "ap" to ignore armor, or 1 for more harm."""

    stored_as = dict[str, str | int]
    blank: ClassVar[object] = {}


@dataclass(frozen=True)
class Dice(Detail):
    """Dice or a number, such as d8 or 2d4+1."""

    stored_as = int | str


@dataclass(frozen=True, kw_only=True)
class Choice(Detail):
    """One of a list. `options` gives the label for each value."""

    options: Callable[[Pack], dict[str, str]]


@dataclass(frozen=True, kw_only=True)
class PackPart(Detail):
    """The id of one of the pack's `parts`, or none. It follows a part that a new pack has under another id."""

    parts: Callable[[Pack], Sequence[Any]]


@dataclass(frozen=True, kw_only=True)
class Link(Detail):
    """The key of another character."""

    # The kinds of character that the sheet's form lists, and those that /set refuses.
    offers: tuple[Kind, ...] = EVERY_KIND
    refuses: tuple[Kind, ...] = ()
    # Ends the refusal "Rook is not …".
    must_be: str = "someone else"


@dataclass(frozen=True)
class StatList(Field):
    """The ids of some of the pack's stats."""

    stored_as = list[str]
    blank: ClassVar[object] = []
