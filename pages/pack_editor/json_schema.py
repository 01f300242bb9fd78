"""The pack's JSON Schema, read as what a form needs to know."""

from collections.abc import Iterator
from functools import cache
from typing import Any, Literal

from pydantic import BaseModel

from rulebook.format.base import Part
from rulebook.format.checks import POINTERS
from rulebook.format.pack_files import pack_schema

Schema = dict[str, Any]
# A "part" is a model. A "list" holds parts in order, and "keyed" holds parts or lists by name. Each has a page.
# A "field" is anything that one form field can hold.
Shape = Literal["part", "list", "keyed", "field"]


@cache
def root() -> Schema:
    return pack_schema() | {"title": "Pack"}


def plain(schema: Schema) -> Schema:
    """With a reference followed, and "or null" taken off. A part's `title` is then the name of its model."""
    choices = [choice for choice in schema.get("anyOf", ()) if choice.get("type") != "null"]
    if len(choices) == 1:
        schema = {key: value for key, value in schema.items() if key != "anyOf"} | choices[0]
    if "$ref" in schema:
        target: Schema = root()["$defs"][schema["$ref"].rpartition("/")[2]]
        return target | {key: value for key, value in schema.items() if key in ("description", "default")}
    return schema


def inside(schema: Schema) -> Schema:
    """The schema of what a list or a mapping holds, or {}."""
    patterns = list(schema.get("patternProperties", {}).values())
    if schema.get("items"):
        held = schema["items"]
    elif patterns:
        held = patterns[0]
    else:
        held = schema.get("additionalProperties")
    # "additionalProperties" may also be true or false.
    if isinstance(held, dict):
        return plain(held)
    return {}


def shape_of(schema: Schema) -> Shape:
    if "properties" in schema or "discriminator" in schema:
        return "part"
    held = inside(schema)
    if not held or shape_of(held) == "field":
        return "field"
    return "list" if schema["type"] == "array" else "keyed"


def kinds_of(schema: Schema) -> dict[str, Schema]:
    """The effects that may stand here, by their `do`."""
    mapping = schema.get("discriminator", {}).get("mapping", {})
    return {kind: plain({"$ref": reference}) for kind, reference in mapping.items()}


@cache
def pointer(model: str, field: str) -> str:
    """The kind of thing that the field names, such as "stat", as `known_names` calls it. "" if it names none."""
    for base, name, points_to in POINTERS:
        if name == field and model in _family(base):
            return points_to
    return ""


def _family(base: type[BaseModel]) -> Iterator[str]:
    yield base.__name__
    for child in base.__subclasses__():
        if issubclass(child, Part):
            yield from _family(child)
