"""The phases after planning: ask, pay, roll, pick, resolve."""

from collections import deque

from rulebook.engine import choices, harm, tracks
from rulebook.engine.card_text import Term, compose
from rulebook.engine.conditions import break_cover, lose_last_stand
from rulebook.engine.data import Card, Frame, Listed, Offer, Queued, Result, Rolled
from rulebook.engine.effects import call_for, hold_field, perform
from rulebook.engine.plans import Plan, plan_move
from rulebook.engine.scope import Scope
from rulebook.engine.totals import total_of
from rulebook.engine.weapons import set_empty
from rulebook.engine.world import Runaway, World
from rulebook.errors import Refusal
from rulebook.evaluation import Face
from rulebook.format import effects as fx
from rulebook.format import moves
from rulebook.format.base import Range
from rulebook.sheets import Sheet


def run(world: World, frame: Frame, queued: list[Queued], *, strict: bool = False) -> None:
    """Run effects in order until they end or one waits for a pick.

    An effect that fails becomes a note, because the dice have fallen. With `strict` nothing has
    been rolled yet, and it refuses whatever set it going.
    """
    queue = deque(queued)
    finished = True
    while queue:
        world.step()
        item = queue.popleft()
        scope = Scope(world, frame, item.flip)
        try:
            if not scope.allows(item.effect):
                continue
            if isinstance(item.effect, fx.Choose):
                more = choices.begin(scope, item.effect, list(queue))
                if more is None:
                    finished = False
                    break
            else:
                more = [Queued(effect=effect, flip=item.flip) for effect in perform(scope, item.effect) or ()]
        except Refusal as refusal:
            if strict and not world.has_rolled:
                raise
            world.say(compose("A rule could not be applied. {why}", why=refusal.message))
        else:
            queue.extendleft(reversed(more))
    harm.deliver(world, frame.topic or frame.move)
    if finished and frame.settles_harm:
        harm.check_clock(world, frame)


def run_effects(world: World, frame: Frame, effects: list[fx.Effect]) -> None:
    run(world, frame, [Queued(effect=effect) for effect in effects])


def finish(world: World) -> None:
    """Do the follow-on work, oldest first. Every way into the engine ends with this."""
    while world.jobs:
        job = world.jobs.popleft()
        with world.recording(job.result):
            try:
                if job.effects is not None:
                    run_effects(world, job.frame, job.effects)
                else:
                    job.result.cards.append(make(world, plan_move(world, job.frame), follows=True))
            except Refusal as refusal:
                world.say(compose("A rule could not be applied. {why}", why=refusal.message))
                if isinstance(refusal, Runaway):
                    world.jobs.clear()


def make(world: World, plan: Plan, *, follows: bool = False) -> Card:
    frame = plan.frame
    card = Card(plan.move, Rolled(frame=frame), paid=Result(), outcome=Result())
    if plan.asks_gm:
        with world.recording(card.outcome):
            _ask_for_modifier(world, plan)
        return card
    mover = world.sheets.get(frame.mover)
    with world.recording(card.paid):
        if mover:
            _pay(world, plan, mover)
        if plan.rolls:
            _roll(world, plan, card.rolled, follows=follows)
            if mover and not frame.forced:
                _offer_interference(world, plan, mover)
    resolve(world, card)
    return card


def _ask_for_modifier(world: World, plan: Plan) -> None:
    assert plan.move.roll and plan.move.roll.gm_modifier
    rule, scope = plan.move.roll.gm_modifier, Scope(world, plan.frame)
    instead = world.pack.move[rule.instead].name if rule.instead else ""
    options = [
        Listed(text=compose("Roll with this modifier")),
        Listed(text=compose("Refuse"), hidden=not rule.may_refuse, blocked="" if rule.may_refuse else "Not here."),
        Listed(
            text=compose("Offer {move} instead", move=instead),
            hidden=not instead,
            blocked="" if instead else "Not here.",
        ),
    ]
    world.offer(
        Offer(
            kind="ruling",
            text=scope.worded(rule.text or "What is {mover}’s modifier?"),
            about=plan.frame.mover,
            topic=plan.move.id,
            options=options,
            number=Range(min=rule.min, max=rule.max),
            handler="ruling",
            frame=plan.frame,
        )
    )


