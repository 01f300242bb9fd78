"""Plain data to a pack, or to every problem with it in plain words."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from rulebook.errors import Refusal
from rulebook.format.checks import Path, faults_in
from rulebook.format.pack import Pack
from rulebook.format.yaml_text import MOST_DEPTH, MOST_VALUES, YamlList, YamlMapping

MOST_RULES = 500_000
"""Characters of a pack as it is stored."""
MOST_SHOWN = 200

_MESSAGES = {
    "missing": "this is required",
    "extra_forbidden": "there is no such key here",
    "string_type": "this should be text; put it in quotes",
    "string_too_short": "this can't be empty",
    "string_too_long": "this is over {max_length:,} characters",
    "int_type": "this should be a whole number",
    "int_parsing": "this should be a whole number",
    "bool_type": "this should be true or false",
    "bool_parsing": "this should be true or false",
    "list_type": "this should be a list",
    "dict_type": "this should be keys with values",
    "model_type": "this should be keys with values",
    "model_attributes_type": "this should be keys with values",
    "literal_error": "this should be {expected}",
    "greater_than_equal": "this should be at least {ge:,}",
    "less_than_equal": "this should be at most {le:,}",
    "too_short": "give at least {min_length}",
    "too_long": "give at most {max_length:,}",
    "union_tag_not_found": "an effect needs “do”, which says its kind",
    "union_tag_invalid": "there is no effect “{tag}”; there are {expected_tags}",
    "value_error": "{error}",
}


@dataclass(frozen=True)
class Problem:
    path: Path
    message: str
    line: int = 0

    def __str__(self) -> str:
        place = ".".join(map(str, self.path))
        return f"{place}: {self.message}" if place else self.message


class PackError(Refusal):
    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = sorted(dict.fromkeys(problems), key=lambda problem: problem.line)
        lines = [f"line {p.line}: {p}" if p.line else str(p) for p in self.problems[:MOST_SHOWN]]
        super().__init__("\n".join(lines))


def checked(data: Any) -> Pack:
    """Raise PackError unless the data is a pack that can be played."""
    pack = shaped(data)
    if problems := [Problem(fault.path, fault.message, line_of(data, fault.path)) for fault in faults_in(pack)]:
        raise PackError(problems)
    return pack


def shaped(data: Any) -> Pack:
    """Raise PackError unless the data has the shape of a pack. Its names may still lead nowhere."""
    _check_size(data)
    try:
        pack = Pack.model_validate(data)
    except ValidationError as error:
        raise PackError(problems_in(error, data)) from None
    if len(pack.model_dump_json(exclude_unset=True)) > MOST_RULES:
        raise PackError([Problem((), f"the rules come to more than {MOST_RULES:,} characters", line_of(data, ()))])
    return pack


def _check_size(data: Any) -> None:
    """The limits of a pack file hold for a pack made in forms, so that whatever is downloaded can be uploaded."""
    level, values = [data], 1
    for _ in range(MOST_DEPTH + 1):
        values += sum(len(item) * (1 + isinstance(item, dict)) for item in level if isinstance(item, dict | list))
        inside = (item.values() if isinstance(item, dict) else item for item in level if isinstance(item, dict | list))
        level = [item for items in inside for item in items]
    if level or values > MOST_VALUES:
        raise PackError([Problem((), f"a pack is at most {MOST_DEPTH} deep, with at most {MOST_VALUES:,} values")])


def problems_in(error: ValidationError, data: Any) -> list[Problem]:
    """One problem a place. Pydantic gives one for each member of a union."""
    messages: dict[Path, list[str]] = {}
    for detail in error.errors(include_url=False, include_input=False):
        said = messages.setdefault(_path(detail, data), [])
        if (message := _message(detail)) not in said:
            said.append(message)
    return [Problem(path, _either(said), line_of(data, path)) for path, said in messages.items()]


def _either(messages: list[str]) -> str:
    return ", or ".join([messages[0], *(message.removeprefix("this should be ") for message in messages[1:])])


def _message(detail: ErrorDetails) -> str:
    context = detail.get("ctx", {})
    if detail["type"] == "string_pattern_mismatch":
        if "A-Z" not in context["pattern"]:
            return "this has a NUL character"
        joiner = "_ and start with a letter" if context["pattern"].endswith("*$") else "- and _"
        return f"an id should have only small letters, digits, {joiner}"
    return _MESSAGES[detail["type"]].format(**context) if detail["type"] in _MESSAGES else detail["msg"]


def _path(detail: ErrorDetails, data: Any) -> Path:
    """The error's place, without the names of union members that pydantic mixes in."""
    path: list[str | int] = []
    tagged = False
    for step in detail["loc"]:
        if isinstance(data, dict) and not tagged and data.get("do") == step:
            tagged = True
        elif _has(data, step):
            path.append(step)
            data, tagged = data[step], False
    return (*path, detail["loc"][-1]) if detail["type"] == "missing" else tuple(path)


