"""Hand edits: a key and a value as someone typed them, in a post or on the sheet."""

import re

from rulebook import expressions, fields
from rulebook.engine import tracks
from rulebook.engine.conditions import get_up, go_down
from rulebook.engine.world import World
from rulebook.errors import Refusal
from rulebook.format.pack import Pack
from rulebook.names import find, fold, join, nearest, plain, slug
from rulebook.sheets import TABLE, Modifier, Sheet, advances_earned, forward_of, harm_of, has_boxes

LEADERS = ("strong", "weak", "absent", "weak-and-absent", "none")
MAX_TEXT = 10_000
MAX_TAGS = 30
_YES, _NO = ("yes", "y", "true", "on", "1"), ("no", "n", "false", "off", "0", "none", "")
_NUMBER = re.compile(r"(=?)\s*([+-]?)\s*([0-9]{1,6})")
_GMS_OWN = ("led_by", "vehicle")


def is_yes(key: str, value: str) -> bool:
    if fold(value) not in _YES + _NO:
        raise Refusal(f"{key} is yes or no, not “{value}”.", field=key)
    return fold(value) in _YES


def listing(value: str) -> list[str]:
    words = [word for word in (part.strip() for part in plain(value).split(",")) if fold(word) not in ("", "none")]
    if len(words) > MAX_TAGS or any(len(word) > 80 for word in words):
        raise Refusal(f"Give at most {MAX_TAGS} words of up to 80 characters, between commas.")
    return list(dict.fromkeys(words))


def absolute(pack: Pack, sheet: Sheet, key: str, value: str) -> str:
    """A form's "-1" means minus one, where a command's means one less."""
    is_number = key in pack.stat or key == "forward" or fields.range_of(pack, sheet, key) is not None
    return f"={value}" if is_number and plain(value)[:1] in ("+", "-") else value


def edit(world: World, sheet: Sheet, key: str, value: str, *, opening: bool = False) -> None:
    """A signed number is added; `=-1` sets a negative one. With `opening`, nothing is set off."""
    head, _, rest = key.partition(".")
    head = slug(head).replace("-", "_") if slug(head) not in world.pack.condition else slug(head)
    try:
        _edit(world, sheet, head, rest, value.replace("\x00", ""), opening)
    except Refusal as refusal:
        raise Refusal(refusal.message, field=key) from None


def _edit(world: World, sheet: Sheet, head: str, rest: str, value: str, opening: bool) -> None:
    pack = world.pack
    name = f"{head}.{rest.lower()}" if rest else head
    if head in pack.tie and rest:
        other = world.sheets.get(rest.removeprefix("#")) if rest.startswith("#") else world.find(rest)
        if other is None or other not in world.known:
            raise Refusal("There is no such character.")
        _edit_tie(world, sheet, head, other, value, opening)
    elif head == "harm" and has_boxes(pack, sheet):
        _edit_boxes(world, sheet, value)
    elif head == "forward":
        _edit_forward(world, sheet, value)
    elif head == "hold" and rest:
        _edit_hold(world, sheet, rest, value)
    elif fields.range_of(pack, *(place := tracks.field_named(world, sheet, name))) and head not in ("taken", "battle"):
        _edit_number(world, *place, value, opening)
    elif (rest if head == "is" else head) in pack.condition:
        world.put(sheet, f"is.{rest or head}", is_yes(rest or head, value))
        if (rest or head) == "down" and not sheet.has("down"):
            get_up(world, sheet)
    elif rule := _optional_rule(pack, rest if head == "rule" else head):
        if not world.by_gm:
            raise Refusal("Only a GM can switch an optional rule.")
        world.put(world.table, f"rule.{rule}", is_yes(rule, value))
    elif sheet.kind == TABLE:
        raise Refusal(f"Say whose {name} to set: /set @Name {name}=…")
    else:
        _edit_other(world, sheet, head, rest, value)


def _optional_rule(pack: Pack, typed: str) -> str:
    return next((rule.id for rule in pack.optional_rules if fold(typed) in (fold(rule.id), fold(rule.name))), "")


def _new_number(label: str, now: int, value: str, low: int, high: int) -> int:
    typed = _NUMBER.fullmatch(plain(value))
    if not typed:
        raise Refusal(f"{label} is a whole number, not “{value}”.")
    number = int(typed[2] + typed[3]) + (now if typed[2] and not typed[1] else 0)
    if not low <= number <= high:
        raise Refusal(f"{label} goes from {low} to {high}, and that would make it {number}.")
    return number


def _edit_number(world: World, sheet: Sheet, name: str, value: str, opening: bool) -> None:
    low, high = fields.range_of(world.pack, sheet, name) or (0, 0)
    label = fields.label_of(world.pack, name, str)
    number = _new_number(label[:1].upper() + label[1:], sheet.number(name), value, low, high)
    if opening and name == "xp":
        world.put(sheet, "advances", advances_earned(world.pack, number))
    was = sheet.number(name)
    tracks.add_to(world, sheet, name, number - was)
    if name == "health" and number:
        get_up(world, sheet)
        if not was and not sheet.is_pc:
            world.put(sheet, "is.dead", False)
    elif name == "health" and was:
        go_down(world, sheet)


def _edit_tie(world: World, sheet: Sheet, tie_id: str, other: Sheet, value: str, opening: bool) -> None:
    tie, name = world.pack.tie[tie_id], f"{tie_id}.{other.key}"
    if other is sheet or not sheet.is_pc or not (other.is_pc or tie.with_npcs):
        raise Refusal(f"{sheet.name} can’t have {tie.name} with {other.name}.")
    now = sheet.number(name)
    if tie.rollovers and not opening and plain(value)[:1] in ("+", "-"):
        tracks.move_tie(world, tie, sheet, other, _new_number(tie.name, now, value, -100, 100) - now)
    else:
        world.put(sheet, name, _new_number(tie.name, now, value, tie.min, tie.max))