def _pay(world: World, plan: Plan, mover: Sheet) -> None:
    frame, move, scope = plan.frame, plan.move, Scope(world, plan.frame)
    tracks.pay(world, mover, plan.cost)
    for name in plan.spent:
        world.use_up(mover, name)
    if frame.forced:
        return
    for name, modifier in mover.modifiers().items():
        if modifier.until == "next-move":
            world.put(mover, name, None, quietly=True)
    for condition in world.pack.conditions:
        if condition.on_card and mover.has(condition.id):
            world.say(scope.worded(condition.on_card), gm_only=not mover.shown)
    renewed = frozenset(e.condition or "" for e in move.all_effects() if isinstance(e, fx.SetCondition) and not e.clear)
    break_cover(world, mover, renewed=renewed)
    world.put(mover, hold_field(move, frame), None)
    if frame.inputs.get("autofire"):
        set_empty(world, scope.acting_for(mover), scope.weapon)
    if move.attack and mover.has("down"):
        world.move_number(mover, "chances", -1)
    if plan.rolls and world.pack.advancement.highlights and frame.stat in mover.fields.get("highlighted", ()):
        tracks.add_to(world, mover, "xp", 1)


def _roll(world: World, plan: Plan, rolled: Rolled, *, follows: bool) -> None:
    assert plan.move.roll
    frame, scope = plan.frame, Scope(world, plan.frame)
    dice = world.dice_for(f"move:{frame.move}:{frame.mover}") if follows else world.dice
    throws = []
    for _ in range(2 if plan.twice else 1):
        faces = [Face(dice.roll(6), 6) for _ in range(3 if frame.mode else 2)]
        if frame.mode:
            (min if frame.mode == "adv" else max)(faces, key=lambda face: face.value).kept = False
        throws.append(faces)
    if plan.twice:
        for face in max(reversed(throws), key=lambda throw: sum(face.value for face in throw if face.kept)):
            face.kept = False
        world.say(compose("Rolled twice, and the worse kept."))
    rolled.faces = [face for throw in throws for face in throw]
    rolled.terms = [*plan.terms[: bool(frame.stat)], *addends(scope, plan.move.roll), *plan.terms[bool(frame.stat) :]]
    rolled.helps = plan.helps


def addends(scope: Scope, rule: moves.RollRule) -> list[Term]:
    terms = []
    for addend in filter(scope.allows, rule.add):
        try:
            amount = scope.amount(addend.amount, "addend")
        except Refusal as refusal:
            scope.world.say(compose("{what} was left out. {why}", what=addend.label, why=refusal.message))
        else:
            terms.append(Term(label=addend.label, value=amount.value, secret="value" if amount.secret else ""))
    return terms


def _offer_interference(world: World, plan: Plan, mover: Sheet) -> None:
    targets = [sheet for sheet in Scope(world, plan.frame).targets if sheet.is_pc and sheet is not mover]
    if not targets or not mover.is_pc or not (plan.move.roll and plan.move.roll.bonuses):
        return
    interfere = world.pack.assists[1]
    if interfere is None or any(isinstance(effect, fx.Assist) for effect in plan.move.all_effects()):
        return
    for sheet in targets:
        if sheet.in_play and not (sheet.has("down") or sheet.has("dead")):
            why = compose("{who} may interfere with {mover}’s {move}.", who=sheet, mover=mover, move=plan.move.name)
            asked = Frame(move=interfere.id, mover=sheet.key, targets=[mover.key])
            call_for(world, interfere, asked, why, optional=True, typed=False)


def result_for(move: moves.Move, band: moves.Band) -> moves.Result:
    found = move.results.get(band.id) or move.results.get(band.like or "")
    return found or moves.Result(effects=[fx.Remind()] if band.tone == "miss" else [])


def resolve(world: World, card: Card) -> None:
    """Make the card's outcome from its total as it now stands."""
    move, frame = card.move, card.rolled.frame.model_copy(deep=True)
    mover = world.sheets.get(frame.mover)
    result, missed = move.outcome or moves.Result(), False
    if card.rolled.faces:
        card.total = frame.total = total_of(world.pack, card.rolled)
        band = world.pack.band_for(move, frame.total)
        card.tier, result, missed = band.id, result_for(move, band), band.tone == "miss"
    card.text = Scope(world, frame).worded(result.text)
    with world.recording(card.outcome):
        try:
            run_effects(world, frame, [*move.always, *result.effects])
        except Runaway as runaway:
            world.say(compose("{why}", why=runaway.message))
        if missed and mover and not frame.forced:
            if mover.is_pc and move.roll and not move.roll.high_is_bad:
                tracks.add_to(world, mover, "xp", world.pack.advancement.on_miss)
            if move.attack:
                lose_last_stand(world, mover, frame.depth)


def outcome_key(world: World, move: moves.Move, rolled: Rolled, total: int) -> tuple[object, ...]:
    """What of a total the outcome depends on: its band, and any guard that reads it."""
    scope = Scope(world, rolled.frame.model_copy(update={"total": total}))
    guards = [guard for effect in move.all_effects() if "total" in (guard := effect.when or effect.unless or "")]
    return world.pack.band_for(move, total).id, *map(scope.holds, guards)