def _has(data: Any, step: str | int) -> bool:
    if isinstance(data, list):
        return isinstance(step, int) and step < len(data)
    return isinstance(data, dict) and step in data


def line_of(data: Any, path: Path) -> int:
    """The line of the deepest part of the path that is in the file, or 0 for data that came from none."""
    line = min(data.lines.values(), default=1) if isinstance(data, YamlMapping) else 0
    for step in path:
        if not (isinstance(data, YamlMapping | YamlList) and _has(data, step)):
            break
        line, data = data.lines[step], data[step]  # type: ignore[index]
    return line


def problems_behind(data: YamlMapping, problems: list[Problem]) -> list[Problem]:
    """The faults in what is left once the misshapen parts are cut out of `data`, so that one run reports all."""
    cut: set[str] = set()
    spoiled: set[Path] = set()
    for _ in range(10):
        done: set[tuple[int, object]] = set()
        for problem in sorted(problems, key=lambda p: [(isinstance(s, int), s) for s in p.path], reverse=True):
            if "no such key" not in problem.message and "bands" in problem.path:
                spoiled.add(problem.path[: problem.path.index("bands") + 1])
            _cut_out(data, problem, cut, done)
        try:
            pack = Pack.model_validate(data)
        except ValidationError as error:
            problems = problems_in(error, data)
            continue
        return [
            Problem(_as_written(data, fault.path), fault.message, line_of(data, fault.path))
            for fault in faults_in(pack)
            if not any(f"“{name}”" in fault.message for name in cut)
            and not any(fault.path[: len(path)] == path for path in spoiled)
        ]
    return []


def _as_written(data: Any, path: Path) -> Path:
    if not path or not _has(data, path[0]):
        return path
    step = data.places[int(path[0])] if isinstance(data, YamlList) else path[0]
    return (step, *_as_written(data[path[0]], path[1:]))


def _cut_out(data: Any, problem: Problem, cut: set[str], done: set[tuple[int, object]]) -> None:
    path = problem.path
    missing = problem.message == _MESSAGES["missing"]
    stand_in = missing and (path[-1] in ("name", "text", "label", "title") or path == ("id",))
    if missing and not stand_in:
        path = path[:-1]
    for step in path[:-1]:
        if not _has(data, step):
            return
        data = data[step]
    # An alias puts one part in two places, and it must be cut only once.
    if not path or (id(data), path[-1]) in done:
        return
    done.add((id(data), path[-1]))
    if stand_in:
        data[path[-1]], data.lines[path[-1]] = "unnamed", problem.line
    elif _has(data, path[-1]):
        gone = data.pop(path[-1])
        data.lines.pop(path[-1])
        if isinstance(data, YamlList):
            data.places.pop(int(path[-1]))
        items = gone if isinstance(gone, list) else [gone]
        cut.update(str(item.get("id")) for item in items if isinstance(item, dict))
        cut.add(str(gone if path[-1] == "id" else path[-1]))
