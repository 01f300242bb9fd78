"""The battle clock: ticks of incidental fire, then of concentrated fire. It lives on the table's sheet."""

from rulebook.engine.blows import strike
from rulebook.engine.bonuses import modifiers_on
from rulebook.engine.card_text import compose
from rulebook.engine.data import Frame, Result
from rulebook.engine.harm import confirmation
from rulebook.engine.phases import finish
from rulebook.engine.scope import Scope
from rulebook.engine.world import World
from rulebook.errors import Refusal
from rulebook.format.effects import Inflict
from rulebook.format.mechanisms import BattleClock
from rulebook.sheets import Sheet

NO_FIRE, INCIDENTAL, CONCENTRATED = 0, 1, 2
_FIRE = {NO_FIRE: "no fire", INCIDENTAL: "incidental fire", CONCENTRATED: "concentrated fire"}


def _clock(world: World) -> BattleClock:
    if world.pack.battle is None:
        raise Refusal("This campaign’s rules have no battle clock.")
    return world.pack.battle


def switch(world: World, *, on: bool) -> Result:
    """Switch on or off the optional rule that the clock and its moves belong to."""
    clock = _clock(world)
    if not clock.rule:
        raise Refusal("The battle rules are always on in this campaign. Start a battle with /battle start @Enemy.")
    world.put(world.table, f"rule.{clock.rule}", on)
    return world.result


def start(world: World, enemy: Sheet | None) -> Result:
    clock = _clock(world)
    if enemy is None:
        raise Refusal("Name the enemy, whose harm is the concentrated fire: /battle start @Name.")
    if clock.rule:
        world.put(world.table, f"rule.{clock.rule}", True)
    world.put(world.table, "battle.enemy", enemy.key, quietly=True)
    world.put(world.table, "battle.tick", 0, quietly=True)
    world.say(compose("The battle with {enemy} begins.", enemy=enemy))
    return world.result


def end(world: World) -> Result:
    _enemy(world)
    world.put(world.table, "battle.enemy", "", quietly=True)
    world.put(world.table, "battle.tick", 0, quietly=True)
    for sheet in world.party:
        for name, _ in modifiers_on(world, sheet, "fire"):
            world.use_up(sheet, name)
    world.say(compose("The battle is over."))
    return world.result


def _enemy(world: World) -> Sheet:
    enemy = world.sheets.get(world.table.fields.get("battle.enemy", ""))
    if enemy is None:
        raise Refusal("No battle is under way. Start one with /battle start @Enemy.")
    return enemy


def tick(world: World, named: list[Sheet]) -> Result:
    """Offer the GM this tick's harm for each PC named, or for all of them."""
    clock = _clock(world)
    enemy = _enemy(world)
    ticks = clock.incidental_ticks + clock.concentrated_ticks
    number = world.table.number("battle.tick") + 1
    if number > ticks:
        raise Refusal("The battle clock has run out. End the battle, or start another.")
    world.put(world.table, "battle.tick", number, quietly=True)
    general = INCIDENTAL if number <= clock.incidental_ticks else CONCENTRATED
    world.say(compose("Tick {n} of {ticks}: {fire}.", n=number, ticks=ticks, fire=_FIRE[general]))
    for sheet in named or world.party:
        fire = _fire_on(world, clock, sheet, general)
        world.say(compose("{who} is under {fire}.", who=sheet, fire=_FIRE[fire]))
        scope = Scope(world, Frame(mover=sheet.key, targets=[enemy.key]))
        if fire == INCIDENTAL:
            strike(scope, Inflict(amount=clock.incidental_harm, label=_FIRE[fire]), by=None, victims=[sheet])
        elif fire == CONCENTRATED:
            strike(scope, Inflict(), by=enemy, victims=[sheet])
        if world.blows:
            world.offer(confirmation(world, world.blows, "battle"))
            world.blows = []
    finish(world)
    return world.result


def _fire_on(world: World, clock: BattleClock, sheet: Sheet, general: int) -> int:
    """The fire that a PC is under: the least that any of their moves earned them, or else the tick's `general` fire."""
    covers = modifiers_on(world, sheet, "fire")
    levels = [max(NO_FIRE, min(CONCENTRATED, modifier.amount)) for _, modifier in covers]
    for name, _ in covers:
        world.use_up(sheet, name)
    for name, held in sheet.holds().items():
        # Hold keeps them under incidental fire, and is not spent if other cover does as well.
        if held.move == clock.shelter and min(levels, default=CONCENTRATED) > INCIDENTAL:
            levels.append(INCIDENTAL)
            world.use_hold(sheet, name, held)
    return min(levels, default=general)
