"""Moves and playbooks from the item files of Foundry VTT's PbtA system."""

import json
import re
from collections.abc import Iterator
from typing import Any

from rulebook.errors import Refusal
from rulebook.importers import lines as source_lines
from rulebook.importers.bands import opens_with_result
from rulebook.importers.counts import picks_in
from rulebook.importers.drafts import ASK, DraftMove, DraftPlaybook, Passage, Reading
from rulebook.importers.file_text import tidy
from rulebook.importers.markup import html_to_text
from rulebook.importers.moves import TOO_LONG, read_move, too_long
from rulebook.importers.stats import COMMON
from rulebook.importers.titles import mark_bare_options
from rulebook.names import fold

MOST_ITEMS = 10_000
# The start of the next JSON value, such as "{".
_NOT_SPACE = re.compile(r"\S")
_RESULTS = {"critical": "On a 12+", "success": "On a 10+", "partial": "On a 7-9", "failure": "On a miss"}
# "2d6+@stats.hard.value+1", "2d6-@attributes.debt", "2d6+1". `field` is set if it reads no stat.
_FORMULA = re.compile(
    r"(?:2d6)?(?:[+-]?@(?:stats|abilities|(?P<field>attr\w*))\.(?P<name>\w+)(?:\.(?:value|mod))?)?(?P<flat>[+-]\d)?"
)
# Where a description starts on its results: "…roll+Hard. On a 10+", "✴ On a hit".
_FIRST_RESULT = re.compile(r"(?:(?<=[.\n]) ?|✴ ?)On an? (?:10\+|7\+|hit)")
# "2", "-1"
_SMALL_NUMBER = re.compile(r"[+-]?\d{1,2}")
_LONGEST_TEXT = 20_000
Item = dict[str, Any]


def read_foundry(text: str, file: str, reading: Reading) -> Iterator[None]:
    """Add each item to the reading, and pause after it so that the caller can count."""
    for item in _items(text, file):
        inner = _list(_table(item).get("items"))
        if inner:
            reading.leave_out(_line(item.get("name")) or file, "Only the items inside it were read.", file)
        for each in inner or [item]:
            _read_item(each, file, reading)
            yield


def _items(text: str, file: str) -> list[Any]:
    """One item, a list of them, or one a line. In the last, a later line replaces an earlier one of the same id."""
    decoder = json.JSONDecoder(strict=False)
    items: dict[object, Any] = {}
    place = 0
    while next_value := _NOT_SPACE.search(text, place):
        try:
            value, place = decoder.raw_decode(text, next_value.start())
        except json.JSONDecodeError as error:
            raise Refusal(f"{file}, line {error.lineno}: this is not valid JSON ({error.msg}).") from None
        except (RecursionError, ValueError):
            raise Refusal(f"{file} is nested too deeply, or has a number too long, to be a Foundry file.") from None
        if not isinstance(value, list):
            value = [value]
        for item in value:
            key = _table(item).get("_id")
            if not isinstance(key, str):
                key = len(items)
            items[key] = item
            if len(items) > MOST_ITEMS:
                raise Refusal(f"{file} holds over {MOST_ITEMS:,} items. Bring fewer at a time.")
    return [item for item in items.values() if not _table(item).get("$$deleted")]


def _read_item(item: Any, file: str, reading: Reading) -> None:
    item = _table(item)
    name = _line(item.get("name"))
    kind = _line(item.get("type"))
    system = _table(item.get("system") or item.get("data"))
    if fold(kind) in ("move", "npcmove"):
        _read_move(name, fold(kind), system, file, reading)
    elif name and fold(kind) in ("playbook", "class"):
        _read_playbook(name, system, file, reading)
    else:
        what = f"A Foundry “{kind}”" if kind else "An entry"
        reading.leave_out(name or file, f"{what} that is not a move or a playbook.", file)


