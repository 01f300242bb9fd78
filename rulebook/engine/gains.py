"""XP and ties that the rules give. Everyone can read those numbers, so what is gained in private waits to be marked."""

from rulebook.engine import tracks
from rulebook.engine.card_text import compose
from rulebook.engine.world import World
from rulebook.format.sheet import Tie
from rulebook.sheets import WAITING_GAIN, Sheet, WaitingGain


def gain_xp(world: World, sheet: Sheet, by: int) -> None:
    if world.audience and sheet.is_pc:
        _put_off(world, sheet, "xp", by)
    else:
        tracks.add_to(world, sheet, "xp", by)


def gain_tie(world: World, tie: Tie, sheet: Sheet, other: Sheet, by: int) -> None:
    if tie.id in world.lost_ties:
        world.say(compose("{tie} belongs to the earlier rules, so {who} marks none.", tie=tie.name, who=sheet))
    elif world.audience and tracks.can_be_tied(tie, sheet, other):
        _put_off(world, sheet, f"{tie.id}.{other.key}", by)
    else:
        tracks.move_tie(world, tie, sheet, other, by)


def _put_off(world: World, sheet: Sheet, field: str, by: int) -> None:
    if by:
        gain = WaitingGain(field=field, by=by, audience=world.audience)
        world.put(sheet, f"{WAITING_GAIN}.{world.next_order()}", gain.dump())


def mark_waiting(world: World, sheet: Sheet, name: str) -> None:
    """Mark the gain that waits in the field `name`, with whatever that sets off."""
    gain = sheet.waiting_gains()[name]
    world.put(sheet, name, None, quietly=True)
    tie_id, _, other_key = gain.field.partition(".")
    if gain.field == "xp":
        tracks.add_to(world, sheet, "xp", gain.by)
    # A question that was asked under an earlier pack can give a tie that this one lacks.
    elif tie_id in world.pack.tie and other_key in world.sheets:
        tracks.move_tie(world, world.pack.tie[tie_id], sheet, world.sheets[other_key], gain.by)
