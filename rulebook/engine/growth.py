"""Effects that change what a character is. Most become a list drawn from the sheet and the pack."""

from rulebook.engine.card_text import signed
from rulebook.engine.scope import Scope
from rulebook.engine.world import World
from rulebook.format import effects as fx
from rulebook.format.base import Gear
from rulebook.format.moves import Move
from rulebook.names import slug
from rulebook.sheets import Item, Sheet


def pick_stat(scope: Scope, effect: fx.PickStat) -> list[fx.Effect]:
    options = [
        fx.Option(
            text=f"{signed(effect.by)} {stat.name}",
            when=f"{stat.id} < {stat.max}" if effect.by > 0 else f"{stat.id} > {stat.min}",
            effects=[fx.Adjust(field=stat.id, by=effect.by)],
        )
        for stat in scope.world.pack.stats
    ]
    return [fx.Choose(options=options, text="Which stat?")] if options else []


def shift(scope: Scope, effect: fx.Shift) -> list[fx.Effect]:
    world, sheet = scope.world, scope.one(effect.on)
    if sheet is None:
        return []
    can = {
        "up": [s for s in world.pack.stats if sheet.number(f"stats.{s.id}") < s.max and s.id != effect.down],
        "down": [s for s in world.pack.stats if sheet.number(f"stats.{s.id}") > s.min and s.id != effect.up],
    }
    for way, named in (("up", effect.up), ("down", effect.down)):
        if not can[way] or (named and named not in [stat.id for stat in can[way]]):
            return [fx.Note(text="A stat is at its limit, so nothing shifts.")]
    for way, named in (("up", effect.up), ("down", effect.down)):
        if named is None:
            options = [
                fx.Option(text=f"{s.name} {way}", effects=[effect.model_copy(update={way: s.id})]) for s in can[way]
            ]
            return [fx.Choose(who=effect.who, options=options, text=f"Which stat shifts {way}?")]
    world.move_number(sheet, f"stats.{effect.up}", 1)
    world.move_number(sheet, f"stats.{effect.down}", -1)
    return []


def set_condition(scope: Scope, effect: fx.SetCondition) -> list[fx.Effect]:
    if effect.condition:
        for one in scope.all(effect.on):
            scope.world.put(one, f"is.{effect.condition}", not effect.clear)
        return []
    sheet = scope.one(effect.on)
    options = [
        fx.Option(text=condition.name, effects=[effect.model_copy(update={"condition": condition.id})])
        for condition in scope.world.pack.conditions
        if sheet and condition.pickable and sheet.has(condition.id) == effect.clear
    ]
    verb = "clear" if effect.clear else "mark"
    if not options:
        return [fx.Note(text=f"There is no condition left to {verb}.")]
    who = effect.on if effect.on in ("target", "ally") else "mover"
    return [fx.Choose(who=who, options=options, text=f"Which condition to {verb}?")]


def learn(scope: Scope, effect: fx.Learn) -> list[fx.Effect]:
    world, sheet = scope.world, scope.mover
    if sheet is None:
        return []
    if effect.move:
        world.put(sheet, f"move.{effect.move}", not effect.forget)
        return []
    known = [move for move in world.pack.moves if f"move.{move.id}" in sheet.fields]
    open_to = [move for move in _learnable(world, sheet, effect) if move not in known]
    if not open_to or (effect.swap and not known):
        return [fx.Note(text="There is no move on offer for that. Agree one with the GM.")]
    if effect.swap:
        again = effect.model_copy(update={"swap": False})
        options = [fx.Option(text=move.name, effects=[fx.Learn(move=move.id, forget=True), again]) for move in known]
        return [fx.Choose(options=options, text="Which move goes?")]
    options = [
        fx.Option(
            text=f"{move.name}. {move.trigger or move.text}"[:10_000],
            unless=f"knows:{move.id}",
            effects=[fx.Learn(move=move.id)],
        )
        for move in open_to
    ]
    return [fx.Choose(options=options, text="Which move?")]


def _learnable(world: World, sheet: Sheet, effect: fx.Learn) -> list[Move]:
    pack = world.pack
    if effect.groups:
        return [move for move in pack.moves if not move.basic and set(move.groups) & set(effect.groups)]
    own = pack.playbook.get(sheet.fields.get("playbook", ""))
    books = pack.playbooks
    if own and effect.source != "any":
        books = [book for book in books if (book is own) == (effect.source == "own-playbook")]
    ids = dict.fromkeys(name for book in books for name in (*book.moves, *book.later_moves))
    return [pack.move[name] for name in ids]


def change_playbook(scope: Scope, effect: fx.NewPlaybook) -> list[fx.Effect]:
    """The character keeps what they have and gains the new playbook's opening moves."""
    world, sheet = scope.world, scope.mover
    if sheet is None:
        return []
    if effect.playbook:
        world.put(sheet, "playbook", effect.playbook)
        return [fx.Learn(move=name) for name in world.pack.playbook[effect.playbook].moves]
    others = [book for book in world.pack.playbooks if book.id != sheet.fields.get("playbook")]
    options = [fx.Option(text=book.name, effects=[fx.NewPlaybook(playbook=book.id)]) for book in others]
    return [fx.Choose(options=options, standing=True, text="Which playbook?")] if options else []


def gain_gear(world: World, sheet: Sheet, gear: Gear) -> None:
    """New gear goes last on the sheet, and gear of the same name is replaced where it is."""
    same = sheet.item(slug(gear.name))
    order = same.order if same else max((item.order for item in sheet.gear()), default=0) + 1
    kept = {"empty": same.empty, "spell": same.spell} if same else {}
    item = Item.model_validate(gear.model_dump() | kept | {"order": order})
    world.put(sheet, f"gear.{item.id}", item.dump())
