"""A form for any part of a pack, made from its schema."""

from collections.abc import Iterator
from typing import Any

from django import forms

from pages.pack_editor import json_schema, labels
from pages.pack_editor.draft_paths import Data, Spot
from pages.pack_editor.fields import Lines, Numbers, Wordings, Words, Written
from pages.pack_editor.json_schema import Schema
from rulebook.format.checks import RESERVED, known_names
from rulebook.format.ids import new_id, new_word
from rulebook.format.pack import Pack
from rulebook.format.validation import PackError

# What a new part needs inside it before it is shaped like one.
_SEEDS: dict[str, Data] = {
    "Boxes": {"tiers": [{"id": "wounds", "name": "Wounds", "boxes": 3}]},
    "Groups": {"sizes": [{"id": "single", "name": "One person"}]},
    "GearChoice": {"options": []},
    "GainGear": {"gear": {"name": "Something useful"}},
}


class PartForm(forms.Form):
    def __init__(self, spot: Spot, pack: Pack, data: Any = None) -> None:
        super().__init__(data)
        self.spot, self.pack = spot, pack
        self.defaults: Data = {}
        for name, declared in spot.schema["properties"].items():
            schema = json_schema.plain(declared)
            if "const" in schema or json_schema.shape_of(schema) != "field" or (name == "id" and not spot.parent):
                continue
            self.defaults[name] = schema.get("default")
            self.initial[name] = (spot.value or {}).get(name, schema.get("default"))
            field = self.fields[name] = self.field_for(name, schema)
            field.label = labels.label(spot.model, name)
            field.required = name in spot.schema.get("required", ()) and name != "id"
            one_a_line = "One a line." if isinstance(field, Lines) else ""
            field.help_text = f"{labels.help_for(spot.model, name, schema)} {one_a_line}".strip()

    def field_for(self, name: str, schema: Schema) -> forms.Field:
        kind, held = schema.get("type"), json_schema.inside(schema)
        choices = self.choices_for(name, held if kind == "array" else schema)
        if kind == "boolean":
            return forms.BooleanField()
        if kind == "integer":
            return forms.IntegerField(min_value=schema.get("minimum"), max_value=schema.get("maximum"))
        if mapping := next((s for s in (schema, held, *schema.get("anyOf", ())) if s.get("type") == "object"), None):
            if json_schema.inside(mapping).get("type") == "string":
                return Wordings()
            keys = choices or {key: key for key in mapping.get("propertyNames", {}).get("enum", ())}
            return Numbers(keys, many=kind == "array")
        if choices is None:
            if kind == "string":
                return Words(rows=3 if schema.get("maxLength", 0) > 200 and name not in ("label", "kind") else 0)
            return Lines() if kind == "array" else Written()
        current = self.initial[name] if kind == "array" else [self.initial[name]]
        choices |= {value: f"{value} (missing)" for value in current or () if value and value not in choices}
        if kind == "array":
            return forms.MultipleChoiceField(choices=list(choices.items()), widget=forms.CheckboxSelectMultiple)
        return forms.ChoiceField(choices=[*([] if schema.get("default") else [("", "—")]), *choices.items()])

    def choices_for(self, name: str, schema: Schema) -> dict[str, str] | None:
        pack = self.pack
        if "enum" in schema:
            return {value: labels.choice(value) for value in schema["enum"]}
        what = "stat" if name == "stat_lines" else json_schema.pointer(self.spot.model, name)
        if not what:
            return None
        parts: list[Any] = [*pack.stats, *pack.tracks]
        if what not in ("stat", "stat to roll", "track", "number on a sheet"):
            others: dict[str, list[Any]] = {"tie": pack.ties, "condition": pack.conditions, "playbook": pack.playbooks}
            parts = others.get(what, pack.moves if what.startswith("move") else [])
        if self.spot.model == "Playbook" and what.startswith("move"):
            parts = sorted(parts, key=lambda move: move.basic or move.by == "server")
        known = known_names(pack)[what]
        named = {part.id: part.name for part in parts if part.id in known}
        return named | {key: labels.choice(key) for key in sorted(known) if key not in named}

    def _is_rare(self, name: str) -> bool:
        unset = name == "id" or name not in (self.spot.value or {})
        return name in labels.RARE and unset and not self.fields[name].required and name not in self.errors

    def usual(self) -> Iterator[forms.BoundField]:
        return (self[name] for name in self.fields if not self._is_rare(name))

    def rare(self) -> list[forms.BoundField]:
        return [self[name] for name in self.fields if self._is_rare(name)]

    def part(self) -> Data:
        """The part as it now is. A field that wasn't touched stays as it was written."""
        spot = self.spot
        part = dict(spot.value or _SEEDS.get(spot.model, {}))
        if "do" in spot.schema["properties"]:
            part["do"] = spot.schema["properties"]["do"]["const"]
        for name in self.changed_data:
            value, default = self.cleaned_data[name], self.defaults[name]
            if value is None or value == "" or (value == default and type(value) is type(default)):
                part.pop(name, None)
            else:
                part[name] = value
        if "id" in spot.schema.get("required", ()) and "id" not in part:
            part = {"id": self.id_for(part)} | part
        return part

    def id_for(self, part: Data) -> str:
        spot, name = self.spot, part.get("name") or part.get("label") or ""
        taken = {item.get("id") for item in spot.parent.value or () if item is not spot.value} if spot.parent else set()
        if not spot.schema["properties"]["id"]["pattern"].endswith("*$"):
            return new_id(name, taken, spot.model.lower())
        on_sheets = {*RESERVED, *self.pack.stat, *self.pack.track, *self.pack.tie}
        return new_word(name, taken | on_sheets, spot.model.lower())

    def show(self, error: PackError) -> None:
        depth = len(self.spot.path)
        for problem in error.problems:
            name = problem.path[depth] if len(problem.path) > depth else None
            message = f"{problem.message[:1].upper()}{problem.message[1:]}."
            self.add_error(str(name) if name in self.fields else None, message)
