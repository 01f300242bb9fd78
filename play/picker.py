"""What the composer's move picker offers a character, and what each move asks for."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from itertools import chain
from typing import NamedTuple

from django.http import Http404

from campaigns.models import Member
from characters.ledger import Roster
from characters.view_types import SheetView, TableView
from play.speaker import Speaker
from rulebook.commands.buttons import Mention
from rulebook.commands.inputs import weapon_inputs
from rulebook.engine import weapons
from rulebook.engine.bonuses import covers_move, describe, modifiers_on
from rulebook.engine.data import UNARMED, Frame
from rulebook.engine.plans import TICKABLE, deals_harm
from rulebook.engine.scope import Scope
from rulebook.engine.world import World
from rulebook.format.effects import Choose
from rulebook.format.moves import Input, Move, WeaponRule
from rulebook.sheets import Item, Modifier, Sheet


class Choice(NamedTuple):
    # As a command takes it, before quoting.
    value: str
    label: str


@dataclass(frozen=True)
class OfferedMove:
    """A move, with what the picker must ask for it. An empty tuple means don't ask.

    `move.target` says whether to ask for a target, and for how many.
    """

    move: Move
    trigger: str
    stats: tuple[Choice, ...]
    weapons: tuple[Choice, ...]
    # An "ally" input takes a character's name, and a "spell" one of Picker.sheet.spells.
    inputs: tuple[Input, ...]
    # For spend=: a label and the least and most.
    spend: tuple[str, int, int] | None
    bonuses: tuple[Choice, ...]
    # For prefer=: each option's number, its text, and how often it may be listed.
    options: tuple[tuple[int, str, int], ...]
    takes_modifiers: bool
    # The gangs and vehicles that `weapons` ends with, in the same order.
    proxies: tuple[Mention, ...] = ()


@dataclass(frozen=True)
class Picker:
    """`sheet` has the holds and their spends. It is None for a GM who speaks as nobody."""

    sheet: SheetView | None
    table: TableView
    moves: tuple[OfferedMove, ...]
    # Everyone whom the member may name, as (name, kind), but the speaker.
    others: tuple[tuple[str, str], ...]
    # The same characters as (mention, kind), for a command that gives them by key.
    cast: tuple[tuple[Mention, str], ...] = ()
    # For a GM: the ids of the moves that are on some PC's sheet, and so can be called for.
    party_moves: frozenset[str] = frozenset()


def speaker_for(*, member: Member, persona_id: int | None, roster: Roster | None = None) -> Speaker:
    speaker = Speaker(member, roster or Roster(member.campaign), persona_id)
    if persona_id and speaker.character is None:
        raise Http404
    return speaker


def picker_for(*, member: Member, persona_id: int | None) -> Picker:
    speaker = speaker_for(member=member, persona_id=persona_id)
    return picker_of(speaker, speaker.offered_moves())


def picker_of(speaker: Speaker, moves: Iterable[Move]) -> Picker:
    """`moves` are those of the speaker's whose questions are wanted, since each takes some working out."""
    member, describer, world, character = speaker.member, speaker.describer, speaker.world, speaker.character
    cast = []
    for other in describer.known:
        retired = other.persona and other.persona.retired_at
        if other is not character and not retired:
            cast.append((Mention(other.key, other.name), other.kind))
    return Picker(
        sheet=describer.sheet(character) if character else None,
        table=describer.table(),
        moves=tuple(offer_of(speaker, move) for move in moves),
        others=tuple((other.name, kind) for other, kind in cast),
        cast=tuple(cast),
        party_moves=moves_on(pc.fields for pc in world.party) if member.is_gm else frozenset(),
    )


def moves_on(sheets: Iterable[Mapping[str, object]]) -> frozenset[str]:
    """The ids of the moves that are on any of these sheets, each given as its fields."""
    keys = chain.from_iterable(sheets)
    return frozenset(key.removeprefix("move.") for key in keys if key.startswith("move."))


def offer_of(speaker: Speaker, move: Move) -> OfferedMove:
    member, world, sheet = speaker.member, speaker.world, speaker.sheet
    scope = Scope(world, Frame(move=move.id, mover=sheet.key if sheet else ""))
    offer = OfferedMove(
        move=move,
        trigger=scope.worded(move.trigger).open,
        stats=(),
        weapons=(),
        inputs=tuple(move.inputs),
        spend=None,
        bonuses=(),
        options=_options(scope, move),
        takes_modifiers=bool(move.roll and move.roll.bonuses),
    )
    if sheet is None:
        return offer

    modifiers = []
    for _, modifier in modifiers_on(world, sheet, *TICKABLE):
        if covers_move(modifier, move) and member.hears(modifier.audience):
            modifiers.append(modifier)
    offer = replace(offer, stats=_stats(world, move, sheet, modifiers), spend=_spend(world, move, sheet))
    if offer.takes_modifiers:
        offer = replace(offer, bonuses=_bonuses(world, modifiers))
    harms = deals_harm(move)
    if harms or move.weapon is not None:
        offer = _with_weapons(offer, world, sheet)
    if harms:
        offer = replace(offer, inputs=(*offer.inputs, *_weapon_inputs(world, sheet)))
    return offer