def _edit_boxes(world: World, sheet: Sheet, value: str) -> None:
    assert world.pack.harm.boxes
    tiers, now = world.pack.harm.boxes.tiers, harm_of(world.pack, sheet)
    change = _new_number("Harm", now, value, 0, sum(tier.boxes for tier in tiers)) - now
    for tier in tiers:
        change -= world.move_number(sheet, f"injuries.{tier.id}", change)


def _edit_forward(world: World, sheet: Sheet, value: str) -> None:
    amount = _new_number("Forward", forward_of(sheet), value, -20, 20) - forward_of(sheet)
    if plain(value) in ("0", "=0"):
        for name, modifier in sheet.modifiers().items():
            if modifier.alters == "roll" and modifier.uses and not modifier.conditional:
                world.put(sheet, name, None)
    elif amount:
        world.give(sheet, Modifier(label="forward", amount=amount, uses=1))


def _edit_hold(world: World, sheet: Sheet, which: str, value: str) -> None:
    holds = sheet.holds()
    name = f"hold.{which}"
    if name not in holds:
        name = find(which, holds, lambda one: [holds[one].name, holds[one].move], what="hold on that sheet")
    amount = _new_number("Hold", holds[name].amount, value, 0, 99)
    world.put(sheet, name, holds[name].model_copy(update={"amount": amount}).dump() if amount else None)


def _edit_other(world: World, sheet: Sheet, head: str, rest: str, value: str) -> None:
    pack = world.pack
    texts = ["notes", *(text.id for text in pack.texts)]
    tiers = [tier.id for tier in pack.harm.boxes.tiers] if pack.harm.boxes else []
    scars = [scar.id for scar in pack.harm.boxes.scars] if pack.harm.boxes else []
    if (rest if head == "text" else head) in texts or (head == "injury" and rest in tiers):
        if len(value) > MAX_TEXT:
            raise Refusal(f"That can be {MAX_TEXT:,} characters at most.")
        text = value.replace("\r\n", "\n").strip()
        world.put(sheet, f"injury.{rest}" if head == "injury" else f"text.{rest or head}", text)
    elif head in ("loaded", "empty"):
        item = find(value, sheet.gear(), lambda one: [one.name], what=f"weapon of {sheet.name}’s")
        world.put(sheet, f"gear.{item.id}", item.model_copy(update={"empty": head == "empty"}).dump())
    elif head == "move" and rest:
        move = find(rest, pack.moves, lambda one: [one.name, one.id], what="move")
        world.put(sheet, f"move.{move.id}", is_yes(move.name, value))
    elif head == "scar" and rest in scars:
        world.put(sheet, f"scar.{rest}", is_yes(rest, value))
    elif head in _GMS_OWN:
        world.put(sheet, head, _character(world, sheet, head, value))
    else:
        world.put(sheet, head, _described(world, head, value))


def _character(world: World, sheet: Sheet, head: str, value: str) -> str:
    if fold(value) in ("", "none"):
        return ""
    other = world.sheets.get(value[1:]) if value.startswith("#") else world.find(value.removeprefix("@"))
    if other is None or other not in world.known:
        raise Refusal("There is no such character.")
    if (other.kind == "vehicle") != (head == "vehicle") or other is sheet:
        raise Refusal(f"{other.name} is not {'a vehicle' if head == 'vehicle' else 'someone who can lead it'}.")
    if not world.by_gm and not other.shown:
        # Driving a vehicle opens its numbers.
        raise Refusal(f"Ask the GM to hand over {other.name}.")
    return other.key


def _described(world: World, head: str, value: str) -> object:
    """The value of a field that is a word or a list of words."""
    pack = world.pack
    choices = {
        "size": [size.id for size in pack.groups.sizes] if pack.groups else [],
        "leader": list(LEADERS),
        "playbook": [*pack.playbook, "none", ""],
    }
    if head in choices:
        if slug(value) not in choices[head]:
            raise Refusal(f"{head.title()} is {join(filter(None, choices[head]), 'or')}, not “{value}”.")
        return "" if head == "playbook" and slug(value) == "none" else slug(value)
    if head == "highlighted":
        return [find(word, pack.stats, lambda stat: [stat.name, stat.id], what="stat").id for word in listing(value)]
    if head == "weak_to":
        pairs = [re.fullmatch(r"(.+?)(?:[\s:(]+(ap|\+?1)\)?)?", word.lower()) for word in listing(value)]
        return {slug(pair[1]): "ap" if pair[2] == "ap" else 1 for pair in pairs if pair}
    if head == "shield_die":
        return plain_dice(value) if fold(value) not in ("", "none") else ""
    if head in ("tags", "type"):
        return listing(value) if head == "tags" else ", ".join(listing(value))
    known = [*pack.stat, *pack.track, *pack.condition, *choices, "harm", "armor", "xp", "forward", "loaded", "tags"]
    near = nearest(head, known + (["health", "shield"] if pack.harm.health else []))
    raise Refusal(f"A sheet has no “{head}”." + (f" Did you mean {join(near, 'or')}?" if near else ""))


def plain_dice(value: str) -> str:
    """Dice and numbers only, as a weapon or a shield may have."""
    node = expressions.parse(value)
    if expressions.names_in(node):
        raise Refusal(f"Write “{value}” as dice or a number, such as d8 or 2d4+1.")
    return plain(value).lower()
