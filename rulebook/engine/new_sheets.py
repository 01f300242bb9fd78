"""A new character's sheet. Nothing here sets anything off."""

from collections.abc import Mapping, Sequence

from rulebook import fields
from rulebook.engine.growth import gain_gear
from rulebook.engine.hand_edits import edit
from rulebook.engine.world import World
from rulebook.errors import Refusal
from rulebook.field_types import Number
from rulebook.format.sheet import Asset, Playbook, Spell
from rulebook.names import slug
from rulebook.sheets import Sheet


def open_sheet(world: World, sheet: Sheet) -> None:
    """Give each field its opening value: the built-in numbers, then the pack's tracks, then the rest."""
    pack = world.pack
    declared = fields.fields_on(pack, sheet)
    for field in declared:
        if field.opening and isinstance(field, Number):
            if field.is_bar:
                world.put(sheet, field.max_key, field.opening(pack))
            world.put(sheet, field.key, field.opening(pack))
    for track in pack.tracks:
        if sheet.kind in track.kinds and not track.shared:
            world.put(sheet, track.id, track.start)
    for field in declared:
        if field.opening and not isinstance(field, Number):
            world.put(sheet, field.key, field.opening(pack))


def take_playbook(
    world: World,
    sheet: Sheet,
    book: Playbook,
    stat_line: int,
    gear_picks: Mapping[int, Sequence[int]],
    move_picks: Sequence[str],
) -> None:
    """Lists are counted from 0. Fewer picks than the playbook allows can be made up on the sheet later."""
    world.put(sheet, "playbook", book.id)
    if book.stat_lines:
        if not 0 <= stat_line < len(book.stat_lines):
            raise Refusal("Choose one of the playbook’s stat lines.", field="stat_line")
        for stat, value in book.stat_lines[stat_line].items():
            world.put(sheet, f"stats.{stat}", value)
    _set_numbers(world, sheet, book.numbers)
    set_opening(world, sheet, {"tags": ",".join(book.tags), "weak_to": ",".join(book.weak_to)})
    world.put(sheet, "shield_die", book.shield_die)
    _take_picked_gear(world, sheet, book, gear_picks)
    for gear in book.gear:
        gain_gear(world, sheet, gear)
    for spell in book.spells:
        gain_spell(world, sheet, spell)
    if len(set(move_picks)) > book.pick_moves or not set(move_picks) <= set(book.later_moves):
        raise Refusal(f"Choose {book.pick_moves} of the playbook’s moves.", field="moves")
    for move in (*book.moves, *move_picks):
        world.put(sheet, f"move.{move}", True)


def _take_picked_gear(world: World, sheet: Sheet, book: Playbook, gear_picks: Mapping[int, Sequence[int]]) -> None:
    for index, choice in enumerate(book.gear_choices):
        picks = sorted(set(gear_picks.get(index, ())))
        all_listed = all(0 <= pick < len(choice.options) for pick in picks)
        if len(picks) > choice.count or not all_listed:
            raise Refusal(f"{choice.text}: choose {choice.count}.", field=f"gear_{index}")
        for pick in picks:
            gain_gear(world, sheet, choice.options[pick])


def _set_numbers(world: World, sheet: Sheet, numbers: Mapping[str, int]) -> None:
    # Without the "=", a negative number would be taken off what is there.
    set_opening(world, sheet, {name: f"={value}" for name, value in numbers.items()})


def open_asset(world: World, sheet: Sheet, asset: Asset, owner: Sheet) -> None:
    """Open the sheet of a gang or vehicle that comes with `owner`'s playbook."""
    open_sheet(world, sheet)
    _set_numbers(world, sheet, asset.numbers)
    for gear in asset.gear:
        gain_gear(world, sheet, gear)
    if asset.kind == "gang":
        world.put(sheet, "led_by", owner.key)
    else:
        world.put(owner, "vehicle", sheet.key)


def gain_spell(world: World, sheet: Sheet, spell: Spell) -> None:
    world.put(sheet, f"spell.{slug(spell.name)}", spell.model_dump())


def set_opening(world: World, sheet: Sheet, edits: Mapping[str, str]) -> None:
    """A bar given only one of its two numbers starts full."""
    edits = dict(edits)
    for bar in fields.bars():
        given = edits.get(bar.max_key) or edits.get(bar.key)
        if given:
            most = edits.pop(bar.max_key, "") or given
            now = edits.pop(bar.key, "") or given
            edit(world, sheet, bar.max_key, most, opening=True)
            edit(world, sheet, bar.key, now, opening=True)
    for key, value in edits.items():
        if value.strip():
            edit(world, sheet, key, value, opening=True)
