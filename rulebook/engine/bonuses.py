"""Which modifiers apply to a move, and putting new ones on sheets."""

from collections.abc import Sequence

from rulebook.engine.card_text import Text, compose, signed
from rulebook.engine.scope import Scope
from rulebook.engine.world import World
from rulebook.format.effects import Bonus
from rulebook.format.moves import Move
from rulebook.sheets import Modifier, Sheet, standing_modifiers

_WHAT = {
    "choices": "{amount} choice",
    "inflicted": "{amount} {harm} inflicted",
    "suffered": "{amount} {harm} suffered",
    "ignore-armor": "ignores armor",
    "damage-twice": "damage rolled twice, the better kept",
    "halve": "half of the next hit",
    "redirect": "the next hit goes elsewhere",
    "roll-twice-worse": "rolled twice, the worse kept",
    "stat": "a stand-in stat",
    "armor": "{amount} armor",
    "lock": "cannot be used",
    "fire": "cover for the next tick",
}


def covers_move(modifier: Modifier, move: Move | None) -> bool:
    named = {move.id, *move.groups, *move.counts_as} if move else set()
    return (not modifier.moves or bool(named & set(modifier.moves))) and not named & set(modifier.except_moves)


def is_against(modifier: Modifier, enemies: Sequence[Sheet]) -> bool:
    if modifier.against:
        return any(enemy.key == modifier.against for enemy in enemies)
    return not modifier.enemy_type or any(enemy.enemy_type == modifier.enemy_type for enemy in enemies)


def modifiers_on(world: World, sheet: Sheet, *alters: str) -> list[tuple[str, Modifier]]:
    """Each with its field, which is "" for one that comes with a move or a condition."""
    every = [*(("", modifier) for modifier in standing_modifiers(world.pack, sheet)), *sheet.modifiers().items()]
    return [(name, modifier) for name, modifier in every if modifier.alters in alters]


def applying(scope: Scope, sheet: Sheet, *alters: str, enemies: Sequence[Sheet]) -> list[tuple[str, Modifier]]:
    """The sheet's modifiers that bear on this move. A conditional one must have been ticked."""
    frame = scope.frame
    return [
        (name, modifier)
        for name, modifier in modifiers_on(scope.world, sheet, *alters)
        if covers_move(modifier, scope.world.move_of(frame))
        and is_against(modifier, enemies)
        and modifier.weapon in ("", frame.weapon)
        and (modifier.alters == "stat" or modifier.stat in (None, frame.stat))
        and (not modifier.conditional or modifier.source in frame.use)
    ]


def label_for(world: World, modifier: Modifier) -> str:
    """Its label, unless it comes from something that those now watching did not all see."""
    if modifier.audience and world.overheard(modifier.audience):
        return "penalty" if modifier.amount < 0 else "bonus"
    return modifier.label


def describe(modifier: Modifier, harm_word: str) -> str:
    """What a modifier does, in a few words."""
    amount = signed(modifier.amount)
    if modifier.alters == "roll":
        if modifier.conditional:
            return f"{amount} when it applies"
        return f"{amount} forward" if modifier.uses else f"{amount} ongoing"
    if modifier.alters in ("aid", "interference"):
        return f"{amount} on the next move in that scene"
    return _WHAT.get(modifier.alters, modifier.alters).format(amount=amount, harm=harm_word)


def give_bonus(scope: Scope, bonus: Bonus) -> None:
    world, move = scope.world, scope.world.move_of(scope.frame)
    enemy = scope.target if bonus.against != "anyone" else None
    for sheet in _recipients(scope, bonus):
        modifier = Modifier.of(bonus, source=scope.topic, name=move.name if move else "Improvement")
        modifier.uses = None if bonus.uses == "ongoing" or bonus.alters == "lock" else bonus.uses
        modifier.until = bonus.until
        modifier.replaces = bonus.replaces or (scope.topic if bonus.conditional else "")
        modifier.weapon = scope.frame.weapon if bonus.this_weapon else ""
        modifier.last_turn = None if bonus.turns is None else sheet.turn + bonus.turns
        if enemy and bonus.against == "target":
            modifier.against = enemy.key
        elif enemy:
            modifier.enemy_type = enemy.enemy_type
        elif bonus.against != "anyone":
            # With no enemy named it can't wait for one, so it goes to the next that comes.
            modifier.uses = modifier.uses or 1
        if bonus.alters == "halve":
            modifier.other = scope.frame.ally
        elif bonus.alters == "redirect":
            modifier.other = scope.frame.mover
        _replace_earlier(world, sheet, modifier)
        world.give(sheet, modifier)
        against: Text | str = compose(" against {enemy}", enemy=enemy) if enemy else ""
        what = modifier.label if bonus.alters == "lock" else describe(modifier, world.pack.harm.word)
        times = f", {modifier.uses} times" if modifier.uses and modifier.uses > 1 else ""
        line = compose("{who}: {what}{against}{times}", who=sheet, what=what, against=against, times=times)
        world.say(line, "change")


def _recipients(scope: Scope, bonus: Bonus) -> list[Sheet]:
    return [sheet for sheet in scope.all(bonus.on) if not (bonus.alters == "redirect" and sheet is scope.mover)]


def _replace_earlier(world: World, sheet: Sheet, new: Modifier) -> None:
    for name, old in sheet.modifiers().items():
        if new.replaces and (old.replaces, old.against, old.enemy_type) == (new.replaces, new.against, new.enemy_type):
            world.put(sheet, name, None, quietly=True)


def end_modifiers(world: World, until: str, *, place: str | None = None) -> None:
    """Clear what ends with a scene or a session. Aid that waits in a scene goes with it."""
    for sheet in world.sheets.values():
        clear_run_out(world, sheet)
        for name, modifier in sheet.modifiers().items():
            if modifier.until == until and place in (None, modifier.place):
                world.put(sheet, name, None, quietly=True)


def clear_run_out(world: World, sheet: Sheet) -> None:
    live = sheet.modifiers()
    for name in sheet.under("mod"):
        if f"mod.{name}" not in live:
            world.put(sheet, f"mod.{name}", None, quietly=True)
