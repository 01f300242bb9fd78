"""Faults that the models alone cannot see: names that lead nowhere, gaps between bands, endless chains."""

from collections import Counter
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from itertools import pairwise

from pydantic import BaseModel

from rulebook import expressions
from rulebook.format import effects as fx
from rulebook.format import mechanisms, moves, sheet
from rulebook.format.base import COMPARISON, FACTS, Alteration, Gear, Guarded
from rulebook.format.pack import Pack, SessionStep

MAX_CHAIN = 8
SHEET_NUMBERS = ("harm", "armor", "xp", "health", "health_max", "shield", "shield_max")
MOVE_NUMBERS = ("total", "spend", "answer", "amount", "level", "shield_die", "grade")
RESERVED = {*SHEET_NUMBERS, *MOVE_NUMBERS, "any", "target", "ally", "vehicle", "stats", "is", "gear", "hold", "mod"} | {
    *("move", "text", "spell", "scar", "injuries", "injury", "taken", "playbook", "size", "leader", "led_by", "type"),
    *("tags", "weak_to", "advances", "chances", "highlighted", "kept_turns", "rule", "battle", "forward", "loaded"),
}

Path = tuple[str | int, ...]


@dataclass(frozen=True)
class Fault:
    path: Path
    message: str


def faults_in(pack: Pack) -> list[Fault]:
    return [*_repeats(pack), *_band_faults(pack.bands, ("bands",)), *_references(pack), *_chains(pack)]


def _repeats(pack: Pack) -> Iterator[Fault]:
    for names in (("moves",), ("playbooks",), ("conditions",), ("tags",), ("texts",), ("stats", "tracks", "ties")):
        seen: Counter[str] = Counter()
        for name in names:
            for index, item in enumerate(getattr(pack, name)):
                seen[item.id] += 1
                if seen[item.id] > 1:
                    yield Fault((name, index, "id"), f"the id “{item.id}” is used twice")
                if "stats" in names and item.id in RESERVED:
                    yield Fault((name, index, "id"), f"“{item.id}” already means something on a sheet; pick another id")
    if sum(model is not None for model in (pack.harm.clock, pack.harm.boxes, pack.harm.health)) > 1:
        yield Fault(("harm",), "give only one of clock, boxes and health")


def _band_faults(bands: list[moves.Band], path: Path) -> Iterator[Fault]:
    if not bands:
        yield Fault(path, "give at least one band")
        return
    ordered = sorted(enumerate(bands), key=lambda pair: (pair[1].min is not None, pair[1].min or 0))
    if ordered[0][1].min is not None:
        yield Fault((*path, ordered[0][0]), f"gap: no band has totals below {ordered[0][1].min}")
    if ordered[-1][1].max is not None:
        yield Fault((*path, ordered[-1][0]), f"gap: no band has totals above {ordered[-1][1].max}")
    for (_, low), (index, high) in pairwise(ordered):
        if low.max is None or high.min is None or high.min <= low.max:
            yield Fault((*path, index), f"the bands “{low.id}” and “{high.id}” overlap")
        elif high.min > low.max + 1:
            missing = f"{low.max + 1}" if high.min == low.max + 2 else f"{low.max + 1} to {high.min - 1}"
            yield Fault((*path, index), f"gap: no band has a total of {missing}")
    ids = [band.id for band in bands]
    for index, band in enumerate(bands):
        if band.id in ids[:index]:
            yield Fault((*path, index, "id"), f"the id “{band.id}” is used twice")
        if band.like and band.like not in ids:
            yield Fault((*path, index, "like"), f"there is no band “{band.like}”")


def _parts(value: object, path: Path, move: moves.Move | None) -> Iterator[tuple[BaseModel, Path, moves.Move | None]]:
    if isinstance(value, BaseModel):
        move = value if isinstance(value, moves.Move) else move
        yield value, path, move
        for name in value.model_fields_set:
            yield from _parts(getattr(value, name), (*path, name), move)
    elif isinstance(value, list | dict):
        for key, item in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _parts(item, (*path, key), move)


