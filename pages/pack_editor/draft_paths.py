"""A place in a draft's data, named by a path such as moves/3/results/strong."""

import hashlib
import json
from dataclasses import dataclass
from typing import Any

from django.http import Http404

from pages.common import number_in
from pages.pack_editor import json_schema, labels
from pages.pack_editor.json_schema import Schema
from rulebook.format.checks import Path

Data = dict[str, Any]
NEW = "new"
HARM_MODELS = ("clock", "boxes", "health")


@dataclass
class Spot:
    """`value` is None where the draft has nothing yet."""

    schema: Schema
    value: Any
    path: Path = ()
    parent: "Spot | None" = None

    @property
    def shape(self) -> json_schema.Shape:
        return json_schema.shape_of(self.schema)

    @property
    def model(self) -> str:
        return str(self.schema.get("title", ""))

    @property
    def where(self) -> str:
        return "/".join(map(str, self.path))

    @property
    def is_new(self) -> bool:
        return self.value is None and self.is_optional

    @property
    def is_optional(self) -> bool:
        """Whether a pack can be without it. A harm model's clock can; the harm model only has defaults."""
        if self.parent is None or self.parent.shape != "part":
            return self.parent is not None
        declared = self.parent.schema["properties"][self.path[-1]]
        return {"type": "null"} in declared.get("anyOf", ())

    @property
    def fingerprint(self) -> str:
        """Sent with a form, to notice that the data moved under it. For a new item it is that of the list."""
        value = self.parent.value if self.parent and self.is_new and self.parent.shape == "list" else self.value
        return hashlib.sha256(json.dumps(value).encode()).hexdigest()[:16]

    @property
    def trail(self) -> list["Spot"]:
        return [*self.parent.trail, self.parent] if self.parent else []

    @property
    def label(self) -> str:
        """What the place is called, whatever it holds."""
        if self.parent is None:
            return "Name and general rules"
        if self.parent.shape == "part":
            return labels.label(self.parent.model, str(self.path[-1]))
        if self.parent.shape == "keyed":
            return band_names(self).get(str(self.path[-1])) or labels.choice(str(self.path[-1]))
        return labels.noun(self.schema).capitalize()

    @property
    def title(self) -> str:
        if self.parent and self.parent.shape == "list":
            return labels.title(self.schema, self.value) if self.value else f"New {labels.noun(self.schema)}"
        return self.label

    @property
    def summary(self) -> str:
        return labels.summary(self.schema, self.value)

    def child(self, step: str, kind: str = "") -> "Spot":
        key: str | int = step
        if self.shape == "part":
            declared = self.schema.get("properties", {}).get(step)
            if declared is None:
                raise Http404
            schema = json_schema.plain(declared)
            value = (self.value or {}).get(step)
            if value is None and json_schema.shape_of(schema) == "list":
                value = [{k: v for k, v in item.items() if v is not None} for item in schema.get("default", ())]
        elif self.shape == "list":
            items = self.value or []
            index = len(items) if step == NEW else number_in(step)
            if index is None or (step != NEW and index >= len(items)):
                raise Http404
            key, schema, value = index, json_schema.inside(self.schema), None if step == NEW else items[index]
        elif self.shape == "keyed" and step in (self.value or {}):
            schema, value = json_schema.inside(self.schema), self.value[step]
        else:
            raise Http404
        kinds = json_schema.kinds_of(schema)
        return Spot(
            kinds.get(value["do"] if value else kind, schema) if kinds else schema, value, (*self.path, key), self
        )

    def children(self) -> list["Spot"]:
        """What is inside that has a page of its own."""
        if self.shape == "part":
            every = [self.child(name) for name in self.schema.get("properties", ())]
            return [spot for spot in every if spot.shape != "field"]
        return [
            self.child(str(key)) for key in (range(len(self.value or ())) if self.shape == "list" else self.value or ())
        ]

    def replaced(self, value: Any) -> Data:
        """The whole pack's data with this here, or with nothing here for None."""
        if self.parent is None:
            return dict(value)
        key, outer = self.path[-1], self.parent.value
        if isinstance(key, int):
            return self.parent.replaced(
                [*(outer or [])[:key], *([] if value is None else [value]), *(outer or [])[key + 1 :]]
            )
        rivals = HARM_MODELS if self.parent.model == "Harm" and key in HARM_MODELS and value is not None else ()
        outer = {name: held for name, held in (outer or {}).items() if name == key or name not in rivals}
        return self.parent.replaced(
            {name: held for name, held in (outer | {key: value}).items() if name != key or held is not None}
        )


def top(data: Data) -> Spot:
    return Spot(json_schema.root(), data)


def find(data: Data, where: str, kind: str = "") -> Spot:
    spot = top(data)
    for step in filter(None, where.split("/")):
        if spot.is_new:
            raise Http404
        spot = spot.child(step, kind)
    if spot.shape == "field":
        raise Http404
    return spot


def nearest(data: Data, path: Path) -> Spot:
    """The deepest place on a fault's path that has a page."""
    spot = top(data)
    for step in path:
        try:
            inner = spot.child(str(step))
        except Http404:
            break
        if inner.shape == "field":
            break
        spot = inner
    return spot


def band_names(spot: Spot) -> dict[str, str]:
    """For a move's results, or one of them: the names of the bands that it has."""
    if "results" not in spot.path[:3] or len(spot.trail) < 3:
        return {}
    bands = spot.trail[2].value.get("bands") or spot.trail[0].child("bands").value
    return {band["id"]: band["name"] for band in bands}
