"""The pack's JSON Schema, read as what a form needs to know."""

from collections.abc import Iterator
from functools import cache
from typing import Any, Literal

from pydantic import BaseModel

from rulebook.format.base import Part
from rulebook.format.checks import POINTERS
from rulebook.format.pack_files import pack_schema

Schema = dict[str, Any]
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
    """What a list or a mapping holds."""
    patterns = list(schema.get("patternProperties", {}).values())
    held = schema.get("items") or (patterns[0] if patterns else schema.get("additionalProperties"))
    return plain(held) if isinstance(held, dict) else {}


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
    """What the field names, as `known_names` calls it, or ""."""
    return next((what for base, name, what in POINTERS if name == field and model in _family(base)), "")


def _family(base: type[BaseModel]) -> Iterator[str]:
    yield base.__name__
    for child in base.__subclasses__():
        if issubclass(child, Part):
            yield from _family(child)
