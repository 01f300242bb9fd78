"""The first phase of a move: everything that can refuse it, and what it will roll. No die, no change."""

from dataclasses import dataclass, field

from rulebook.engine import weapons
from rulebook.engine.bonuses import applying, covers_move, label_for, modifiers_on, term_for
from rulebook.engine.card_text import Term, Text, compose, hide_value
from rulebook.engine.data import Frame, Help
from rulebook.engine.scope import Scope
from rulebook.engine.totals import help_kind
from rulebook.engine.tracks import shortfall
from rulebook.engine.world import World
from rulebook.errors import Refusal
from rulebook.format import effects as fx
from rulebook.format.moves import Cost, Move, Requirement, RollRule, WeaponRule
from rulebook.names import join
from rulebook.sheets import Modifier, Sheet

# What a conditional modifier can alter. The player ticks it, or writes `use=`, when it applies.
TICKABLE = ("roll", "choices", "inflicted", "ignore-armor", "damage-twice", "advantage", "disadvantage", "stat")


@dataclass
class Plan:
    """A move that can be made. `spent` has the fields of the modifiers that making it will use up."""

    move: Move
    frame: Frame
    rolls: bool = False
    terms: list[Term] = field(default_factory=list)
    helps: list[Help] = field(default_factory=list)
    twice: bool = False
    cost: dict[str, int] = field(default_factory=dict)
    spent: list[str] = field(default_factory=list)
    # What would have refused the move, but for being a secret from the player. The card tells the GM.
    for_the_gm: list[Text] = field(default_factory=list)

    @property
    def asks_gm(self) -> bool:
        rule = self.move.roll
        return self.rolls and bool(rule and rule.gm_modifier) and self.frame.gm_modifier is None


def deals_harm(move: Move) -> bool:
    """Whether any of the move's effects inflicts the harm of the mover's weapon."""
    for effect in move.all_effects():
        if isinstance(effect, fx.Exchange):
            return True
        if isinstance(effect, fx.Inflict) and effect.by == "mover" and effect.amount is None and not effect.kind:
            return True
    return False


def plan_move(world: World, frame: Frame) -> Plan:
    move = world.move_of(frame)
    if move is None:
        raise Refusal("That move is no longer in the campaign’s rules.")
    frame = frame.model_copy(deep=True)
    plan = Plan(move, frame)
    scope = Scope(world, frame)
    mover = scope.mover
    if not frame.forced:
        _check_mover(world, move, mover)
        _check_targets(scope, move)
        plan.for_the_gm += _dead_unknown_to_players(scope, move)
    if mover and not frame.forced:
        weapons.arm(world, frame, move.weapon or WeaponRule(), deals_harm=deals_harm(move))
        if any(effect.how == "use" for effect in move.effects_of(fx.ChangeWeapon)):
            weapons.check_uses_left(world, mover, scope.weapon)
        _check_locks(scope, move, mover)
        _check_ticks(scope, move, mover)
        for requirement in move.requires:
            _check_requirement(scope, plan, requirement)
        _price(scope, plan, mover)
    _check_prefer(world, move, frame)
    if move.roll and not (move.roll.skip and scope.holds(move.roll.skip)):
        plan.rolls = True
        _add_up(scope, plan, move.roll)
    elif frame.bonus or frame.mode or (frame.stat and not move.roll):
        raise Refusal(f"{move.name} rolls no dice here, so leave out the stat and modifiers.")
    if mover and not frame.forced:
        for name, modifier in applying(scope, mover, "choices", enemies=scope.targets):
            frame.extra_choices += modifier.amount
            plan.spent.append(name)
    return plan


def check_able(scope: Scope, move: Move, mover: Sheet) -> None:
    """Refuse a mover who is dead, lacks the move, or is locked out of it."""
    _check_mover(scope.world, move, mover)
    _check_locks(scope, move, mover)