def _stats(world: World, move: Move, sheet: Sheet, modifiers: list[Modifier]) -> tuple[Choice, ...]:
    """The move's own stats, and those that a modifier lets stand in for them. Empty if that leaves no choice."""
    if move.roll is None:
        return ()
    stats = {}
    for stat in world.pack.stats:
        if stat.id in move.roll.stats or "any" in move.roll.stats:
            stats[stat.id] = stat
    for modifier in modifiers:
        if modifier.alters == "stat" and modifier.stat in world.pack.stat:
            stats[modifier.stat] = world.pack.stat[modifier.stat]
    if len(stats) < 2:
        return ()
    choices = []
    for stat in stats.values():
        value = sheet.number(f"stats.{stat.id}")
        choices.append(Choice(stat.id, f"{stat.name} {value:+}"))
    return tuple(choices)


def _bonuses(world: World, modifiers: list[Modifier]) -> tuple[Choice, ...]:
    """One for each source of conditional modifiers, since `use=` names a source."""
    by_source = {}
    for modifier in modifiers:
        if modifier.conditional:
            effect = describe(modifier, world.pack.harm.word)
            by_source[modifier.source] = Choice(modifier.source, f"{modifier.label}: {effect}")
    return tuple(by_source.values())


def _options(scope: Scope, move: Move) -> tuple[tuple[int, str, int], ...]:
    """What the mover may choose ahead. There is none unless all of the move's results pick from the same list."""
    lists = []
    for effect in move.all_effects():
        if isinstance(effect, Choose) and effect.who == "mover" and not effect.standing and effect.count != "all":
            options = effect.options or move.list_named(effect.list)
            lists.append(options[: effect.first])
    if not lists or any(options[0] is not lists[0][0] for options in lists):
        return ()
    numbered = []
    for number, option in enumerate(lists[0], 1):
        numbered.append((number, scope.worded(option.text).open, option.stacks))
    return tuple(numbered)


def _with_weapons(offer: OfferedMove, world: World, sheet: Sheet) -> OfferedMove:
    """The first weapon is the one that the move would use anyway."""
    rule = offer.move.weapon or WeaponRule()
    gear = [Choice(item.name, _described(item)) for item in sheet.gear() if weapons.fits(item, rule)]
    if "gear" in world.pack.without:
        gear = []
    unarmed = Choice(UNARMED, "No weapon")
    if rule.need == "named":
        return replace(offer, weapons=(unarmed, *gear))
    choices = gear
    if rule.need != "required":
        choices.append(unarmed)
    proxies = []
    for other in world.known:
        if weapons.commands(world, sheet, other):
            choices.append(Choice(other.name, f"{other.name} ({other.kind})"))
            proxies.append(Mention(other.key, other.name))
    return replace(offer, weapons=tuple(choices), proxies=tuple(proxies))


def _described(item: Item) -> str:
    facts = [*item.tags, item.spell]
    if item.rating is not None:
        facts.insert(0, str(item.rating))
    if item.empty:
        facts.append("empty")
    listed = ", ".join(filter(None, facts))
    return f"{item.name} ({listed})" if listed else item.name


def _weapon_inputs(world: World, sheet: Sheet) -> list[Input]:
    """The pack's weapon inputs, without those that this character has no use for."""
    useless = set()
    if not any(other.kind == "vehicle" and weapons.commands(world, sheet, other) for other in world.known):
        useless.add("hit")
    if not any(weapons.has_effect(world.pack, item, "autofire") for item in sheet.gear()):
        useless.add("autofire")
    return [weapon_input for weapon_input in weapon_inputs(world.pack) if weapon_input.id not in useless]


def _spend(world: World, move: Move, sheet: Sheet) -> tuple[str, int, int] | None:
    """The range of the costs whose size the mover chooses, and that apply with any of their gear or with none."""
    gear_ids = [item.id for item in sheet.gear()]
    frames = [Frame(move=move.id, mover=sheet.key, weapon=gear_id) for gear_id in ("", *gear_ids)]
    costs = []
    for cost in move.costs:
        if cost.min < cost.max and any(Scope(world, frame).allows(cost) for frame in frames):
            costs.append(cost)
    if not costs:
        return None
    track = world.pack.section[costs[0].track]
    least = min(cost.min for cost in costs)
    most = max(cost.max for cost in costs)
    return f"{track.name} to spend", least, most
