"""YAML to plain data that remembers its lines, within limits, and back."""

import io
import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from ruamel.yaml import YAML, events
from ruamel.yaml.error import MarkedYAMLError, YAMLError
from ruamel.yaml.reader import ReaderError
from ruamel.yaml.scalarstring import DoubleQuotedScalarString, LiteralScalarString

MOST_DEPTH = 30
MOST_ALIASES = 1_000
MOST_VALUES = 50_000
"""Keys and values, with each alias counted as all that it stands for."""
MOST_CHARACTERS = 1_000_000
"""Of text, counted in the same way."""

_WORDS = {"true": True, "false": False, "null": None, "~": None, "": None}


class YamlFault(Exception):
    def __init__(self, line: int, message: str) -> None:
        super().__init__(message)
        self.line = line
        self.message = message


class YamlMapping(dict[str, Any]):
    def __init__(self) -> None:
        self.lines: dict[str, int] = {}


class YamlList(list[Any]):
    def __init__(self) -> None:
        self.lines: list[int] = []
        self.places: list[int] = []
        """Each item's index as written, which outlasts the removal of others."""


@dataclass
class _Anchored:
    value: Any
    values: int
    characters: int
    depth: int


def read_yaml(text: str) -> tuple[Any, list[YamlFault]]:
    """The data, and the faults that it could be read past. Only true, false, null and whole numbers are not text."""
    reader = _Reader(YAML(typ="safe", pure=True).parse(text))
    try:
        return reader.document(), reader.faults
    except MarkedYAMLError as error:
        mark = error.problem_mark or error.context_mark
        problem = "a tab indents this line; use spaces" if "'\\t'" in str(error.problem) else error.problem
        since = error.context_mark.line + 1 if error.context_mark and error.context_mark.line != mark.line else 0
        raise YamlFault(
            mark.line + 1, f"not valid YAML: {problem}" + (f" (from line {since})" if since else "")
        ) from None
    except ReaderError as error:
        raise YamlFault(text.count("\n", 0, error.position) + 1, "this line has a control character") from None
    except (YAMLError, ValueError, OverflowError, AssertionError) as error:
        # ruamel lets the others through from a bad escape or version directive.
        raise YamlFault(reader.line, f"not valid YAML: {error}") from None


class _Reader:
    def __init__(self, stream: Iterator[Any]) -> None:
        self.stream = stream
        self.anchors: dict[str, _Anchored] = {}
        self.faults: list[YamlFault] = []
        self.line = 1
        self.values = self.characters = self.aliases = self.deepest = 0

    def next(self) -> Any:
        event = next(self.stream)
        self.line = event.start_mark.line + 1
        return event

    def document(self) -> Any:
        self.next()
        if isinstance(self.next(), events.StreamEndEvent):
            return None
        data = self.value(self.next(), 0)
        self.next()
        if not isinstance(self.next(), events.StreamEndEvent):
            raise YamlFault(self.line, "a second document starts here; a file holds one pack")
        return data

    def count(self, values: int, characters: int, depth: int) -> None:
        self.values += values
        self.characters += characters
        self.deepest = max(self.deepest, depth)
        if depth > MOST_DEPTH:
            raise YamlFault(self.line, f"nested more than {MOST_DEPTH} deep")
        if self.values > MOST_VALUES or self.characters > MOST_CHARACTERS:
            limit = f"{MOST_VALUES:,} values or {MOST_CHARACTERS:,} characters"
            raise YamlFault(self.line, f"more than {limit}, with each alias counted in full")

    def value(self, event: Any, depth: int) -> Any:
        if isinstance(event, events.AliasEvent):
            return self.alias(event.anchor, depth)
        if event.tag not in (None, "!", "tag:yaml.org,2002:str"):
            raise YamlFault(self.line, "a pack has no tags; put text that starts with ! in quotes")
        values, characters, deepest, self.deepest = self.values, self.characters, self.deepest, depth
        self.count(1, len(getattr(event, "value", "")), depth)
        if isinstance(event, events.ScalarEvent):
            value = _scalar(event)
        else:
            value = self.row(depth) if isinstance(event, events.SequenceStartEvent) else self.table(depth)
        if event.anchor:
            size = (self.values - values, self.characters - characters, self.deepest - depth)
            self.anchors[event.anchor] = _Anchored(value, *size)
        self.deepest = max(self.deepest, deepest)
        return value

    def alias(self, name: str, depth: int) -> Any:
        self.aliases += 1
        if self.aliases > MOST_ALIASES:
            raise YamlFault(self.line, f"more than {MOST_ALIASES:,} aliases")
        if name not in self.anchors:
            raise YamlFault(self.line, f"the alias *{name} names no finished anchor above it")
        anchored = self.anchors[name]
        self.count(anchored.values, anchored.characters, depth + anchored.depth)
        return anchored.value

    def row(self, depth: int) -> YamlList:
        row = YamlList()
        while not isinstance(event := self.next(), events.SequenceEndEvent):
            row.lines.append(self.line)
            row.places.append(len(row))
            row.append(self.value(event, depth + 1))
        return row

    def table(self, depth: int) -> YamlMapping:
        table, written = YamlMapping(), set()
        while not isinstance(event := self.next(), events.MappingEndEvent):
            line = self.line
            if not isinstance(event, events.ScalarEvent):
                raise YamlFault(line, "a key must be a plain word")
            self.value(event, depth + 1)
            key, value = event.value, self.value(self.next(), depth + 1)
            if key == "<<" and not event.style:
                _merge(table, value, line)
            elif key in written:
                self.faults.append(YamlFault(line, f"“{key}” is given twice"))
            else:
                written.add(key)
                table.pop(key, None)
                if value is not None:
                    table[key] = value
                table.lines[key] = line
        return table


def _merge(table: YamlMapping, sources: Any, line: int) -> None:
    for source in sources if isinstance(sources, YamlList) else [sources]:
        if not isinstance(source, YamlMapping):
            raise YamlFault(line, "<< takes the alias of a mapping")
        for key in source:
            if key not in table.lines:
                table[key], table.lines[key] = source[key], source.lines[key]


def _scalar(event: Any) -> Any:
    text = event.value
    if event.style or event.tag:
        return text
    if re.fullmatch(r"[-+]?[0-9]{1,18}", text):
        return int(text)
    return _WORDS.get(text.lower(), text) if text in (text.lower(), text.title(), text.upper()) else text


def write_yaml(data: Any) -> str:
    yaml = YAML()
    yaml.width = 100_000  # ruamel's folding of long quoted text can change its spaces.
    yaml.indent(mapping=2, sequence=4, offset=2)
    out = io.StringIO()
    yaml.dump(_styled(data), out)
    # Text with a no-break space is in double quotes, where the escape keeps it from being read as a plain one.
    return out.getvalue().replace("\xa0", "\\_")


def _styled(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _styled(value[key]) for key in sorted(value, key=lambda key: key != "do")}
    if isinstance(value, list):
        return [_styled(item) for item in value]
    if isinstance(value, str) and not value.isprintable():
        tidy = value == value.strip() and value.replace("\n", "").isprintable() and " \n" not in value
        return LiteralScalarString(value) if tidy else DoubleQuotedScalarString(value)
    return value