def known_names(pack: Pack) -> dict[str, Collection[str]]:
    """The ids that each kind of pointer may name."""
    groups = {group for move in pack.moves for group in move.groups}
    numbers = {*pack.stat, *pack.track, *SHEET_NUMBERS}
    return {
        "move": pack.move,
        "move or group": {*pack.move, *groups},
        "group of moves": groups,
        "stat": pack.stat,
        "stat to roll": {*pack.stat, "any"},
        "track": pack.track,
        "number on a sheet": numbers,
        "tie": pack.tie,
        "condition": pack.condition,
        "playbook": pack.playbook,
        "school": pack.schools,
        "text field": {text.id for text in pack.texts},
        "kind of harm": {kind.id for kind in pack.harm.kinds},
        "optional rule": {rule.id for rule in pack.optional_rules},
    }


def _references(pack: Pack) -> Iterator[Fault]:
    known = known_names(pack)
    numbers = known["number on a sheet"]
    for part, path, move in _parts(pack, (), None):
        for model, field, what in POINTERS:
            value = getattr(part, field) if isinstance(part, model) else None
            for name in [value] if isinstance(value, str) else value or ():
                if name not in known[what]:
                    yield Fault((*path, field), f"there is no {what} “{name}”")
        variables = {*numbers, *pack.tie, *MOVE_NUMBERS, *(entry.id for entry in (move.inputs if move else ()))}
        yield from _arithmetic(part, path, variables)
        yield from _guards(part, path, known)
        yield from _particulars(pack, part, path, move)


POINTERS: list[tuple[type[BaseModel], str, str]] = [
    (Alteration, "moves", "move or group"),
    (Alteration, "except_moves", "move or group"),
    (Alteration, "stat", "stat"),
    (fx.Option, "cost", "track"),
    (fx.Ask, "store", "text field"),
    (fx.Adjust, "field", "number on a sheet"),
    (fx.ChangeTie, "tie", "tie"),
    (fx.SetCondition, "condition", "condition"),
    (fx.Inflict, "kind", "kind of harm"),
    (fx.Run, "move", "move"),
    (fx.Call, "move", "move"),
    (fx.Call, "cost", "track"),
    (fx.Shift, "up", "stat"),
    (fx.Shift, "down", "stat"),
    (fx.Learn, "move", "move"),
    (fx.Learn, "groups", "group of moves"),
    (fx.NewPlaybook, "playbook", "playbook"),
    (moves.StatCase, "stats", "stat"),
    (moves.GmModifier, "instead", "move"),
    (moves.RollRule, "stats", "stat to roll"),
    (moves.Cost, "track", "track"),
    (moves.Move, "counts_as", "move"),
    (moves.Move, "rule", "optional rule"),
    (sheet.Tag, "harm_kind", "kind of harm"),
    (sheet.Spell, "school", "school"),
    (sheet.Advancement, "highlight_tie", "tie"),
    (sheet.Playbook, "moves", "move"),
    (sheet.Playbook, "later_moves", "move"),
    (sheet.Playbook, "numbers", "number on a sheet"),
    (sheet.Asset, "numbers", "number on a sheet"),
    (mechanisms.HarmKind, "move", "move"),
    (mechanisms.HarmKind, "npc_move", "move"),
    (mechanisms.TieGain, "tie", "tie"),
    (mechanisms.Clock, "when_full", "move"),
    (mechanisms.Scar, "stat", "stat"),
    (mechanisms.LastStand, "stat", "stat"),
    (mechanisms.LastStand, "on_failure", "move"),
    (mechanisms.Harm, "move", "move"),
    (mechanisms.Vehicles, "harm_kind", "kind of harm"),
    (mechanisms.Vehicles, "mass", "track"),
    (mechanisms.Vehicles, "handling", "track"),
    (mechanisms.BattleClock, "rule", "optional rule"),
    (mechanisms.BattleClock, "shelter", "move"),
    (SessionStep, "move", "move"),
]
AMOUNTS: list[tuple[type[BaseModel], str]] = [
    (fx.Adjust, "by"),
    (fx.Adjust, "to"),
    (fx.ChangeTie, "by"),
    (fx.Inflict, "amount"),
    (fx.Tally, "inflict"),
    (fx.Heal, "amount"),
    (moves.Addend, "amount"),
    (Gear, "damage"),
]
_GUARDS: list[tuple[type[BaseModel], str]] = [
    (Guarded, "when"),
    (Guarded, "unless"),
    (moves.StatCase, "when"),
    (moves.RollRule, "skip"),
]
_FACT_SUBJECTS = {"is": "condition", "target-is": "condition", "stat": "stat", "rule": "optional rule", "knows": "move"}