def _check_mover(world: World, move: Move, mover: Sheet | None) -> None:
    if move.by == "server":
        raise Refusal(f"{move.name} happens by itself when the rules call for it.")
    if move.rule and f"rule.{move.rule}" not in world.table.fields:
        name = next(rule.name for rule in world.pack.optional_rules if rule.id == move.rule)
        raise Refusal(f"{move.name} belongs to an optional rule ({name}). The GM can switch it on in the settings.")
    if mover is None:
        if move.by != "anyone":
            hint = "Post as a character, or add as=Name." if world.by_gm else "Post as one of your characters."
            raise Refusal(f"{move.name} needs a character. {hint}")
    elif mover.has("dead"):
        advice = " Make a new character, or ask the GM." if mover.is_pc else ""
        raise Refusal(f"{mover.name} is {mover.word_for_dead} and can’t make moves.{advice}")
    elif not move.basic and f"move.{move.id}" not in mover.fields:
        if not world.by_gm and move.id in world.others_moves(mover.key):
            raise Refusal(f"{mover.name} doesn’t have the move {move.name}, which was written for another character.")
        raise Refusal(f"{mover.name} doesn’t have the move {move.name}. It can be added on the sheet.")


def _check_targets(scope: Scope, move: Move) -> None:
    rule, world = move.target, scope.world
    named = scope.all(rule.role)
    if rule.need == "required" and not named:
        whom = "an ally" if rule.role == "ally" else "a target"
        raise Refusal(f"{move.name} needs {whom}. Choose one, or add @Name to the command.")
    if len(named) > 1 and not rule.many:
        raise Refusal(f"{move.name} takes one target. Make it once for each.")
    for sheet in named:
        if rule.need == "required" and sheet.key in (scope.frame.mover, scope.frame.proxy):
            raise Refusal(f"{sheet.name} can’t be the target of their own {move.name}. Name someone else.")
        if rule.pc and not sheet.is_pc:
            raise Refusal(f"{move.name} is for another player’s character, and {sheet.name} is not one.")
        if rule.need == "required" and sheet.has("dead") and _may_be_told(world, sheet):
            raise Refusal(f"{sheet.name} is {sheet.word_for_dead}. Name someone else.")
    proxy = world.sheets.get(scope.frame.proxy)
    if proxy and proxy.has("dead"):
        raise Refusal(f"{proxy.name} is gone. Use something else.")


def _may_be_told(world: World, sheet: Sheet) -> bool:
    """Whether a refusal may tell whoever is acting of this sheet's numbers and conditions."""
    return world.by_gm or sheet.shown


def _dead_unknown_to_players(scope: Scope, move: Move) -> list[Text]:
    lines = []
    for sheet in scope.all(move.target.role):
        if sheet.has("dead") and not _may_be_told(scope.world, sheet):
            line = "{who} is already {dead}, which the players have not been shown."
            lines.append(compose(line, who=sheet, dead=sheet.word_for_dead))
    return lines


def _check_requirement(scope: Scope, plan: Plan, requirement: Requirement) -> None:
    if scope.allows(requirement):
        return
    why = scope.worded(requirement.otherwise)
    if scope.world.by_gm or not scope.reads_a_secret(requirement.when or requirement.unless or ""):
        raise Refusal(why.open)
    plan.for_the_gm.append(why)


def _check_locks(scope: Scope, move: Move, mover: Sheet) -> None:
    for _, lock in applying(scope, mover, "lock", enemies=scope.targets):
        reason = label_for(scope.world, lock)
        raise Refusal(f"{mover.name} can’t use {move.name} now: {reason}. {_how_to_unlock(lock, mover)}")


def _how_to_unlock(lock: Modifier, mover: Sheet) -> str:
    if lock.last_turn is not None:
        # A turn is one post by that character in a scene.
        turns_left = lock.last_turn - mover.turn + 1
        if turns_left == 1:
            return "Post again first."
        return f"Post {turns_left} more times in a scene first."
    if lock.until == "next-move":
        return "Make another move first."
    if lock.until in ("scene", "session"):
        return f"That lasts until the {lock.until} ends."
    return "The GM can lift that on the sheet."


