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
    if world.harm_is_outdated:
        return _leave_to_the_gm(world, sheet, "{who} takes {n} {word}.", amount)
    harm = world.pack.harm
    if harm.health:
        lost = -world.move_number(sheet, "health", -amount)
        if lost and not sheet.number("health"):
            go_down(world, sheet)
        return lost
    if harm.boxes and has_boxes(world.pack, sheet):
        return _mark_boxes(world, harm.boxes, sheet, amount)
    if sheet.kind == "building":
        # A building keeps no harm: each hit has its meaning by itself.
        return 0
    return world.move_number(sheet, "harm", amount)


def _leave_to_the_gm(world: World, sheet: Sheet, news: str, amount: int) -> int:
    """Nothing is marked or healed, so it returns 0."""
    if amount:
        what = compose(news, who=sheet, n=amount, word=world.pack.harm.word)
        text = compose("{what} That is by the earlier rules, so change the sheet by hand.", what=what)
        world.remind(text, about=sheet.key)
    return 0


def clear(world: World, sheet: Sheet, amount: int) -> int:
    """Heal, and say how much there was to heal."""
    if world.harm_is_outdated:
        return _leave_to_the_gm(world, sheet, "{who} heals {n} {word}.", amount)
    harm = world.pack.harm
    if harm.health:
        gained = world.move_number(sheet, "health", amount)
        if gained:
            get_up(world, sheet)
            # An NPC is dead only for want of health. A PC's death is a decision, which healing does not undo.
            if not sheet.is_pc:
                world.put(sheet, "is.dead", False)
        return gained
    if harm.boxes and has_boxes(world.pack, sheet):
        cleared = 0
        for tier in harm.boxes.tiers:
            still_to_clear = amount - cleared
            cleared -= world.move_number(sheet, f"injuries.{tier.id}", -still_to_clear)
            _forget_injury(world, sheet, tier.id)
        if cleared:
            world.put(sheet, "is.dying", False)
        return cleared
    return -world.move_number(sheet, "harm", -amount)


def _forget_injury(world: World, sheet: Sheet, tier: str) -> None:
    """A tier's note of its injuries goes once its boxes are all clear."""
    if not sheet.number(f"injuries.{tier}"):
        world.put(sheet, f"injury.{tier}", "", quietly=True)


def _mark_boxes(world: World, boxes: Boxes, sheet: Sheet, amount: int) -> int:
    """Harm fills the first empty boxes from the top. Any that finds no box means dying."""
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
    # A scar takes back only the latest harm, so earlier offers go: those already stored, and those of this action.
    world.result.lapses.append((SCAR, sheet.key))
    for earlier in list(world.result.offers):
        if earlier.topic == SCAR and earlier.about == sheet.key:
            world.result.offers.remove(earlier)
    options = []
    for scar in boxes.scars:
        text = compose("{scar}: −1 {stat}", scar=scar.name, stat=world.pack.stat[scar.stat].name)
        is_marked = f"scar.{scar.id}" in sheet.fields
        options.append(Listed(text=text, blocked="Already marked." if is_marked else ""))
    if all(option.blocked for option in options):
        return
    world.offer(
        Offer(
            kind="pick",
            text=compose("{who} may mark a scar to take that harm back.", who=sheet),
            owner=sheet.key,
            about=sheet.key,
            topic=SCAR,
            options=options,
            may=True,
            handler=SCAR,
            data={"filled": filled, "dying": dying},
        )
    )


def take_scar(world: World, offer: Offer, reply: Reply) -> None:
    boxes = world.pack.harm.boxes
    sheet = world.sheets[offer.about]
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