def _arithmetic(part: BaseModel, path: Path, variables: set[str]) -> Iterator[Fault]:
    for model, field in AMOUNTS + _GUARDS:
        value = getattr(part, field) if isinstance(part, model) else None
        if not isinstance(value, str) or (value.partition(":")[0] in FACTS and ":" in value):
            continue
        comparison = COMPARISON.fullmatch(value)
        for text in (comparison[1], comparison[3]) if comparison else (value,):
            for name in expressions.names_in(expressions.parse(text)):
                *owners, number = name.split(".")
                if number not in variables or not set(owners) <= {"target", "ally", "vehicle"}:
                    yield Fault((*path, field), f"“{name}” is not a stat, track, tie or input")


def _guards(part: BaseModel, path: Path, known: dict[str, Collection[str]]) -> Iterator[Fault]:
    for model, field in _GUARDS:
        fact, _, subject = (getattr(part, field) or "" if isinstance(part, model) else "").partition(":")
        what = _FACT_SUBJECTS.get(fact)
        if what and subject and subject not in known[what]:
            yield Fault((*path, field), f"there is no {what} “{subject}”")


def _particulars(pack: Pack, part: BaseModel, path: Path, move: moves.Move | None) -> Iterator[Fault]:
    if isinstance(part, moves.Move):
        if part.bands:
            yield from _band_faults(part.bands, (*path, "bands"))
        for band in part.results.keys() - {band.id for band in pack.bands_of(part)}:
            yield Fault((*path, "results", band), f"there is no band “{band}”")
        if part.results and not part.roll:
            yield Fault((*path, "results"), "a move with results needs a roll; without one, use “outcome”")
    elif isinstance(part, fx.Hold) or (isinstance(part, fx.Choose) and not part.options):
        listed = (move.options if part.list == "options" else move.lists.get(part.list)) if move else None
        if not listed and not (isinstance(part, fx.Hold) and part.list == "options" and move):
            yield Fault(path, f"there are no options to pick from in “{part.list}”")
    elif isinstance(part, fx.Adjust) and (part.by is None) == (part.to is None):
        yield Fault(path, "give one of “by” and “to”")
    elif isinstance(part, fx.Run) and part.result and part.move in pack.move:
        if part.result not in pack.move[part.move].results:
            yield Fault((*path, "result"), f"“{part.move}” has no result “{part.result}”")
    elif isinstance(part, sheet.Stat | sheet.Track | sheet.Tie | moves.Cost | moves.Input) and part.min > part.max:
        yield Fault(path, "min is above max")
    elif isinstance(part, sheet.Playbook):
        for stat in {stat for line in part.stat_lines for stat in line} - pack.stat.keys():
            yield Fault((*path, "stat_lines"), f"there is no stat “{stat}”")
    elif isinstance(part, sheet.Asset) and part.kind not in pack.kinds:
        yield Fault((*path, "kind"), f"the pack has no rules for a {part.kind}")


def _chains(pack: Pack) -> Iterator[Fault]:
    runs = {move.id: {e.move for e in move.all_effects() if isinstance(e, fx.Run)} for move in pack.moves}
    # After N rounds, those left can start a chain of more than N moves.
    deep = {name for name, onward in runs.items() if onward}
    for _ in range(MAX_CHAIN - 1):
        deep = {name for name in deep if runs[name] & deep}
    for index, move in enumerate(pack.moves):
        if move.id in deep:
            chain = f"leads to a loop of moves, or to a chain of more than {MAX_CHAIN}"
            yield Fault(("moves", index), f"“{move.id}” {'runs itself' if move.id in runs[move.id] else chain}")