def _check_ticks(scope: Scope, move: Move, mover: Sheet) -> None:
    offered = [modifier for _, modifier in modifiers_on(scope.world, mover, *TICKABLE) if modifier.conditional]
    for source in scope.frame.use:
        fitting = [modifier for modifier in offered if modifier.source == source and covers_move(modifier, move)]
        if not fitting or (move.roll and not move.roll.bonuses):
            name = source
            if source in scope.world.pack.move:
                name = scope.world.pack.move[source].name
            raise Refusal(f"{mover.name} has no bonus from {name} to use on {move.name}. Leave out “use=”.")


def _check_prefer(world: World, move: Move, frame: Frame) -> None:
    """`prefer=` gives picks before the roll, when any of the move's lists might yet be the one offered."""
    if not frame.prefer:
        return
    longest = _longest_list(move)
    for run in move.effects_of(fx.Run):
        if run.result:
            longest = max(longest, _longest_list(world.pack.move[run.move]))
    if not longest:
        raise Refusal(f"{move.name} has no list for you to pick from. Leave out “prefer=”.")
    for number in frame.prefer:
        if not 1 <= number <= longest:
            raise Refusal(f"{move.name} has no option {number}. Its list goes from 1 to {longest}.")


def _longest_list(move: Move) -> int:
    """The most options that the mover could be offered at once."""
    longest = 0
    for choose in move.effects_of(fx.Choose):
        if choose.who == "mover":
            options = choose.options or move.list_named(choose.list)
            longest = max(longest, len(options[: choose.first]))
    return longest


def cost_of(scope: Scope, move: Move) -> Cost | None:
    return next((cost for cost in move.costs if scope.allows(cost)), None)


def _price(scope: Scope, plan: Plan, mover: Sheet) -> None:
    frame, move = plan.frame, plan.move
    plan.cost = dict(frame.fee)
    cost = cost_of(scope, move)
    if cost:
        _add_spend(scope, plan, mover, cost)
    elif frame.spend and move.costs:
        raise Refusal(f"There is nothing to spend on {move.name} with that weapon.")
    elif frame.spend:
        raise Refusal(f"There is nothing to spend on {move.name}.")
    if reason := shortfall(scope.world, mover, plan.cost):
        raise Refusal(reason)


def _add_spend(scope: Scope, plan: Plan, mover: Sheet, cost: Cost) -> None:
    """Settle how much `spend=` pays, and what that adds to the roll and to the damage."""
    frame = plan.frame
    what = scope.world.pack.section[cost.track].name.lower()
    if frame.spend is None:
        if 0 < cost.min < cost.max:
            raise Refusal(
                f"Say how much {what} to spend, from {cost.min} to {cost.max} (in a command, spend={cost.min})."
            )
        frame.spend = cost.min
    spend = frame.spend
    if not cost.min <= spend <= cost.max:
        raise Refusal(f"{plan.move.name} takes from {cost.min} to {cost.max} {what} here, not {spend}.")
    if not spend:
        return
    plan.cost[cost.track] = plan.cost.get(cost.track, 0) + spend
    frame.paid = cost.id or cost.track
    if cost.roll:
        plan.terms.append(Term(label=f"{what} spent", value=cost.roll * spend))
    frame.extras = {}
    if cost.damage:
        frame.extras[mover.key] = [(f"{what} spent", cost.damage * spend)]


