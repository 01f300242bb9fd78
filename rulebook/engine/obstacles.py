"""Why a character can't make a move now, whichever target, weapon or other answers they gave for it."""

from rulebook import expressions, sections
from rulebook.engine import weapons
from rulebook.engine.data import Frame
from rulebook.engine.plans import check_able
from rulebook.engine.scope import Scope
from rulebook.engine.tracks import shortfall
from rulebook.engine.world import World
from rulebook.errors import Refusal
from rulebook.format.base import COMPARISON
from rulebook.format.moves import Move
from rulebook.sheets import Sheet

# The starts of the guards that ask only about the mover and the table.
_SETTLED_FACTS = ("is:", "knows:", "rule:", "ticked:", "has:companion", "has:shield-die")
# Numbers that the making of the move gives.
_GIVEN_NUMBERS = ("total", "spend", "answer", "amount")


def obstacle(world: World, move: Move, mover: Sheet) -> str:
    """The reason, or "" if there is none. A move with none may yet be refused for the answers that are given."""
    scope = Scope(world, Frame(move=move.id, mover=mover.key))
    try:
        check_able(scope, move, mover)
        _check_weapon(scope, move, mover)
    except Refusal as refusal:
        return refusal.message
    if _lacks_another_pc(world, move, mover):
        return "There is no other player’s character yet."
    for requirement in move.requires:
        guard = requirement.when or requirement.unless or ""
        if not _is_settled(scope, move, guard) or scope.allows(requirement):
            continue
        if world.by_gm or not scope.reads_a_secret(guard):
            return scope.worded(requirement.otherwise).open
    if move.costs:
        cost = move.costs[0]
        if cost.min and not (cost.when or cost.unless):
            return shortfall(world, mover, {cost.track: cost.min})
    return ""


def _check_weapon(scope: Scope, move: Move, mover: Sheet) -> None:
    world = scope.world
    rule = move.weapon
    if rule is None or rule.need != "required" or any(weapons.fits(item, rule) for item in mover.gear()):
        return
    if not any(weapons.commands(world, mover, other) for other in world.known):
        weapons.arm(world, scope.frame, rule, deals_harm=False)


def _lacks_another_pc(world: World, move: Move, mover: Sheet) -> bool:
    if not (move.target.pc and move.target.need == "required"):
        return False
    return not any(other.is_pc and other is not mover for other in world.known)


def _is_settled(scope: Scope, move: Move, guard: str) -> bool:
    """Whether the guard comes out the same for every way of making the move."""
    comparison = COMPARISON.fullmatch(guard)
    if ":" in guard or comparison is None:
        return guard.startswith(_SETTLED_FACTS)
    left, _, right = comparison.groups()
    for side in (left, right):
        node = expressions.parse(side)
        if any(isinstance(part, expressions.Pool) for part in expressions.walk(node)):
            return False
        if not all(_is_the_movers_own(scope, move, name) for name in expressions.names_in(node)):
            return False
    return True


def _is_the_movers_own(scope: Scope, move: Move, name: str) -> bool:
    owner, _, number = name.rpartition(".")
    if owner not in ("", "mover", "companion", "gang") or number.endswith("_die"):
        return False
    pack = scope.world.pack
    if number in _GIVEN_NUMBERS or number in pack.tie or any(given.id == number for given in move.inputs):
        return False
    # Entries that name someone are counted for the target alone.
    section = sections.section_of(pack, scope.mover, number)
    return not (section and section.kind == "entries" and section.names_someone)
