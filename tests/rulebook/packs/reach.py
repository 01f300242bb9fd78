"""What a pack's scripts have to reach, and a watch on the engine that says what they did."""

from rulebook.dice import FixedDice
from rulebook.engine import battle, choices, harm, phases
from rulebook.engine.world import World
from rulebook.format.effects import Choose
from rulebook.format.moves import walk_effects


def _option(move_id, option):
    return f"{move_id or 'advancement'}: {option.model_dump_json(exclude_defaults=True)}"


def _written_in(effects):
    return [option for effect in effects if isinstance(effect, Choose) for option in effect.options]


def _harm_tables(pack):
    rules, boxes = pack.harm, pack.harm.boxes
    rows = {f"harm to {kind}: {row.at}" for kind, listed in rules.meanings.items() for row in listed}
    rows |= {f"kind of harm: {kind.id}" for kind in rules.kinds}
    if boxes:
        rows |= {f"field: injuries.{tier.id}" for tier in boxes.tiers} | {"field: is.dying"}
        rows |= {f"field: scar.{scar.id}" for scar in boxes.scars}
    if rules.health:
        rows |= {"field: is.down", "field: is.dead"}
    if pack.groups:
        limits = pack.groups.holds_up_to
        rows |= {f"leader: {leader}" for leader in (limits if isinstance(limits, dict) else ())} | {"field: is.broken"}
    if pack.battle:
        rows |= {f"fire: {level}" for level in (battle.NO_FIRE, battle.INCIDENTAL, battle.CONCENTRATED)}
    return rows


def to_reach(pack):
    """Each move at each tier, each passive move, each option that changes or costs something, each row of harm."""
    rule = pack.advancement
    rewards = _written_in(effect for level in rule.levels for effect in walk_effects(level.effects))
    options = {"": [*rule.improvements, *(one for book in pack.playbooks for one in book.improvements), *rewards]}
    wanted = _harm_tables(pack)
    for move in pack.moves:
        wanted |= {f"{move.id}: {band.id}" for band in pack.bands_of(move) if move.roll}
        wanted |= {f"{move.id}: no roll"} if move.outcome else set()
        wanted |= {f"{move.id}: on a sheet"} if move.passive else set()
        listed = [option for one in move.lists.values() for option in one]
        options[move.id] = [*move.options, *listed, *_written_in(move.all_effects())]
    return wanted | {
        _option(move, one) for move, listed in options.items() for one in listed if one.effects or one.cost
    }


def watch(monkeypatch):
    """A set that fills as scripts are played."""
    reached, resolve, take = set(), phases.resolve, choices.take

    def resolving(world, card):
        resolve(world, card)
        if _counts(world):
            reached.add(f"{card.move.id}: {card.tier or 'no roll'}")
            reached.update(f"{move}: on a sheet" for sheet in world.sheets.values() for move in sheet.under("move"))

    def taking(scope, choose, picks, names, *, who):
        queued = take(scope, choose, picks, names, who=who)
        if _counts(scope.world):
            reached.update(_option(scope.frame.move, choose.options[number - 1]) for number in picks)
        return queued

    monkeypatch.setattr(phases, "resolve", resolving)
    monkeypatch.setattr(choices, "take", taking)
    _watch_harm(monkeypatch, reached)
    return reached


def _watch_harm(monkeypatch, reached):
    def after(owner, name, rows):
        real = getattr(owner, name)

        def watched(world, *args, **more):
            answer = real(world, *args, **more)
            if _counts(world):
                reached.update(rows(world, answer, *args))
            return answer

        monkeypatch.setattr(owner, name, watched)

    def meaning(world, _, victim, amount):
        met = [row.at for row in world.pack.harm.meanings.get(victim.kind, ()) if row.at <= amount]
        return [f"harm to {victim.kind}: {max(met)}"] if met else []

    after(harm, "_say_what_it_means", meaning)
    after(harm, "_run_kind", lambda world, _, result: [f"kind of harm: {result.blow.kind}"])
    after(harm, "after_gang_harm", lambda world, _, gang, *__: [f"leader: {gang.fields.get('leader', 'strong')}"])
    after(battle, "_fire_on", lambda world, level, *_: [f"fire: {level}"])
    after(World, "put", lambda world, _, sheet, name, value: [f"field: {name}"] if value and _in_play(world) else [])


def _in_play(world):
    """A script's cast is set up outside any scene."""
    return bool(world.place)


def _counts(world):
    """A post of several commands is first rehearsed with fixed dice, which checks nothing."""
    return not isinstance(world.dice, FixedDice)