def stats_for(scope: Scope, rule: RollRule) -> tuple[list[str], list[str]]:
    """The stats that the move rolls here, and those that may stand in for them."""
    stats = rule.stats
    for case in rule.cases:
        if scope.holds(case.when):
            stats = case.stats
            break
    if "any" in stats:
        stats = list(scope.world.pack.stat)
    stand_ins = []
    if scope.mover:
        for _, modifier in applying(scope, scope.mover, "stat", enemies=scope.targets):
            if modifier.stat and modifier.stat not in stats:
                stand_ins.append(modifier.stat)
    return stats, stand_ins


def _pick_stat(scope: Scope, move: Move, rule: RollRule) -> None:
    frame, pack, mover = scope.frame, scope.world.pack, scope.mover
    stats, stand_ins = stats_for(scope, rule)
    allowed = [*stats, *stand_ins]
    listing = join((f"+{stat}" for stat in allowed), "or")
    if frame.stat and frame.stat not in allowed:
        uses = f"It rolls {listing} here." if allowed else "It rolls no stat."
        raise Refusal(f"{move.name} doesn’t use {pack.stat[frame.stat].name}. {uses}")
    if not frame.stat and len(stats) > 1 and not frame.forced:
        raise Refusal(f"Say which stat {move.name} rolls: {listing}.")
    if not frame.stat and allowed and mover:
        # Nobody would use a stand-in that is worse, so there is no need to ask.
        frame.stat = max(allowed, key=lambda stat: mover.number(f"stats.{stat}"))


def _add_up(scope: Scope, plan: Plan, rule: RollRule) -> None:
    world, frame, mover = scope.world, plan.frame, scope.mover
    _pick_stat(scope, plan.move, rule)
    if frame.stat and mover:
        value = mover.number(f"stats.{frame.stat}")
        name = world.pack.stat[frame.stat].name
        plan.terms.insert(0, Term(label=name, value=value, secret=hide_value(not mover.shown)))
    if rule.gm_modifier and world.by_gm and frame.gm_modifier is None and frame.bonus:
        # A GM who types a modifier has already answered the question that the move would ask them.
        frame.gm_modifier = frame.bonus
        frame.bonus = 0
    if rule.gm_modifier and frame.gm_modifier is not None:
        if not rule.gm_modifier.min <= frame.gm_modifier <= rule.gm_modifier.max:
            raise Refusal(
                f"The modifier for {plan.move.name} goes from {rule.gm_modifier.min} to {rule.gm_modifier.max}."
            )
        plan.terms.append(Term(label="from the GM", value=frame.gm_modifier))
    if not rule.bonuses and (frame.bonus or frame.mode) and not world.by_gm:
        raise Refusal(f"Nothing can be added to {plan.move.name}. Leave out the modifier.")
    if frame.bonus:
        plan.terms.append(Term(label="situation", value=frame.bonus))
    if rule.bonuses and mover:
        _add_modifiers(scope, plan, mover)


def _add_modifiers(scope: Scope, plan: Plan, mover: Sheet) -> None:
    world, frame = scope.world, plan.frame
    modes = {frame.mode} - {""}
    kinds = ("roll", "advantage", "disadvantage", "roll-twice-worse", "aid", "interference", "stat")
    for name, modifier in applying(scope, mover, *kinds, enemies=scope.targets):
        label = label_for(world, modifier)
        if modifier.alters == "roll":
            plan.terms.append(term_for(world, mover, modifier))
        elif modifier.alters in ("aid", "interference"):
            # Aid waits for the next move in the scene where it was given.
            if modifier.place != world.place:
                continue
            plan.helps.append(Help(kind=help_kind(modifier.amount), amount=modifier.amount, label=label))
        elif modifier.alters == "roll-twice-worse":
            plan.twice = True
        elif modifier.alters == "stat":
            # A stand-in is used up only if it was the stat rolled.
            if modifier.stat != frame.stat:
                continue
        elif modifier.alters == "advantage":
            modes.add("adv")
        else:
            modes.add("dis")
        plan.spent.append(name)
    # Advantage and disadvantage cancel out, however many there are of each.
    frame.mode = modes.pop() if len(modes) == 1 else ""
