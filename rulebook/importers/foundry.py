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
_RESULTS = {"critical": "On a 12+", "success": "On a 10+", "partial": "On a 7-9", "failure": "On a miss"}
_FORMULA = re.compile(
    r"(?:2d6)?(?:[+-]?@(?:stats|abilities|(?P<field>attr\w*))\.(?P<name>\w+)(?:\.(?:value|mod))?)?(?P<flat>[+-]\d)?"
)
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
    gap = re.compile(r"\s*")
    items: dict[object, Any] = {}
    place = 0
    while (found := gap.match(text, place)) and found.end() < len(text):
        try:
            value, place = decoder.raw_decode(text, found.end())
        except json.JSONDecodeError as error:
            raise Refusal(f"{file}, line {error.lineno}: this is not valid JSON ({error.msg}).") from None
        except (RecursionError, ValueError):
            raise Refusal(f"{file} is nested too deeply, or has a number too long, to be a Foundry file.") from None
        for item in value if isinstance(value, list) else [value]:
            key = _table(item).get("_id")
            items[key if isinstance(key, str) else len(items)] = item
            if len(items) > MOST_ITEMS:
                raise Refusal(f"{file} holds over {MOST_ITEMS:,} items. Bring fewer at a time.")
    return [item for item in items.values() if not _table(item).get("$$deleted")]


def _read_item(item: Any, file: str, reading: Reading) -> None:
    item = _table(item)
    name, kind = _line(item.get("name")), _line(item.get("type"))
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
    labels = {key: _line(_table(result).get("label")) for key, result in results.items() if key not in _RESULTS}
    labels = _RESULTS | {key: label.rstrip(".:…") for key, label in labels.items() if opens_with_result(f"{label}:")}
    texts = {key: _words(_table(results.get(key)).get("value") or results.get(key)) for key in labels}
    parts = [_words(system.get("description"))]
    if any(texts.values()):
        parts[0], repeated = _without_results(parts[0])
        if repeated:
            reading.leave_out(f"{name}\n{repeated}", "Its description repeats the results, which were read once.", file)
        parts += [_result(label, texts[key]) for key, label in labels.items() if texts[key]]
    choices = _words(system.get("choices"))
    # Results often repeat the list of choices, in their own words.
    if choices and not any("\n• " in part for part in parts[1:]):
        parts.append(choices)
    elif choices:
        reading.leave_out(f"{name}\n{choices}", "A separate list of choices. Its results have their own.", file)
    text = "\n".join(part for part in parts if part)
    lines = source_lines.split(text[:20_000], wrapped=False)
    if len(text) > 20_000 or too_long(lines):
        reading.leave_out(name or file, TOO_LONG, file)
        return
    roll = _line(system.get("rollType")).lower()
    lines = mark_bare_options(lines)
    move = read_move(name and "move", lines, Passage(f"{name}\n{text}", file), COMMON | {roll}, rolled=bool(roll))
    move.name = name or move.name
    _take_roll(move, roll, system)
    playbook = _line(system.get("playbook") or system.get("class"))
    move.playbook = "" if playbook.isdigit() else playbook
    if kind == "npcmove":
        move.doubt("In Foundry this is a move for NPCs.")
    if needs := _line(system.get("requiresMove")):
        move.notes = f"Requires: {needs}\n{move.notes}".strip()
    for key in sorted(results.keys() - labels.keys()):
        if words := _words(_table(results[key]).get("value")):
            reading.leave_out(f"{name}\n{words}", f"A result called “{_line(key)}”, whose totals aren't given.", file)
    reading.moves.append(move)


def _result(label: str, words: str) -> str:
    if opens_with_result(words):
        return words
    return f"{label}:\n{words}" if words.startswith("• ") else f"{label}: {words}"


def _without_results(description: str) -> tuple[str, str]:
    """A description may spell out the results that also have fields of their own. Those are read once."""
    found = re.search(r"(?:(?<=[.\n]) ?|✴ ?)On an? (?:10\+|7\+|hit)", description)
    if not found:
        return description, ""
    listed = [line for line in description[found.start() :].split("\n") if line.startswith("• ")]
    return "\n".join([description[: found.start()].strip(), *listed]), description[found.start() :].strip()


def _take_roll(move: DraftMove, roll: str, system: Item) -> None:
    """Foundry's own fields outrank what the words suggest."""
    if not roll:
        if move.rolled:
            move.doubt("Foundry doesn't roll this move, but its text calls for a roll, so it is rolled here.")
        return
    move.doubts = [doubt for doubt in move.doubts if "names no stat" not in doubt and "like a stat" not in doubt]
    formula = _line(system.get("rollFormula")).replace(" ", "")
    if roll == "formula":
        match = _FORMULA.fullmatch(formula or "2d6")
        move.stat, move.stats = ((match["name"] or "").lower() if match else ""), []
        move.number = move.stat if match and match["field"] else ""
        move.modifier = int(match["flat"] or 0) if match else 0
        if not match:
            move.doubt(f"Its formula, {formula}, was left out. It rolls 2d6 and adds nothing.")
    elif roll in ("prompt", "bond"):
        move.stat, move.stats = (ASK if roll == "prompt" else roll), []
        move.number = move.number or ("Modifier" if roll == "prompt" else "Bond")
    else:
        move.stat, move.number, move.stats = roll, "", move.stats if roll == ASK else []
    move.subtracts = roll == "formula" and formula.startswith("2d6-@") and bool(move.stat)
    move.modifier = _number(system.get("rollMod")) or move.modifier


def _read_playbook(name: str, system: Item, file: str, reading: Reading) -> None:
    book = DraftPlaybook(
        name, "\n".join(filter(None, map(_words, (system.get("description"), system.get("statsDetail")))))
    )
    for key, stat in _table(system.get("stats")).items():
        reading.sheet.stats.setdefault(_line(key).lower(), _line(_table(stat).get("label")) or _line(key).title())
        book.stats[_line(key).lower()] = _number(_table(stat).get("value"))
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
            reading.leave_out("\n".join(filter(None, [f"{name}: {label}", *words, *options])), reason, file)
    reading.playbooks.append(book)


def _take_choices(book: DraftPlaybook, group: Item) -> None:
    count = next((count.number for count in picks_in(_words(group.get("desc")))), 0)
    count = count or int(group.get("type") == "single")
    choices = _rows(group.get("choices"))
    later = _number(group.get("advancement")) or _number(group.get("grantOn"))
    # Where some are marked as granted, the others are there to pick from.
    picked = count > 0 or later or any(choice.get("granted") for choice in choices)
    book.choose += 0 if later else max(count, 0)
    for choice in choices:
        name = _line(choice.get("name")) or _line(choice.get("uuid"))
        offered = _number(choice.get("advancement")) or later or (picked and not choice.get("granted"))
        if name:
            (book.offered if offered else book.granted).append(name)


def _options(attribute: Item) -> list[str]:
    groups = [attribute, *map(_table, _list(attribute.get("choices")))]
    labels = (
        _line(_table(option).get("label")) for group in groups for option in _table(group.get("options")).values()
    )
    return [label for label in labels if label and label != "[Text]"]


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
    return int(str(value)) if re.fullmatch(r"[+-]?\d{1,2}", str(value)) else 0