def _read_move(name: str, kind: str, system: Item, file: str, reading: Reading) -> None:
    results = _table(system.get("moveResults"))
    labels = _result_labels(results)
    text = _move_text(name, system, _result_texts(results, labels), file, reading)
    lines = source_lines.split(text[:_LONGEST_TEXT], wrapped=False)
    if len(text) > _LONGEST_TEXT or too_long(lines):
        reading.leave_out(name or file, TOO_LONG, file)
        return

    roll = _line(system.get("rollType")).lower()
    # read_move would take a stat or ornaments off the name, so it is given a stand-in.
    move = read_move(
        name="move" if name else "",
        lines=mark_bare_options(lines),
        source=Passage(f"{name}\n{text}", file),
        known=COMMON | {roll},
        rolled=bool(roll),
        stat_given=bool(roll),
    )
    move.name = name or move.name
    _take_roll(move, roll, system)
    playbook = _line(system.get("playbook") or system.get("class"))
    if not playbook.isdigit():
        move.playbook = playbook
    if kind == "npcmove":
        move.doubt("In Foundry this is a move for NPCs.")
    if needs := _line(system.get("requiresMove")):
        move.notes = f"Requires: {needs}\n{move.notes}".strip()
    for key in sorted(results.keys() - labels.keys()):
        if words := _words(_table(results[key]).get("value")):
            reading.leave_out(f"{name}\n{words}", f"A result called “{_line(key)}”, whose totals aren't given.", file)
    reading.moves.append(move)


def _result_labels(results: Item) -> dict[str, str]:
    """The words that open each result: the usual four, and any other whose own label gives its totals."""
    labels = dict(_RESULTS)
    for key, result in results.items():
        label = _line(_table(result).get("label"))
        if key not in _RESULTS and opens_with_result(f"{label}:"):
            labels[key] = label.rstrip(".:…")
    return labels


def _result_texts(results: Item, labels: dict[str, str]) -> list[str]:
    texts = []
    for key, label in labels.items():
        result = results.get(key)
        if words := _words(_table(result).get("value") or result):
            texts.append(_result(label, words))
    return texts


def _move_text(name: str, system: Item, results: list[str], file: str, reading: Reading) -> str:
    """The move as a rulebook would print it: description, results, choices."""
    description = _words(system.get("description"))
    if results:
        description, repeated = _without_results(description)
        if repeated:
            reading.leave_out(f"{name}\n{repeated}", "Its description repeats the results, which were read once.", file)
    parts = [description, *results]
    if choices := _words(system.get("choices")):
        # Results often repeat the list of choices, in their own words.
        if any("\n• " in result for result in results):
            reading.leave_out(f"{name}\n{choices}", "A separate list of choices. Its results have their own.", file)
        else:
            parts.append(choices)
    return _join_lines(parts)


def _result(label: str, words: str) -> str:
    if opens_with_result(words):
        return words
    if words.startswith("• "):
        return f"{label}:\n{words}"
    return f"{label}: {words}"


def _without_results(description: str) -> tuple[str, str]:
    """The description less the results that it spells out, though with their lists; and what was cut off."""
    first_result = _FIRST_RESULT.search(description)
    if not first_result:
        return description, ""
    opening = description[: first_result.start()]
    results = description[first_result.start() :]
    listed = [line for line in results.split("\n") if line.startswith("• ")]
    return "\n".join([opening.strip(), *listed]), results.strip()


def _take_roll(move: DraftMove, roll: str, system: Item) -> None:
    """Foundry's own fields outrank what the words suggest."""
    if not roll:
        if move.rolled:
            move.doubt("Foundry doesn't roll this move, but its text calls for a roll, so it is rolled here.")
        return
    move.subtracts = False
    if roll != ASK:
        move.stats = []
    if roll == "formula":
        _take_formula(move, _line(system.get("rollFormula")).replace(" ", ""))
    elif roll == "prompt":
        move.stat = ASK
        move.number = move.number or "Modifier"
    elif roll == "bond":
        move.stat = roll
        move.number = move.number or "Bond"
    else:
        move.stat = roll
        move.number = ""
    move.modifier = _number(system.get("rollMod")) or move.modifier


