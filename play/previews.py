"""What a post's moves would roll, worked out without rolling."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from moves import thread_moves
from moves.cards import UNKNOWN, TermView
from play.commands import dice
from play.commands.context import Context
from play.commands.dispatch import SlottedCommand, check_allowed
from play.commands.moves import check_company, read_move, read_spend
from rulebook import expressions
from rulebook.dice import FixedDice
from rulebook.engine import actions
from rulebook.engine.card_text import signed
from rulebook.engine.phases import addends
from rulebook.engine.plans import Plan, plan_move
from rulebook.engine.scope import Scope
from rulebook.engine.totals import counted, odds
from rulebook.engine.world import World
from threads.access import access_thread

# Effects that can change what anyone sees on a sheet.
_SHOWING = {
    "adjust",
    "tie",
    "condition",
    "harm",
    "exchange",
    "exposed",
    "heal",
    "revive",
    "weapon",
    "pick-stat",
    "shift",
}
_SHOWING |= {"learn", "playbook", "gear", "run", "highlight"}
GIVES_AWAY = "This is private, but it can change numbers on a sheet that others can see."


class Chance(NamedTuple):
    name: str
    tone: str
    percent: int


@dataclass(frozen=True)
class MovePreview:
    slot: int
    title: str
    terms: tuple[TermView, ...]
    # Best result first. Empty without a roll, or if `odds_known` is false.
    odds: tuple[Chance, ...]
    odds_known: bool


@dataclass(frozen=True)
class Preview:
    # With slot markers, for threads.markup.fill.
    html: str
    moves: tuple[MovePreview, ...]
    warnings: tuple[str, ...]


def preview_steps(context: Context, html: str, steps: Sequence[SlottedCommand]) -> Preview:
    """The first command is refused just as it would be. Later moves are tried on today's sheets."""
    context.game.dice = FixedDice(1)
    _begin_turn(context)
    moves, warnings = [], []
    for step in steps:
        check_allowed(context, step.command)
        context.spot = replace(context.spot, audience=step.slot.audience)
        world, name = context.world(), step.command.name
        shows = name in ("harm", "heal", "set", "spend")
        if name in dice.NAMES:
            dice.check(context, world, step.command)
        elif name == "spend" and step is steps[0]:
            actions.spend_hold(world, *read_spend(context, world, step.command))
        elif name == "move":
            plan = plan_move(world, read_move(context, world, step.command))
            thread_moves.check_called(
                context.game,
                plan.move,
                thread_moves.calls_for(context.game, context.calls, plan.move, plan.frame.mover),
            )
            check_company(context, world, plan.move)
            context.made.append(plan.move.id)
            moves.append(_move(world, plan, step.slot.number))
            shows = _shows_on_a_sheet(world, plan)
        if shows and context.spot.watchers:
            warnings.append(GIVES_AWAY)
    return Preview(html, tuple(moves), tuple(dict.fromkeys(warnings)))


def _begin_turn(context: Context) -> None:
    """The post would be a turn, which may outlast a lock. Only the copy in memory is changed."""
    game, persona = context.game, context.persona
    character = game.roster.of_persona(persona.pk) if persona and game.rules().counts_turns else None
    if character and access_thread(context.member, context.spot.thread_id or 0).is_scene:
        character.posts += 1


def _move(world: World, plan: Plan, slot: int) -> MovePreview:
    rule = plan.move.roll
    if not (plan.rolls and rule):
        return MovePreview(slot, plan.move.name, (), (), odds_known=True)
    terms = counted(world.pack, [*plan.terms, *addends(Scope(world, plan.frame), rule)], plan.helps)
    secret = [term for term in terms if term.secret and not world.by_gm]
    shown = [
        TermView(t.label, UNKNOWN if t in secret else signed(t.value))
        for t in terms
        if t not in secret or t.secret == "value"
    ]
    shown += [TermView("from the GM", UNKNOWN)] if plan.asks_gm else []
    rolled_in = any(expressions.dice_in(expressions.parse(str(one.amount))) for one in rule.add)
    if secret or plan.asks_gm or rolled_in:
        return MovePreview(slot, plan.move.name, tuple(shown), (), odds_known=False)
    chances = odds(world.pack, plan.move, sum(term.value for term in terms), plan.frame.mode, twice=plan.twice)
    bar = tuple(Chance(band.name, band.tone, round(100 * chance)) for band, chance in reversed(chances))
    return MovePreview(slot, plan.move.name, tuple(shown), bar, odds_known=True)


def _shows_on_a_sheet(world: World, plan: Plan) -> bool:
    mover, rule = world.sheets.get(plan.frame.mover), world.pack.advancement
    marks_xp = mover is not None and (bool(rule.on_miss) or plan.frame.stat in mover.fields.get("highlighted", ()))
    return bool(plan.cost) or (plan.rolls and marks_xp) or any(e.do in _SHOWING for e in plan.move.all_effects())
