"""What a character fights with, and what its tags do."""

from rulebook.engine.data import UNARMED, Frame
from rulebook.engine.world import World
from rulebook.errors import Refusal
from rulebook.format.moves import WeaponRule
from rulebook.format.pack import Pack
from rulebook.format.sheet import Tag
from rulebook.names import find, fold, join, slug
from rulebook.sheets import Item, Sheet

HITS = ("glancing", "direct", "ram")


def tags_named(pack: Pack, names: list[str]) -> list[Tag]:
    wanted = {slug(name) for name in names}
    return [tag for tag in pack.tags if wanted & {tag.id, slug(tag.name), *map(slug, tag.aliases)}]


def has_effect(pack: Pack, item: Item | None, effect: str) -> bool:
    return item is not None and any(tag.effect == effect for tag in tags_named(pack, item.tags))


def first_weapon(sheet: Sheet) -> Item | None:
    return next((item for item in sheet.gear() if item.rating is not None and not item.empty), None)


def fits(item: Item, rule: WeaponRule) -> bool:
    usable = item.rating is not None or rule.need != "first"
    return usable and all(map(item.has, rule.tags)) and not any(map(item.has, rule.without))


def commands(world: World, sheet: Sheet, other: Sheet) -> bool:
    """Whether a character may use this gang or vehicle."""
    if other.kind not in ("gang", "vehicle") or other is sheet:
        return False
    return world.by_gm or sheet.key == other.fields.get("led_by") or other.key == sheet.fields.get("vehicle")


def name_weapon(world: World, frame: Frame, sheet: Sheet, typed: str) -> None:
    """Put what `with=` names into the frame."""
    if fold(typed) == UNARMED:
        frame.weapon = UNARMED
        return
    others = [other for other in world.known if other.kind in ("gang", "vehicle")]
    things: list[Item | Sheet] = [*sheet.gear(), *others]
    found = find(typed, things, lambda thing: [thing.name], what=f"weapon, gang or vehicle of {sheet.name}’s")
    if isinstance(found, Item):
        frame.weapon = found.id
    elif commands(world, sheet, found):
        frame.proxy = found.key
    else:
        raise Refusal(f"{sheet.name} doesn’t lead or drive {found.name}. The GM can change that on its sheet.")


def arm(world: World, frame: Frame, rule: WeaponRule, *, deals_harm: bool) -> None:
    """Settle the frame's weapon, and refuse one that cannot be used like this."""
    pack, sheet = world.pack, world.sheets[frame.proxy or frame.mover]
    if sheet.kind == "vehicle" and pack.vehicles:
        if deals_harm and frame.inputs.get("hit") not in HITS:
            raise Refusal(f"Say how {sheet.name} hits: glancing, direct or ram (in a command, hit=direct).")
        return
    # A move may have a range input of its own, which asks nothing of the weapon.
    reach = next((tag.id for tag in pack.tags if tag.effect == "range" and tag.id == frame.inputs.get("range")), "")
    if not frame.weapon and rule.need != "named":
        fitting = [item for item in sheet.gear() if fits(item, rule)]
        fitting.sort(key=lambda item: bool(reach) and not item.has(reach))
        frame.weapon = fitting[0].id if fitting else UNARMED
    item = sheet.item(frame.weapon)
    if item is None:
        if rule.need == "required":
            raise Refusal(f"That needs a {join(rule.tags) or 'named'} weapon, and {sheet.name} has none in hand.")
    elif not fits(item, rule) and (rule.tags or rule.without):
        wanted = f"a {join(rule.tags)} weapon" if rule.tags else f"a weapon that is not {join(rule.without, 'or')}"
        raise Refusal(f"That needs {wanted}, which {item.name} is not. Choose another (in a command, with=).")
    elif item.empty and deals_harm:
        raise Refusal(f"{_called(world, sheet, item)} is empty. Reload it on the sheet, or use another weapon.")
    elif reach and not item.has(reach):
        raise Refusal(f"{_called(world, sheet, item)} can’t be used at {reach} range. Move, or use another weapon.")
    if frame.inputs.get("autofire") and not has_effect(pack, item, "autofire"):
        raise Refusal("That weapon has no autofire. Fire it as usual, or use another.")


def _called(world: World, sheet: Sheet, item: Item) -> str:
    return f"{sheet.name}’s {item.name}" if sheet.shown or world.by_gm else "That weapon"


def set_empty(world: World, sheet: Sheet, item: Item | None) -> None:
    if item:
        world.put(sheet, f"gear.{item.id}", item.model_copy(update={"empty": True}).dump())
