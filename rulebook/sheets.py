"""A sheet is a flat map from field to value, which lets one ledger and one undo serve every rule.

A field that is 0, false or empty is absent. Dotted fields hold one of many: `stats.hard`,
`hx.KEY`, `is.stunned`, `gear.NAME`, `hold.MOVE.KEY`, `mod.ID`, `move.ID`.
"""

from dataclasses import dataclass, field
from typing import Any

from pydantic import BaseModel, ConfigDict

from rulebook.format.base import Alteration
from rulebook.format.pack import Pack
from rulebook.names import slug

TABLE = "table"


class Record(BaseModel):
    """Engine data that is stored as JSON."""

    model_config = ConfigDict(defer_build=True)

    def dump(self) -> dict[str, Any]:
        return self.model_dump(mode="json", exclude_defaults=True)


class Item(Record):
    name: str
    order: int = 0
    harm: int | None = None
    damage: int | str | None = None
    tags: list[str] = []
    note: str = ""
    empty: bool = False
    spell: str = ""

    @property
    def id(self) -> str:
        return slug(self.name)

    @property
    def rating(self) -> int | str | None:
        """What it inflicts. Gear without a rating is not a weapon."""
        return self.harm if self.damage is None else self.damage

    def has(self, tag: str) -> bool:
        return slug(tag) in map(slug, self.tags)


class Modifier(Record):
    """Forward, a conditional bonus, an extra choice, a weakness, a lock, or aid that waits for a roll."""

    label: str
    alters: str = "roll"
    amount: int = 0
    source: str = ""
    order: int = 0
    moves: list[str] = []
    except_moves: list[str] = []
    stat: str | None = None
    ap: bool = False
    conditional: bool = False
    uses: int | None = None
    until: str = "dismissed"
    last_turn: int | None = None
    against: str = ""
    enemy_type: str = ""
    weapon: str = ""
    replaces: str = ""
    # Whoever else it shields ("halve"), or whoever takes the blow ("redirect").
    other: str = ""
    place: str = ""
    audience: str = ""

    @property
    def is_burden(self) -> bool:
        if self.alters in ("suffered", "fire"):
            return self.amount > (self.alters == "fire")
        return self.amount < 0 or self.alters in ("lock", "disadvantage", "roll-twice-worse")

    @classmethod
    def of(cls, alteration: Alteration, *, source: str, name: str) -> "Modifier":
        shared = {key: getattr(alteration, key) for key in Alteration.model_fields}
        return cls(**(shared | {"label": alteration.label or name}), source=source)


class Held(Record):
    move: str
    name: str
    amount: int
    options: str = "options"
    target: str = ""
    weapon: str = ""
    place: str = ""
    audience: str = ""


@dataclass(eq=False)
class Sheet:
    key: str
    name: str
    kind: str
    fields: dict[str, Any] = field(default_factory=dict)
    # Players may see its numbers; players may not know that it exists; it takes part in sessions.
    shown: bool = True
    hidden: bool = False
    in_play: bool = True
    posts: int = 0

    @property
    def is_pc(self) -> bool:
        return self.kind == "pc"

    @property
    def open_name(self) -> str:
        return "someone" if self.hidden else self.name

    @property
    def turn(self) -> int:
        return self.posts - self.number("kept_turns")

    @property
    def enemy_type(self) -> str:
        """What a weakness attaches to. A character without a type is a type of its own."""
        return slug(self.fields.get("type", "")) or f"#{self.key}"

    def number(self, name: str) -> int:
        return int(self.fields.get(name, 0))

    def has(self, condition: str) -> bool:
        return f"is.{condition}" in self.fields

    def tagged(self, tag: str) -> bool:
        return slug(tag) in map(slug, self.fields.get("tags", ()))

    def under(self, prefix: str) -> dict[str, Any]:
        start = prefix + "."
        return {name[len(start) :]: value for name, value in self.fields.items() if name.startswith(start)}

    def gear(self) -> list[Item]:
        return sorted((Item(**value) for value in self.under("gear").values()), key=lambda item: item.order)

    def item(self, item_id: str) -> Item | None:
        value = self.fields.get(f"gear.{item_id}")
        return Item(**value) if value else None

    def holds(self) -> dict[str, Held]:
        return {f"hold.{name}": Held(**value) for name, value in sorted(self.under("hold").items())}

    def modifiers(self) -> dict[str, Modifier]:
        """Those stored on the sheet and not yet run out, oldest first, by field."""
        stored = [(f"mod.{name}", Modifier(**value)) for name, value in self.under("mod").items()]
        stored.sort(key=lambda pair: pair[1].order)
        return {name: mod for name, mod in stored if mod.last_turn is None or mod.last_turn >= self.turn}


def standing_modifiers(pack: Pack, sheet: Sheet) -> list[Modifier]:
    """Those that come with the sheet's moves and conditions."""
    moves = [pack.move[name] for name in sheet.under("move") if name in pack.move]
    conditions = [pack.condition[name] for name in sheet.under("is") if name in pack.condition]
    return [
        *(Modifier.of(one, source=move.id, name=move.name) for move in moves for one in move.passive),
        *(Modifier.of(one, source=state.id, name=state.name) for state in conditions for one in state.modifiers),
    ]


def harm_of(pack: Pack, sheet: Sheet) -> int:
    return sum(sheet.under("injuries").values()) if has_boxes(pack, sheet) else sheet.number("harm")


def has_boxes(pack: Pack, sheet: Sheet) -> bool:
    return pack.harm.boxes is not None and sheet.kind in ("pc", "npc")


def advances_earned(pack: Pack, xp: int) -> int:
    rule = pack.advancement
    if rule.levels:
        return sum(xp >= level.xp for level in rule.levels)
    return xp // rule.every if rule.every else 0


def level_of(pack: Pack, sheet: Sheet) -> int:
    return 1 + (advances_earned(pack, sheet.number("xp")) if pack.advancement.levels else 0)


def forward_of(sheet: Sheet) -> int:
    mods = sheet.modifiers().values()
    return sum(mod.amount for mod in mods if mod.alters == "roll" and mod.uses and not mod.conditional)


def share_numbers(sheets: dict[str, Sheet]) -> None:
    """Open the numbers of each gang that a PC leads and each vehicle that a PC drives."""
    for sheet in sheets.values():
        leader = sheets.get(sheet.fields.get("led_by", ""))
        if leader and leader.is_pc:
            sheet.shown = True
        if sheet.is_pc and (vehicle := sheets.get(sheet.fields.get("vehicle", ""))):
            vehicle.shown = True
