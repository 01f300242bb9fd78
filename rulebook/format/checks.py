"""Faults that the models alone cannot see: names that lead nowhere, gaps between bands, endless chains."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from itertools import pairwise

from pydantic import BaseModel

from rulebook import expressions, fields
from rulebook.format import effects as fx
from rulebook.format import mechanisms, moves, sections, sheet
from rulebook.format.base import COMPARISON, FACTS, Alteration, Gear, Guarded
from rulebook.format.lack_checks import things_used_by
from rulebook.format.pack import Pack, SessionStep
from rulebook.format.section_checks import section_problems
from rulebook.format.slips import slips_in, slips_in_guard
from rulebook.sections import WORKED_OUT

MAX_CHAIN = 8
MOVE_NUMBERS = ("total", "spend", "answer", "amount", "level", "shield_die", "damage_die", "grade")
# Ids that no stat, track or tie may take, since a sheet or a pack's arithmetic already gives them a meaning.
RESERVED = {
    *fields.BUILT_IN_WORDS,
    *MOVE_NUMBERS,
    *("any", "target", "ally", "stats", "is", "gear", "hold", "mod", "move", "text", "spell", "scar"),
    *("injuries", "injury", "taken", "rule", "forward", "loaded"),
}
# These came after the first release, whose packs were free to use them.
_NEWLY_RESERVED = {"damage_die", "belongs_to"}

Path = tuple[str | int, ...]


@dataclass(frozen=True)
class Fault:
    path: Path
    message: str
    # The ids and keys that the message quotes.
    names: tuple[str, ...] = ()
    # The pack can be played in spite of it.
    is_slip: bool = False


def _fault(path: Path, template: str, *names: str) -> Fault:
    """A fault that quotes names, one at each `{}` of the template."""
    quoted = [f"“{name}”" for name in names]
    return Fault(path, template.format(*quoted), names)


def _no_such(path: Path, what: str, name: str) -> Fault:
    return Fault(path, f"there is no {what} “{name}”", (name,))


def faults_in(pack: Pack) -> list[Fault]:
    faults = [*_repeats(pack), *_band_faults(pack.bands, ("bands",)), *_references(pack, pack), *_chains(pack)]
    for path, template, *names in section_problems(pack, _parts(pack, (), None), RESERVED):
        faults.append(_fault(path, template, *names))
    return [*faults, *slips_of(pack)]


def slips_of(pack: Pack) -> Iterator[Fault]:
    parts = list(_parts(pack, (), None))
    # By the move or playbook that they are in.
    option_ids: dict[Path, set[str]] = {}
    for part, path, _ in parts:
        if isinstance(part, fx.Option) and part.id:
            option_ids.setdefault(path[:2], set()).add(part.id)
    for part, path, move in parts:
        problems = list(slips_in(pack, part, path, move))
        for field, guard in _texts_in(part, _GUARDS):
            problems += slips_in_guard(pack, part, (*path, field), guard, move, option_ids.get(path[:2], ()))
        for place, template, *names in problems:
            yield replace(_fault(place, template, *names), is_slip=True)


def can_run(pack: Pack, move: moves.Move, options: list[fx.Option]) -> bool:
    """Whether options from another version of the move name only what this pack has."""
    return not any(_references(pack, options, move))


def _repeats(pack: Pack) -> Iterator[Fault]:
    # Stats, tracks and ties share one set of ids, because arithmetic names all three alike.
    alone = ("moves", "playbooks", "conditions", "tags", "texts", "threat_kinds", "name_lists")
    for lists in (*((name,) for name in alone), ("stats", "tracks", "ties")):
        seen = set()
        for name in lists:
            for index, item in enumerate(getattr(pack, name)):
                if item.id in seen:
                    yield _fault((name, index, "id"), "the id {} is used twice", item.id)
                seen.add(item.id)
                if "stats" in lists and item.id in RESERVED - _NEWLY_RESERVED:
                    yield _fault((name, index, "id"), "{} already means something on a sheet; pick another id", item.id)
    if sum(model is not None for model in (pack.harm.clock, pack.harm.boxes, pack.harm.health)) > 1:
        yield Fault(("harm",), "give only one of clock, boxes and health")


def _band_faults(bands: list[moves.Band], path: Path) -> Iterator[Fault]:
    if not bands:
        yield Fault(path, "give at least one band")
        return
    ordered = sorted(enumerate(bands), key=lambda pair: moves.lowest_first(pair[1]))
    index, lowest = ordered[0]
    if lowest.min is not None:
        yield Fault((*path, index), f"gap: no band has totals below {lowest.min}")
    index, highest = ordered[-1]
    if highest.max is not None:
        yield Fault((*path, index), f"gap: no band has totals above {highest.max}")
    for (_, low), (index, high) in pairwise(ordered):
        if low.max is None or high.min is None or high.min <= low.max:
            yield _fault((*path, index), "the bands {} and {} overlap", low.id, high.id)
        elif high.min == low.max + 2:
            yield Fault((*path, index), f"gap: no band has a total of {low.max + 1}")
        elif high.min > low.max + 2:
            yield Fault((*path, index), f"gap: no band has a total of {low.max + 1} to {high.min - 1}")
    ids = [band.id for band in bands]
    for index, band in enumerate(bands):
        if band.id in ids[:index]:
            yield _fault((*path, index, "id"), "the id {} is used twice", band.id)
        if band.like and band.like not in ids:
            yield _no_such((*path, index, "like"), "band", band.like)


def _parts(value: object, path: Path, move: moves.Move | None) -> Iterator[tuple[BaseModel, Path, moves.Move | None]]:
    """Every part at any depth, with its path and the move that it is in."""
    if isinstance(value, moves.Move):
        move = value
    if isinstance(value, BaseModel):
        yield value, path, move
        for name in value.model_fields_set:
            yield from _parts(getattr(value, name), (*path, name), move)
    elif isinstance(value, dict):
        for key, item in value.items():
            yield from _parts(item, (*path, key), move)
    elif isinstance(value, list):
        for index, item in enumerate(value):
            yield from _parts(item, (*path, index), move)


def known_names(pack: Pack) -> dict[str, Collection[str]]:
    """The ids that each kind of pointer may name."""
    groups: set[str] = set()
    for move in pack.moves:
        groups.update(move.groups)
    by_kind: dict[str, set[str]] = {
        "text": {text.id for text in pack.texts},
        "counter": set(),
        "list": set(),
        "entries": set(),
    }
    for section in pack.section.values():
        by_kind[section.kind].add(section.id)
    built_in_numbers = [name for name in fields.SHEET_NUMBERS if not fields.lacks(pack, name)]
    numbers = {*pack.stat, *by_kind["counter"], *built_in_numbers}
    return {
        "move": pack.move,
        "move or group": {*pack.move, *groups},
        "group of moves": groups,
        "stat": pack.stat,
        "stat to roll": {*pack.stat, "any"},
        "track": pack.track,
        "track or counter": by_kind["counter"],
        "tie or section of entries": {*pack.tie, *by_kind["entries"]},
        "list": by_kind["list"],
        "section of entries": by_kind["entries"],
        "size": {size.id for size in pack.groups.sizes} if pack.groups else set(),
        "number on a sheet": numbers,
        "tie": pack.tie,
        "condition": pack.condition.keys() - ({"dead"} if "death" in pack.without else set()),
        "playbook": pack.playbook,
        "tag": {tag.id for tag in pack.tags},
        "school": pack.schools,
        "text field": by_kind["text"] | by_kind["entries"] | by_kind["counter"],
        "kind of harm": {kind.id for kind in pack.harm.kinds},
        "optional rule": {rule.id for rule in pack.optional_rules},
    }


def _references(pack: Pack, within: object, of_move: moves.Move | None = None) -> Iterator[Fault]:
    known = known_names(pack)
    pack_variables = {*known["number on a sheet"], *pack.tie, *MOVE_NUMBERS, *WORKED_OUT}
    pack_variables |= {*known["list"], *known["section of entries"]}
    pack_variables |= {f"{counter}_max" for counter in known["track or counter"]}
    for part, path, move in _parts(within, (), of_move):
        variables = pack_variables
        if move:
            variables = pack_variables | {entry.id for entry in move.inputs}
        yield from _pointers(part, path, known)
        yield from _arithmetic(part, path, variables)
        yield from _guards(part, path, known)
        yield from _particulars(pack, part, path, move)
        yield from _lacking(pack, part, path)


def _lacking(pack: Pack, part: BaseModel, path: Path) -> Iterator[Fault]:
    if not pack.without:
        return
    used = set(things_used_by(part))
    if isinstance(part, sections.Box | fx.Improve):
        used.update(fields.lacks(pack, name.rpartition(".")[2]) for name in part.numbers)
    for thing in pack.without:
        if thing in used:
            yield _fault(path, "this uses {}, which the pack lists under {}", thing, "without")


def _pointers(part: BaseModel, path: Path, known: dict[str, Collection[str]]) -> Iterator[Fault]:
    for model, field, what in POINTERS:
        if not isinstance(part, model):
            continue
        for place, name in _names_in(getattr(part, field), (*path, field)):
            if name not in known[what]:
                yield _no_such(place, what, name)


def _names_in(value: str | list[str] | dict[str, int] | None, path: Path) -> list[tuple[Path, str]]:
    """Each id with its own place, so that a fault is reported on the line where the id stands."""
    if isinstance(value, list):
        return [((*path, index), name) for index, name in enumerate(value)]
    if isinstance(value, dict):
        return [((*path, name), name) for name in value]
    return [(path, value)] if value else []


# Each field that holds ids, with what they must be the ids of: a key of `known_names`.
POINTERS: list[tuple[type[BaseModel], str, str]] = [
    (Alteration, "moves", "move or group"),
    (Alteration, "except_moves", "move or group"),
    (Alteration, "stat", "stat"),
    (fx.Option, "cost", "track or counter"),
    (fx.Ask, "store", "text field"),
    (fx.Adjust, "field", "number on a sheet"),
    (fx.ChangeTie, "tie", "tie"),
    (fx.SetCondition, "condition", "condition"),
    (fx.Inflict, "kind", "kind of harm"),
    (fx.Run, "move", "move"),
    (fx.Call, "move", "move"),
    (fx.Call, "cost", "track or counter"),
    (fx.Shift, "up", "stat"),
    (fx.Shift, "down", "stat"),
    (fx.Learn, "move", "move"),
    (fx.Learn, "groups", "group of moves"),
    (fx.NewPlaybook, "playbook", "playbook"),
    (fx.Tick, "section", "list"),
    (fx.WriteEntry, "section", "section of entries"),
    (sections.SheetSection, "when_full", "move"),
    (sections.Box, "moves", "move"),
    (sections.Box, "condition", "condition"),
    (sheet.TieQuestion, "tie", "tie or section of entries"),
    (sheet.Asset, "size", "size"),
    (moves.StatCase, "stats", "stat"),
    (moves.GmModifier, "instead", "move"),
    (moves.RollRule, "stats", "stat to roll"),
    (moves.Cost, "track", "track or counter"),
    (moves.Move, "counts_as", "move"),
    (moves.Move, "rule", "optional rule"),
    (sheet.Tag, "harm_kind", "kind of harm"),
    (sheet.Tag, "includes", "tag"),
    (sheet.Condition, "calls", "move"),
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
# The fields that hold arithmetic, and those that hold guards.
AMOUNTS: list[tuple[type[BaseModel], str]] = [
    (fx.Adjust, "by"),
    (fx.Adjust, "to"),
    (fx.ChangeTie, "by"),
    (fx.Inflict, "amount"),
    (fx.Tally, "inflict"),
    (fx.Heal, "amount"),
    (fx.GainGear, "shield_die"),
    (moves.Addend, "amount"),
    (Gear, "damage"),
    (sheet.Spell, "damage"),
]
_GUARDS: list[tuple[type[BaseModel], str]] = [
    (Guarded, "when"),
    (Guarded, "unless"),
    (moves.StatCase, "when"),
    (moves.RollRule, "skip"),
]
_FACT_SUBJECTS = {"is": "condition", "target-is": "condition", "stat": "stat", "rule": "optional rule", "knows": "move"}


def _texts_in(part: BaseModel, table: list[tuple[type[BaseModel], str]]) -> Iterator[tuple[str, str]]:
    """Those of the table's fields that this part has and that hold text, each with its text."""
    for model, field in table:
        if isinstance(part, model):
            value = getattr(part, field)
            if isinstance(value, str):
                yield field, value