def _take_formula(move: DraftMove, formula: str) -> None:
    match = _FORMULA.fullmatch(formula or "2d6")
    if not match:
        move.stat = move.number = ""
        move.modifier = 0
        move.doubt(f"Its formula, {formula}, was left out. It rolls 2d6 and adds nothing.")
        return
    move.stat = (match["name"] or "").lower()
    move.number = move.stat if match["field"] else ""
    move.modifier = int(match["flat"] or 0)
    move.subtracts = formula.startswith("2d6-@")


def _read_playbook(name: str, system: Item, file: str, reading: Reading) -> None:
    text = _join_lines([_words(system.get("description")), _words(system.get("statsDetail"))])
    book = DraftPlaybook(name, text)
    for key, stat in _table(system.get("stats")).items():
        stat_name = _line(key)
        label = _line(_table(stat).get("label")) or stat_name.title()
        reading.sheet.stats.setdefault(stat_name.lower(), label)
        book.stats[stat_name.lower()] = _number(_table(stat).get("value"))
    for group in _rows(system.get("choiceSets")):
        _take_choices(book, group)
    for key, attribute in _table(system.get("attributes")).items():
        label = _line(_table(attribute).get("label")) or _line(key)
        options = _options(_table(attribute))
        if options and re.search("advance|improve", f"{key} {label}", re.I):
            book.improvements += options
        else:
            words = [_words(_table(choice).get("value")) for choice in _list(_table(attribute).get("choices"))]
            reason = "A field of the playbook's sheet that a pack has no place for."
            reading.leave_out(_join_lines([f"{name}: {label}", *words, *options]), reason, file)
    reading.playbooks.append(book)


def _take_choices(book: DraftPlaybook, group: Item) -> None:
    """Sort one group of a playbook's moves into those that it starts with and those that it offers."""
    picks = picks_in(_words(group.get("desc")))
    count = picks[0].number if picks else 0
    if not count and group.get("type") == "single":
        count = 1
    comes_later = _number(group.get("advancement")) or _number(group.get("grantOn"))
    if count > 0 and not comes_later:
        book.choose += count

    choices = _rows(group.get("choices"))
    # Where some are marked as granted, the others are there to pick from.
    has_picks = count > 0 or any(choice.get("granted") for choice in choices)
    for choice in choices:
        name = _line(choice.get("name")) or _line(choice.get("uuid"))
        if not name:
            continue
        to_pick = has_picks and not choice.get("granted")
        if to_pick or comes_later or _number(choice.get("advancement")):
            book.offered.append(name)
        else:
            book.granted.append(name)


def _options(attribute: Item) -> list[str]:
    labels = []
    for group in [attribute, *_list(attribute.get("choices"))]:
        for option in _table(_table(group).get("options")).values():
            label = _line(_table(option).get("label"))
            if label and label != "[Text]":
                labels.append(label)
    return labels


def _join_lines(parts: list[str]) -> str:
    return "\n".join(filter(None, parts))


# Any value in a file may be of the wrong type. Each of these reads such a value as empty.


def _table(value: Any) -> Item:
    return value if isinstance(value, dict) else {}


def _rows(value: Any) -> list[Item]:
    """Foundry has stored its lists both as arrays and as objects with numbered keys."""
    return [_table(row) for row in _list(value) or _table(value).values()]


def _list(value: Any) -> list[Any]:
    return value if isinstance(value, list) else []


def _words(value: Any) -> str:
    return tidy(html_to_text(value)) if isinstance(value, str) else ""


def _line(value: Any) -> str:
    return " ".join(tidy(value).split()) if isinstance(value, str) else ""


def _number(value: Any) -> int:
    return int(str(value)) if _SMALL_NUMBER.fullmatch(str(value)) else 0
