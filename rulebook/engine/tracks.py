"""Numbers that set something off as they move: XP, ties that roll over, ammunition."""

from rulebook.engine.card_text import compose, signed
from rulebook.engine.data import Frame
from rulebook.engine.world import World
from rulebook.errors import Refusal
from rulebook.format.effects import Choose, Effect, Note
from rulebook.format.sheet import Tie
from rulebook.sheets import Sheet, advances_earned

IMPROVEMENT = "improvement"
MAX_ADVANCES_AT_ONCE = 20


def field_named(world: World, sheet: Sheet, name: str) -> tuple[Sheet, str]:
    """Where a number that a pack names is kept."""
    pack = world.pack
    if name in pack.track and pack.track[name].shared:
        return world.table, name
    return sheet, f"stats.{name}" if name in pack.stat else name


def add_to(world: World, sheet: Sheet, name: str, by: int) -> None:
    moved = world.move_number(sheet, name, by)
    if name == "xp":
        _advance(world, sheet)
    elif name in ("health_max", "shield_max"):
        now = name.removesuffix("_max")
        world.put(sheet, now, min(sheet.number(now), sheet.number(name)))
    elif moved > 0 and name in world.pack.track and world.pack.track[name].reloads:
        for item in sheet.gear():
            world.put(sheet, f"gear.{item.id}", item.model_copy(update={"empty": False}).dump())


def shortfall(world: World, sheet: Sheet, cost: dict[str, int]) -> str:
    """Why the sheet cannot pay, or "" if it can."""
    for name, amount in cost.items():
        payer, field = field_named(world, sheet, name)
        track = world.pack.track.get(name)
        if payer.number(field) - amount < (track.min if track else 0):
            what = track.name.lower() if track else name
            return f"That costs {amount} {what}, and {payer.name} has {payer.number(field)}."
    return ""


def pay(world: World, sheet: Sheet, cost: dict[str, int]) -> None:
    if reason := shortfall(world, sheet, cost):
        raise Refusal(reason)
    for name, amount in cost.items():
        add_to(world, *field_named(world, sheet, name), -amount)


def _advance(world: World, sheet: Sheet) -> None:
    """Offer each reward once: `advances` only rises, so XP that is lost and regained earns nothing twice."""
    rule = world.pack.advancement
    had, earned = sheet.number("advances"), advances_earned(world.pack, sheet.number("xp"))
    if not sheet.is_pc or earned <= had:
        return
    world.put(sheet, "advances", earned)
    for index in range(had, earned)[:MAX_ADVANCES_AT_ONCE]:
        effects: list[Effect]
        if rule.levels:
            effects = [Note(text=f"{{mover}} reaches level {index + 2}."), *rule.levels[index].effects]
        else:
            playbook = world.pack.playbook.get(sheet.fields.get("playbook", ""))
            options = (playbook.improvements if playbook else None) or rule.improvements
            effects = [Note(text="{mover} earns an improvement.")]
            effects += [Choose(options=options, list=IMPROVEMENT, text="Take an improvement.")] if options else []
        world.later(Frame(mover=sheet.key, topic=IMPROVEMENT), effects)


def move_tie(world: World, tie: Tie, sheet: Sheet, other: Sheet, by: int) -> None:
    """A point at a time, so that a large change can roll over and go on."""
    if not sheet.is_pc or other is sheet or not (other.is_pc or tie.with_npcs):
        return
    name = f"{tie.id}.{other.key}"
    value, xp = sheet.number(name), 0
    for _ in range(min(abs(by), 100)):
        step = value + (1 if by > 0 else -1)
        if rollover := next((one for one in tie.rollovers if one.at == step), None):
            value, xp = rollover.to, xp + rollover.xp
            line = "{who}’s {tie} with {other} reaches {at} and starts again from {to}."
            world.say(compose(line, who=sheet, tie=tie.name, other=other, at=signed(step), to=signed(value)))
        elif tie.min <= step <= tie.max:
            value = step
    world.put(sheet, name, value)
    if xp:
        add_to(world, sheet, "xp", xp)


def settle_ties(world: World, sheet: Sheet) -> None:
    for tie in world.pack.ties:
        rule = tie.at_session_end
        full = [key for key, value in sheet.under(tie.id).items() if rule and value >= rule.at]
        if rule and full:
            for key in sorted(full):
                world.put(sheet, f"{tie.id}.{key}", rule.to)
            add_to(world, sheet, "xp", rule.xp)
