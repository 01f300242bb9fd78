"""Marking and clearing harm under each model: a clock or plain count, tiered boxes, shield and health."""

from rulebook.engine.card_text import compose
from rulebook.engine.conditions import get_up, go_down
from rulebook.engine.data import Listed, Offer, Reply
from rulebook.engine.world import World
from rulebook.errors import Refusal
from rulebook.format.mechanisms import Boxes
from rulebook.sheets import Sheet, has_boxes

SCAR = "scar"


def mark(world: World, sheet: Sheet, amount: int) -> int:
    """Mark harm that is past armor, and say how much of it found room."""
    harm = world.pack.harm
    if harm.health:
        lost = -world.move_number(sheet, "health", -amount)
        if lost and not sheet.number("health"):
            go_down(world, sheet)
        return lost
    if harm.boxes and has_boxes(world.pack, sheet):
        return _mark_boxes(world, harm.boxes, sheet, amount)
    return 0 if sheet.kind == "building" else world.move_number(sheet, "harm", amount)


def clear(world: World, sheet: Sheet, amount: int) -> int:
    """Heal, and say how much there was to heal."""
    harm = world.pack.harm
    if harm.health:
        gained = world.move_number(sheet, "health", amount)
        if gained:
            get_up(world, sheet)
            world.put(sheet, "is.dead", sheet.is_pc and sheet.has("dead"))
        return gained
    if harm.boxes and has_boxes(world.pack, sheet):
        cleared = 0
        for tier in harm.boxes.tiers:
            cleared -= world.move_number(sheet, f"injuries.{tier.id}", cleared - amount)
            _forget_injury(world, sheet, tier.id)
        if cleared:
            world.put(sheet, "is.dying", False)
        return cleared
    return -world.move_number(sheet, "harm", -amount)


def _forget_injury(world: World, sheet: Sheet, tier: str) -> None:
    if not sheet.number(f"injuries.{tier}"):
        world.put(sheet, f"injury.{tier}", "", quietly=True)


def _mark_boxes(world: World, boxes: Boxes, sheet: Sheet, amount: int) -> int:
    filled: dict[str, int] = {}
    for tier in boxes.tiers:
        filled[tier.id] = world.move_number(sheet, f"injuries.{tier.id}", amount - sum(filled.values()))
    marked = sum(filled.values())
    lethal = boxes.lethal and amount >= boxes.lethal.at and sheet.tagged(boxes.lethal.tag)
    starts_dying = bool(marked < amount or lethal) and not sheet.has("dying")
    if starts_dying:
        world.put(sheet, "is.dying", True)
    if amount and sheet.is_pc:
        _offer_scar(world, boxes, sheet, filled, starts_dying)
    return marked


def _offer_scar(world: World, boxes: Boxes, sheet: Sheet, filled: dict[str, int], dying: bool) -> None:
    world.result.lapses.append((SCAR, sheet.key))
    world.result.offers[:] = [o for o in world.result.offers if (o.topic, o.about) != (SCAR, sheet.key)]
    options = [
        Listed(
            text=compose("{scar}: −1 {stat}", scar=scar.name, stat=world.pack.stat[scar.stat].name),
            blocked="Already marked." if f"scar.{scar.id}" in sheet.fields else "",
        )
        for scar in boxes.scars
    ]
    if any(not option.blocked for option in options):
        text = compose("{who} may mark a scar to take that harm back.", who=sheet)
        data = {"filled": filled, "dying": dying}
        key = sheet.key
        world.offer(
            Offer(
                kind="pick",
                text=text,
                owner=key,
                about=key,
                topic=SCAR,
                options=options,
                may=True,
                handler=SCAR,
                data=data,
            )
        )


def take_scar(world: World, offer: Offer, reply: Reply) -> None:
    boxes, sheet = world.pack.harm.boxes, world.sheets[offer.about]
    if not boxes or not reply.picks:
        return
    scar = boxes.scars[reply.picks[0] - 1]
    if f"scar.{scar.id}" in sheet.fields:
        raise Refusal(f"{sheet.name} already has that scar. Choose another, or none.")
    world.put(sheet, f"scar.{scar.id}", True)
    world.move_number(sheet, f"stats.{scar.stat}", -1)
    for tier in boxes.tiers:
        world.move_number(sheet, f"injuries.{tier.id}", -offer.data["filled"][tier.id])
        _forget_injury(world, sheet, tier.id)
    if offer.data["dying"]:
        world.put(sheet, "is.dying", False)
