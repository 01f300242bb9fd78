"""Ticking and unticking the boxes of a list, and opening a section when a sheet gains it."""

from collections.abc import Iterator
from contextlib import contextmanager

from rulebook import sections
from rulebook.engine import owned
from rulebook.engine.card_text import compose
from rulebook.engine.data import Frame
from rulebook.engine.growth import gain_gear, gain_spell
from rulebook.engine.scope import Scope
from rulebook.engine.world import World
from rulebook.errors import Refusal
from rulebook.format.sections import BLANK, Box, SheetSection
from rulebook.guards_in_words import why_not_yet
from rulebook.names import slug
from rulebook.sections import EXTRA_PICKS, TICKED, Gift, Ticked
from rulebook.sheets import GIVEN_AS, Sheet, all_owned_by

MOST_IN_BLANK = 200


def lock_on(world: World, sheet: Sheet, section: SheetSection, box: Box | None = None) -> str:
    """Why the list, or this box of it, can't be ticked yet. "" if it can."""
    for part in (section, box):
        # Most have no guard, and a sheet asks this of every box.
        if part and (part.when or part.unless) and not Scope(world, Frame(mover=sheet.key)).allows(part):
            return why_not_yet(world.pack, part)
    return ""


def tick(world: World, sheet: Sheet, section: SheetSection, box_id: str, blank: str = "", free: bool = False) -> None:
    """With `free`, as when a rule ticks it, no pick is used up. A ticked box only gets its new blank."""
    box = section.box[box_id]
    field = sections.box_field(section, box_id)
    if len(blank) > MOST_IN_BLANK:
        raise Refusal(f"A blank holds {MOST_IN_BLANK} characters.")
    if BLANK not in box.text:
        blank = ""
    if field in sheet.fields:
        if blank and not box.condition:
            worded = {"blank": blank, "text": sections.box_text(world.pack, box, blank)}
            world.put(sheet, field, sheet.fields[field] | worded)
        return
    if free and section.pick is not None and not box.start:
        _add_picks(world, sheet, section, 1)
    if box.condition:
        world.put(sheet, field, True)
        return
    ticked = Ticked(text=sections.box_text(world.pack, box, blank), blank=blank)
    # Ticked first, so that the card names the box before what it gives, and nothing that it gives can tick it again.
    world.put(sheet, field, ticked.dump())
    _give(world, sheet, box, ticked, source=f"{section.id}.{box_id}")
    world.amend(sheet, field, ticked.dump())
    if ticked.asset:
        give_waiting_numbers(world, sheet)
    if waits := what_it_waits_for(world, sheet, section, box_id):
        world.say(compose("{waits}", waits=waits), gm_only=section.private or not sheet.shown)


def what_it_waits_for(world: World, sheet: Sheet, section: SheetSection, box_id: str) -> str:
    """For a ticked box that betters something that the character doesn't have. Otherwise ""."""
    stored = sheet.fields.get(f"{TICKED}.{section.id}.{box_id}")
    if stored is None:
        return ""
    for name in section.box[box_id].numbers:
        if name not in stored.get("numbers", ()) and owned.holder_of(world, sheet, name) is None:
            return f"It takes effect once {sheet.open_name} has a {owned.word_for(world.pack, name)}."
    return ""


def untick(world: World, sheet: Sheet, section: SheetSection, box_id: str, *, for_good: bool = False) -> None:
    """With `for_good`, as when a rule clears it, the pick goes with it."""
    field = sections.box_field(section, box_id)
    if field not in sheet.fields:
        return
    if for_good and section.pick is not None and not section.box[box_id].start:
        _add_picks(world, sheet, section, -1)
    if section.box[box_id].condition:
        world.put(sheet, field, None)
    else:
        _take_back(world, sheet, field)


def _add_picks(world: World, sheet: Sheet, section: SheetSection, by: int) -> None:
    field = f"{EXTRA_PICKS}.{section.id}"
    world.put(sheet, field, sheet.number(field) + by)


def _things_in(box: Box) -> list[str]:
    """The fields of the moves, gear and spells that a box gives."""
    moves = [f"move.{move}" for move in box.moves]
    gear = [f"gear.{slug(gear.name)}" for gear in box.gear]
    spells = [f"spell.{slug(spell.name)}" for spell in box.spells]
    return moves + gear + spells


def _give(world: World, sheet: Sheet, box: Box, ticked: Ticked, *, source: str) -> None:
    ticked.fields = [field for field in _things_in(box) if field not in sheet.fields]
    with following_sections(world, sheet):
        for move in box.moves:
            world.put(sheet, f"move.{move}", True)
    for gear in box.gear:
        if f"gear.{slug(gear.name)}" in ticked.fields:
            gain_gear(world, sheet, gear)
    for spell in box.spells:
        if f"spell.{slug(spell.name)}" in ticked.fields:
            gain_spell(world, sheet, spell)
    if box.asset and _needs_asset(world, sheet, box):
        opened = {key for key, other in world.sheets.items() if other.fields}
        asset = owned.give(world, sheet, box.asset, source=source, name=world.asset_names.get(source, ""))
        ticked.asset = asset.key
        if asset.key not in opened:
            with world.quietly():
                open_sections(world, asset)
    _give_numbers(world, sheet, box.numbers, ticked)


