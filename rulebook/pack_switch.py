"""Carrying sheets over from one pack to another."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any

from rulebook import fields
from rulebook.engine.data import Change
from rulebook.format.pack import Pack
from rulebook.names import fold
from rulebook.sheets import TABLE, Sheet, advances_earned, harm_of, has_boxes

_HEALTH = ("health", "health_max")
_SHIELD = ("shield", "shield_max", "shield_die")


@dataclass
class Carried:
    changes: list[Change]
    losses: list[str]
    """What the sheets hold now and would not hold after, in words for a GM."""


def carry_over(old: Pack, new: Pack, sheets: dict[str, Sheet]) -> Carried:
    carried = Carried([], [])
    sheets = {TABLE: Sheet(TABLE, "The table", TABLE)} | sheets
    names = {key: sheet.name for key, sheet in sheets.items()}
    for sheet in sheets.values():
        carrier = _Carrier(old, new, sheet, names)
        after = carrier.carry()
        carried.losses += [f"{sheet.name}: {loss}" for loss in carrier.losses]
        for name in sheet.fields | after:
            if sheet.fields.get(name) != after.get(name):
                change = Change(len(carried.changes), sheet.key, name, sheet.fields.get(name), after.get(name))
                carried.changes.append(change)
    return carried


def _successor(key: str, old: Iterable[Any], new: Iterable[Any]) -> str:
    """The id that a part has in the new pack: the same, or that of a new part with its name. "" if it is gone."""
    before, after = {part.id: part for part in old}, {part.id: part for part in new}
    if key in after or key not in before:
        return key if key in after else ""
    name = fold(before[key].name)
    return next((part.id for part in after.values() if part.id not in before and fold(part.name) == name), "")


class _Carrier:
    def __init__(self, old: Pack, new: Pack, sheet: Sheet, names: dict[str, str]) -> None:
        self.old, self.new, self.sheet, self.names = old, new, sheet, names
        self.old_parts, self.new_parts = fields.parts_of(old), fields.parts_of(new)
        self.losses: list[str] = []

    def carry(self) -> dict[str, Any]:
        new, sheet = self.new, self.sheet
        after = self.harm()
        for name, value in sheet.fields.items():
            if name not in ("harm", *_HEALTH) and not name.startswith("injuries."):
                kept, value = self.field(name, value)
                after |= {kept: self.in_range(name, kept, value)} if kept else {}
                self.losses += [] if kept else [f"loses {self.describe(name)}"]
        old_tracks = {_successor(name, self.old.tracks, new.tracks) for name in fields.numbers_on(self.old, sheet)}
        for name in fields.numbers_on(new, sheet):
            if name in new.track and name not in old_tracks:
                after.setdefault(name, new.track[name].start)
        if (self.old.advancement.every, self.old.advancement.levels) != (new.advancement.every, new.advancement.levels):
            # XP marked under the old rule has had its rewards.
            after["advances"] = advances_earned(new, sheet.number("xp"))
        return {name: value for name, value in after.items() if value}

    def field(self, name: str, value: Any) -> tuple[str, Any]:
        """Its name and value under the new pack. The name is "" if it has no place there."""
        old, new = self.old, self.new
        head, _, rest = name.partition(".")
        if head in self.new_parts and rest and name != "text.notes":
            key = _successor(rest, self.old_parts[head], self.new_parts[head])
            return key and f"{head}.{key}", value
        if head in old.tie and rest:
            key = _successor(head, old.ties, new.ties)
            return key and f"{key}.{rest}", value
        if name in old.track:
            key = _successor(name, old.tracks, new.tracks)
            return key if key and new.track[key].shared == old.track[name].shared else "", value
        if name == "playbook":
            key = _successor(value, old.playbooks, new.playbooks)
            return key and name, key
        if head == "taken":
            book, _, number = rest.partition(".")
            return f"taken.{_successor(book, old.playbooks, new.playbooks) or book}.{number}", value
        if name == "highlighted":
            return name, [key for stat in value if (key := _successor(stat, old.stats, new.stats))]
        return name if self.has_place(head, value) else "", value

    def has_place(self, head: str, value: Any) -> bool:
        new = self.new
        if head == "hold":
            move = new.move.get(value["move"])
            return move is not None and value.get("options", "options") in ("options", *move.lists)
        if head == "mod":
            return not value.get("stat") or value["stat"] in new.stat
        if head == "spell":
            return value.get("school") in new.schools
        if head == "size":
            return any(size.id == value for size in (new.groups.sizes if new.groups else ()))
        if head in _SHIELD:
            return bool(new.harm.health and new.harm.health.shields)
        return head != "battle" or new.battle is not None

    def in_range(self, was: str, name: str, value: Any) -> Any:
        limits = fields.range_of(self.new, self.sheet, name)
        if limits is None or not isinstance(value, int) or name in _SHIELD:
            return value
        kept = max(limits[0], min(limits[1], value))
        if kept != value:
            self.losses.append(f"{self.describe(was)} becomes {kept}")
        return kept

    def harm(self) -> dict[str, Any]:
        """The harm taken, in the new model's terms and as far as it has room."""
        old, new, sheet = self.old, self.new, self.sheet
        if sheet.kind == TABLE or (old.harm.health and new.harm.health):
            return {name: sheet.number(name) for name in _HEALTH}
        taken = sheet.number("health_max") - sheet.number("health") if old.harm.health else harm_of(old, sheet)
        if new.harm.health:
            most = new.harm.health.start
            after, kept = {"health_max": most, "health": max(most - taken, 0)}, min(taken, most)
        elif new.harm.boxes and has_boxes(new, sheet):
            if old.harm.boxes and old.harm.boxes.tiers == new.harm.boxes.tiers:
                return {f"injuries.{tier}": count for tier, count in sheet.under("injuries").items()}
            after, kept = {}, 0
            for tier in new.harm.boxes.tiers:
                after[f"injuries.{tier.id}"] = min(tier.boxes, taken - kept)
                kept += after[f"injuries.{tier.id}"]
        else:
            kept = min(taken, (fields.range_of(new, replace(sheet, fields={}), "harm") or (0, taken))[1])
            after = {"harm": kept}
        if old.harm.health and sheet.number("health_max"):
            self.losses.append(f"health {sheet.number('health')} of {sheet.number('health_max')} becomes {kept} harm")
        elif kept != taken:
            self.losses.append(f"harm {taken} becomes {kept}")
        return after

    def describe(self, name: str) -> str:
        value, head = self.sheet.fields[name], name.partition(".")[0]
        label = fields.label_of(self.old, name, lambda key: self.names.get(key, "someone"))
        if isinstance(value, dict):
            return (
                f"{value['amount']} hold from {value['name']}"
                if head == "hold"
                else str(value.get("label") or value.get("name"))
            )
        if name == "playbook":
            return f"the playbook {self.old.playbook[value].name if value in self.old.playbook else value}"
        if value is True:
            return f"the {'condition' if head == 'is' else head} {label}"
        return f"{label} {value}" if isinstance(value, int) else f"{label} (“{str(value)[:80]}”)"
