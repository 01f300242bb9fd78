"""Copying one sheet onto a new one."""

from typing import Any

from rulebook import fields
from rulebook.built_in_fields import BUILT_IN
from rulebook.engine.world import World
from rulebook.field_types import Link
from rulebook.sections import OWN_SECTION, TICKED, Ticked
from rulebook.sheets import GIVEN_AS, OPEN_QUESTION, WAITING_GAIN, Modifier, Sheet

# What has befallen the original, by the part of a field's name that comes before any dot.
_ITS_OWN_STORY = {"harm", "injuries", "injury", "scar", "is", "hold", "chances", WAITING_GAIN, OPEN_QUESTION, GIVEN_AS}


def copy_sheet(world: World, original: Sheet, copy: Sheet) -> None:
    """The copy is unhurt, and has none of the original's conditions, holds, passing bonuses, ties or owner."""
    ties = world.pack.tie
    values = dict.fromkeys(copy.fields)
    for name, value in original.fields.items():
        start = name.partition(".")[0]
        if start in _ITS_OWN_STORY or start in ties or isinstance(BUILT_IN.get(name), Link):
            continue
        if start == TICKED:
            values[name] = _ticked_for(copy, original, Ticked(**value))
        elif start != "mod" or _is_lasting(Modifier(**value)):
            values[name] = value
    for bar in fields.bars():
        if bar.max_key in original.fields:
            values[bar.key] = original.fields[bar.max_key]
    # A sheet's own sections go first, since they say whether their values are private.
    for name in sorted(values, key=lambda name: (not name.startswith(OWN_SECTION), name)):
        world.put(copy, name, values[name], quietly=True)


def _is_lasting(modifier: Modifier) -> bool:
    runs_out = modifier.uses or modifier.uses_each or modifier.last_turn is not None or modifier.until != "dismissed"
    return not (runs_out or modifier.audience)


def _ticked_for(copy: Sheet, original: Sheet, ticked: Ticked) -> dict[str, Any]:
    """Unticking the copy's box must take back from the copy, and from nothing of the original's."""
    numbers = {}
    for name, gift in ticked.numbers.items():
        if gift.key == original.key:
            numbers[name] = gift.model_copy(update={"key": copy.key})
    return ticked.model_copy(update={"numbers": numbers, "asset": ""}).dump()
