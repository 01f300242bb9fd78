"""A new character's sheet. Nothing here sets anything off."""

from collections.abc import Mapping, Sequence

from rulebook.engine.growth import gain_gear
from rulebook.engine.hand_edits import edit
from rulebook.engine.world import World
from rulebook.errors import Refusal
from rulebook.format.sheet import Asset, Playbook, Spell
from rulebook.names import slug
from rulebook.sheets import Sheet


def open_sheet(world: World, sheet: Sheet) -> None:
    pack = world.pack
    if pack.harm.health:
        world.put(sheet, "health_max", pack.harm.health.start)
        world.put(sheet, "health", pack.harm.health.start)
    for track in pack.tracks:
        if sheet.kind in track.kinds and not track.shared:
            world.put(sheet, track.id, track.start)
    if sheet.kind == "gang" and pack.groups:
        world.put(sheet, "size", pack.groups.sizes[min(1, len(pack.groups.sizes) - 1)].id)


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
    if book.stat_lines and not 0 <= stat_line < len(book.stat_lines):
        raise Refusal("Choose one of the playbook’s stat lines.", field="stat_line")
    for stat, value in (book.stat_lines[stat_line] if book.stat_lines else {}).items():
        world.put(sheet, f"stats.{stat}", value)
    set_opening(world, sheet, {name: f"={value}" for name, value in book.numbers.items()})
    set_opening(world, sheet, {"tags": ",".join(book.tags), "weak_to": ",".join(book.weak_to)})
    world.put(sheet, "shield_die", book.shield_die)
    for index, choice in enumerate(book.gear_choices):
        picks = sorted(set(gear_picks.get(index, ())))
        if len(picks) > choice.count or any(not 0 <= pick < len(choice.options) for pick in picks):
            raise Refusal(f"{choice.text}: choose {choice.count}.", field=f"gear_{index}")
        for pick in picks:
            gain_gear(world, sheet, choice.options[pick])
    for gear in book.gear:
        gain_gear(world, sheet, gear)
    for spell in book.spells:
        gain_spell(world, sheet, spell)
    if len(set(move_picks)) > book.pick_moves or not set(move_picks) <= set(book.later_moves):
        raise Refusal(f"Choose {book.pick_moves} of the playbook’s moves.", field="moves")
    for move in (*book.moves, *move_picks):
        world.put(sheet, f"move.{move}", True)


def open_asset(world: World, sheet: Sheet, asset: Asset, owner: Sheet) -> None:
    open_sheet(world, sheet)
    set_opening(world, sheet, {name: f"={value}" for name, value in asset.numbers.items()})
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
    for bar in ("health", "shield"):
        given = edits.get(f"{bar}_max") or edits.get(bar)
        if given:
            edit(world, sheet, f"{bar}_max", edits.pop(f"{bar}_max", given) or given, opening=True)
            edit(world, sheet, bar, edits.pop(bar, given) or given, opening=True)
    for key, value in edits.items():
        if value.strip():
            edit(world, sheet, key, value, opening=True)
