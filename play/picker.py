"""What the composer's move picker offers a character, and what each move asks for."""

from dataclasses import dataclass
from typing import NamedTuple

from django.http import Http404

from campaigns.models import Member
from characters.access import can_edit
from characters.view_builder import Describer
from characters.view_types import SheetView, TableView
from moves.game import Game
from rulebook.commands.frames import weapon_inputs
from rulebook.engine import weapons
from rulebook.engine.bonuses import covers_move, describe, modifiers_on
from rulebook.engine.data import UNARMED, Frame
from rulebook.engine.plans import TICKABLE, deals_harm
from rulebook.engine.scope import Scope
from rulebook.engine.world import World
from rulebook.format.effects import Choose
from rulebook.format.moves import Input, Move, WeaponRule
from rulebook.sheets import Item, Sheet


class Choice(NamedTuple):
    # As a command takes it, before quoting.
    value: str
    label: str


@dataclass(frozen=True)
class MoveForm:
    """`move.target` says whether to ask for a target, and for how many. An empty tuple means don't ask."""

    move: Move
    trigger: str
    stats: tuple[Choice, ...]
    weapons: tuple[Choice, ...]
    # An "ally" input takes a character's name, and a "spell" one of Picker.sheet.spells.
    inputs: tuple[Input, ...]
    # For spend=: a label and the least and most.
    spend: tuple[str, int, int] | None
    bonuses: tuple[Choice, ...]
    # For prefer=, each with how often it may be listed.
    options: tuple[tuple[int, str, int], ...]
    takes_modifiers: bool


@dataclass(frozen=True)
class Picker:
    """`sheet` has the holds and their spends. It is None for a GM who speaks as nobody."""

    sheet: SheetView | None
    table: TableView
    moves: tuple[MoveForm, ...]
    # Everyone whom the member may name, as (name, kind), but the speaker.
    others: tuple[tuple[str, str], ...]


def picker_for(*, member: Member, persona_id: int | None) -> Picker:
    game = Game(member)
    describer = Describer(member, game.roster)
    world, character = describer.world, game.roster.of_persona(persona_id)
    if persona_id and not (character and can_edit(member, character)):
        raise Http404
    sheet = world.sheets[character.key] if character else None
    moves = [move for move in world.pack.moves if member.plays and _is_offered(world, move, sheet)]
    retired = {one.key for one in describer.known if one.persona and one.persona.retired_at}
    return Picker(
        sheet=describer.sheet(character) if character else None,
        table=describer.table(),
        moves=tuple(_form(member, world, move, sheet) for move in moves),
        others=tuple((one.name, one.kind) for one in world.known if one is not sheet and one.key not in retired),
    )


def _is_offered(world: World, move: Move, sheet: Sheet | None) -> bool:
    if not move.listed or move.by == "server" or (move.rule and f"rule.{move.rule}" not in world.table.fields):
        return False
    if not (move.roll or move.outcome or move.always or move.trigger):
        return False
    return move.by == "anyone" if sheet is None else move.basic or f"move.{move.id}" in sheet.fields


def _form(member: Member, world: World, move: Move, sheet: Sheet | None) -> MoveForm:
    pack, rule = world.pack, move.roll
    scope = Scope(world, Frame(move=move.id, mover=sheet.key if sheet else ""))
    mods = (
        [
            mod
            for _, mod in modifiers_on(world, sheet, *TICKABLE)
            if covers_move(mod, move) and member.hears(mod.audience)
        ]
        if sheet
        else []
    )
    own_stats = [stat for stat in pack.stats if rule and (stat.id in rule.stats or "any" in rule.stats)]
    stand_ins = [pack.stat[mod.stat] for mod in mods if mod.alters == "stat" and mod.stat in pack.stat and rule]
    stats = list({stat.id: stat for stat in (*own_stats, *stand_ins)}.values())
    lists = [
        (e.options or move.list_named(e.list))[: e.first]
        for e in move.all_effects()
        if isinstance(e, Choose) and e.who == "mover" and not e.standing and e.count != "all"
    ]
    armed = deals_harm(move) or move.weapon is not None
    return MoveForm(
        move=move,
        trigger=scope.worded(move.trigger).open,
        stats=tuple(Choice(s.id, f"{s.name} {sheet.number(f'stats.{s.id}'):+}") for s in stats)
        if sheet and len(stats) > 1
        else (),
        weapons=_weapons(world, sheet, move.weapon or WeaponRule()) if sheet and armed else (),
        inputs=(*move.inputs, *(_weapon_inputs(world, sheet) if sheet and deals_harm(move) else ())),
        spend=_spend(world, move, sheet) if sheet else None,
        bonuses=tuple(
            {
                mod.source: Choice(mod.source, f"{mod.label}: {describe(mod, pack.harm.word)}")
                for mod in mods
                if mod.conditional
            }.values()
        )
        if rule and rule.bonuses
        else (),
        options=tuple(
            (number, scope.worded(option.text).open, option.stacks)
            for number, option in enumerate(lists[0] if len({id(one[0]) for one in lists}) == 1 else (), 1)
        ),
        takes_modifiers=bool(rule and rule.bonuses),
    )


def _weapons(world: World, sheet: Sheet, rule: WeaponRule) -> tuple[Choice, ...]:
    """The first is the one that the move would use anyway, unless `rule.need` is "named"."""
    own = [Choice(item.name, _described(item)) for item in sheet.gear() if weapons.fits(item, rule)]
    others = [
        Choice(one.name, f"{one.name} ({one.kind})") for one in world.known if weapons.commands(world, sheet, one)
    ]
    bare = [Choice(UNARMED, "No weapon")] if rule.need != "required" else []
    return (*bare, *own) if rule.need == "named" else (*own, *bare, *others)


def _described(item: Item) -> str:
    facts = ["" if item.rating is None else str(item.rating), *item.tags, item.spell, "empty" if item.empty else ""]
    return f"{item.name} ({', '.join(filter(None, facts))})" if any(facts) else item.name


def _weapon_inputs(world: World, sheet: Sheet) -> list[Input]:
    drives = any(one.kind == "vehicle" and weapons.commands(world, sheet, one) for one in world.known)
    sprays = any(weapons.has_effect(world.pack, item, "autofire") for item in sheet.gear())
    return [one for one in weapon_inputs(world.pack) if {"hit": drives, "autofire": sprays}.get(one.id, True)]


def _spend(world: World, move: Move, sheet: Sheet) -> tuple[str, int, int] | None:
    frames = [Frame(move=move.id, mover=sheet.key, weapon=name) for name in ("", *(item.id for item in sheet.gear()))]
    costs = [
        cost for cost in move.costs if cost.min < cost.max and any(Scope(world, frame).allows(cost) for frame in frames)
    ]
    if not costs:
        return None
    return (
        f"{world.pack.track[costs[0].track].name} to spend",
        min(cost.min for cost in costs),
        max(cost.max for cost in costs),
    )