def _needs_asset(world: World, sheet: Sheet, box: Box) -> bool:
    if GIVEN_AS in sheet.fields:
        # Or a gang's own list could raise gangs without end.
        return False
    # Someone who has a gang when they gain a section that starts with one goes on with the gang that they have.
    has_one = any(box.asset and theirs.kind == box.asset.kind for theirs in all_owned_by(world.sheets, sheet))
    return not (box.start and has_one)


def _give_numbers(world: World, sheet: Sheet, numbers: dict[str, int], ticked: Ticked) -> None:
    """Those that it has not given yet, and that have a sheet to go on."""
    for name, by in numbers.items():
        holder = owned.holder_of(world, sheet, name)
        if holder and name not in ticked.numbers:
            gift = Gift(key=holder.key, by=owned.add_to(world, holder, name, by))
            ticked.numbers = ticked.numbers | {name: gift}


def _ticked_boxes(world: World, sheet: Sheet) -> Iterator[tuple[str, Box, Ticked]]:
    for section in sections.sections_on(world.pack, sheet).values():
        for box_id, box in section.box.items():
            field = f"{TICKED}.{section.id}.{box_id}"
            if field in sheet.fields:
                yield field, box, Ticked(**sheet.fields[field])


def give_waiting_numbers(world: World, sheet: Sheet) -> None:
    """A box that betters a gang, vehicle or companion may have been ticked before the character had one."""
    for field, box, ticked in _ticked_boxes(world, sheet):
        _give_numbers(world, sheet, {name: by for name, by in box.numbers.items() if "." in name}, ticked)
        world.amend(sheet, field, ticked.dump())


def _take_back(world: World, sheet: Sheet, field: str) -> None:
    ticked = Ticked(**sheet.fields[field])
    world.put(sheet, field, None)
    for name, gift in ticked.numbers.items():
        if gift.key in world.sheets:
            _take_back_number(world, world.sheets[gift.key], name, gift.by)
    with following_sections(world, sheet):
        for thing in ticked.fields:
            if not _passes_to_another_box(world, sheet, thing):
                world.put(sheet, thing, None)
    if ticked.asset:
        owned.take_away(world, sheet, ticked.asset)


def _take_back_number(world: World, holder: Sheet, name: str, by: int) -> None:
    number = name.rpartition(".")[2]
    section = world.pack.section.get(number)
    is_counter = section is not None and section.kind == "counter" and number not in world.pack.common_sections
    if is_counter and number not in sections.sections_on(world.pack, holder):
        # No rule reaches a lost counter, but it must not come back with the gifts of boxes that are now unticked.
        world.move_number(holder, number, -by)
    else:
        owned.add_to(world, holder, name, -by)


def _passes_to_another_box(world: World, sheet: Sheet, thing: str) -> bool:
    """What two boxes give stays until both are unticked."""
    for field, box, ticked in _ticked_boxes(world, sheet):
        if thing in _things_in(box):
            ticked.fields = [*ticked.fields, thing]
            world.amend(sheet, field, ticked.dump())
            return True
    return False


def open_sections(world: World, sheet: Sheet, had: frozenset[str] = frozenset()) -> None:
    """Give their opening values to all the sheet's sections but those in `had`. A track has had its own."""
    pack = world.pack
    new = [section for section in sections.sections_on(pack, sheet).values() if section.id not in had]
    for section in new:
        if section.kind == "counter" and section.id not in pack.track and section.id not in sheet.fields:
            least, most = sections.range_of_counter(pack, sheet, section)
            start = sections.worked_out(pack, sheet, section.start)
            with world.maximums_following(sheet, section.id):
                world.put(sheet, section.id, max(least, min(most, start)))
    for section in new:
        for box_id, box in section.box.items():
            if box.start:
                tick(world, sheet, section, box_id)


@contextmanager
def following_sections(world: World, sheet: Sheet) -> Iterator[None]:
    """Around a change of moves or playbook. New sections open, and the boxes of lost ones take back what they gave.

    What was written or counted in a lost section stays on the sheet, unseen, in case it comes back.
    """
    had = frozenset(sections.sections_on(world.pack, sheet))
    yield
    has = sections.sections_on(world.pack, sheet)
    for name in sheet.under(TICKED):
        section_id, _, box_id = name.partition(".")
        is_lost = section_id not in has or box_id not in has[section_id].box
        if section_id in had and is_lost and f"{TICKED}.{name}" in sheet.fields:
            _take_back(world, sheet, f"{TICKED}.{name}")
    open_sections(world, sheet, had)