def _arithmetic(part: BaseModel, path: Path, variables: set[str]) -> Iterator[Fault]:
    for field, text in _texts_in(part, AMOUNTS + _GUARDS):
        fact, colon, _ = text.partition(":")
        if colon and fact in FACTS:
            continue
        sides = [text]
        if comparison := COMPARISON.fullmatch(text):
            sides = [comparison[1], comparison[3]]
        for side in sides:
            for name in expressions.names_in(expressions.parse(side)):
                *owners, number = name.split(".")
                if number not in variables or not set(owners) <= {"target", "ally", "vehicle", "gang", "companion"}:
                    yield _fault((*path, field), "{} is not a stat, track, tie or input", name)


def _guards(part: BaseModel, path: Path, known: dict[str, Collection[str]]) -> Iterator[Fault]:
    for field, guard in _texts_in(part, _GUARDS):
        fact, _, subject = guard.partition(":")
        what = _FACT_SUBJECTS.get(fact)
        if what and subject and subject not in known[what]:
            yield _no_such((*path, field), what, subject)


def _particulars(pack: Pack, part: BaseModel, path: Path, move: moves.Move | None) -> Iterator[Fault]:
    """The checks that each belong to one kind of part."""
    if isinstance(part, moves.Move):
        if part.bands:
            yield from _band_faults(part.bands, (*path, "bands"))
        for band in part.results.keys() - {band.id for band in pack.bands_of(part)}:
            yield _no_such((*path, "results", band), "band", band)
        if part.results and not part.roll:
            yield _fault((*path, "results"), "a move with results needs a roll; without one, use {}", "outcome")
    elif isinstance(part, fx.Hold | fx.Choose) and not _has_its_list(part, move):
        yield _fault(path, "there are no options to pick from in {}", part.list)
    elif isinstance(part, fx.Adjust) and (part.by is None) == (part.to is None):
        yield _fault(path, "give one of {} and {}", "by", "to")
    elif isinstance(part, fx.Run) and part.result and part.move in pack.move:
        if part.result not in pack.move[part.move].results:
            yield _fault((*path, "result"), "{} has no result {}", part.move, part.result)
    elif isinstance(part, sheet.Stat | sheet.Track | sheet.Tie | moves.Cost | moves.Input) and part.min > part.max:
        yield Fault(path, "min is above max")
    elif isinstance(part, sheet.Playbook):
        for index, line in enumerate(part.stat_lines):
            for place, stat in _names_in(line, (*path, "stat_lines", index)):
                if stat not in pack.stat:
                    yield _no_such(place, "stat", stat)
    elif isinstance(part, sheet.Asset) and part.kind not in pack.kinds:
        yield Fault((*path, "kind"), f"the pack has no rules for a {part.kind}")


def _has_its_list(effect: fx.Hold | fx.Choose, move: moves.Move | None) -> bool:
    if isinstance(effect, fx.Choose) and effect.options:
        return True
    if move is None:
        return False
    if effect.list != "options":
        return bool(move.lists.get(effect.list))
    # Hold can do without options: it is then spent “as the move says”.
    return isinstance(effect, fx.Hold) or bool(move.options)


def _chains(pack: Pack) -> Iterator[Fault]:
    runs = {}
    for move in pack.moves:
        runs[move.id] = {effect.move for effect in move.effects_of(fx.Run)}
    # Each round keeps the moves that run one still kept, so those left can start a chain that is one move longer.
    deep = {name for name, onward in runs.items() if onward}
    for _ in range(MAX_CHAIN - 1):
        deep = {name for name in deep if runs[name] & deep}
    for index, move in enumerate(pack.moves):
        if move.id not in deep:
            continue
        if move.id in runs[move.id]:
            template = "{} runs itself"
        else:
            template = "{} leads to a loop of moves, or to a chain of more than " + str(MAX_CHAIN)
        yield _fault(("moves", index), template, move.id)
