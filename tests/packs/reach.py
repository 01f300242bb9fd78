"""What a pack's scripts have to reach, and a watch on the engine that says what they did."""

from rulebook.dice import FixedDice
from rulebook.engine import choosing, running
from rulebook.format.effects import Choose
from rulebook.format.moves import walk_effects


def _option(move_id, option):
    return f"{move_id or 'advancement'}: {option.model_dump_json(exclude_defaults=True)}"


def _written_in(effects):
    return [option for effect in effects if isinstance(effect, Choose) for option in effect.options]


def to_reach(pack):
    """Each move at each tier, each passive move, and each option that changes or costs something."""
    rule = pack.advancement
    rewards = _written_in(effect for level in rule.levels for effect in walk_effects(level.effects))
    options = {"": [*rule.improvements, *(one for book in pack.playbooks for one in book.improvements), *rewards]}
    wanted = set()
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
    reached, resolve, take = set(), running.resolve, choosing.take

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

    monkeypatch.setattr(running, "resolve", resolving)
    monkeypatch.setattr(choosing, "take", taking)
    return reached


def _counts(world):
    """A post of several commands is first rehearsed with fixed dice, which checks nothing."""
    return not isinstance(world.dice, FixedDice)
