"""What each effect does. One that comes down to others returns them, to be run next."""

from rulebook.engine import contests, growth, harm, tracks
from rulebook.engine.blows import strike
from rulebook.engine.bonuses import clear_run_out, give_bonus
from rulebook.engine.card_text import Term, Text, compose, signed
from rulebook.engine.conditions import revive
from rulebook.engine.data import Blow, Frame, Help, Listed, Offer, Queued, Thrown
from rulebook.engine.scope import Scope
from rulebook.engine.weapons import set_empty
from rulebook.engine.world import World
from rulebook.format import effects as fx
from rulebook.format.moves import Move
from rulebook.sheets import Held, Modifier, Sheet

MAKE_A_MOVE = "gm-move"


def perform(scope: Scope, effect: fx.Effect) -> list[fx.Effect] | None:
    world, mover = scope.world, scope.mover
    match effect:
        case fx.Group():
            return effect.effects
        case fx.Note():
            world.say(scope.worded(effect.text), gm_only=effect.gm_only)
        case fx.Remind() if effect.text:
            world.remind(scope.worded(effect.text), about=scope.frame.mover)
        case fx.Remind():
            world.remind(scope.worded("Make a move on {mover}."), topic=MAKE_A_MOVE, about=scope.frame.mover)
        case fx.Ask():
            _ask(scope, effect)
        case fx.Hold() if mover:
            _hold(scope, mover, effect)
        case fx.ChangeHold(how="drop") if mover and scope.frame.hold:
            world.put(mover, scope.frame.hold, None)
        case fx.Bonus():
            give_bonus(scope, effect)
        case fx.Adjust():
            _adjust(scope, effect)
        case fx.ChangeTie():
            for sheet in scope.all(effect.on):
                for other in scope.all(effect.towards):
                    tracks.move_tie(world, world.pack.tie[effect.tie], sheet, other, scope.amount(effect.by).value)
        case fx.SetCondition():
            return growth.set_condition(scope, effect)
        case fx.Inflict() if effect.by == "target":
            for enemy in scope.targets:
                strike(scope, effect, enemy, scope.all(effect.on))
        case fx.Inflict():
            strike(scope, effect, scope.one(effect.by), scope.all(effect.on))
        case fx.Exchange():
            return [fx.Inflict(), fx.Inflict(on="mover", by="target")]
        case fx.Exposed():
            _expose(scope)
        case fx.Tally() if mover:
            _tally(scope, mover, effect)
        case fx.Worsen():
            harm.worsen(scope, effect)
        case fx.Heal():
            _heal(scope, effect)
        case fx.Revive():
            for sheet in scope.all(effect.on):
                revive(world, sheet, full=effect.full)
        case fx.Assist() if mover:
            _assist(scope, mover, effect)
        case fx.Run():
            _run(scope, effect)
        case fx.Call():
            _call(scope, effect)
        case fx.Standoff():
            contests.open_standoff(scope, effect)
        case fx.Highlight():
            contests.open_highlights(world)
        case fx.Turn() if mover and effect.how == "keep":
            # The count of turns is about to step back, which would wake what has just run out.
            clear_run_out(world, mover)
            world.move_number(mover, "kept_turns", 1)
        case fx.Turn():
            return [fx.Bonus(alters="lock", turns=0, label="the turn is over")]
        case fx.ChangeWeapon() if mover:
            _change_weapon(scope, scope.acting_for(mover), effect)
        case fx.PickStat():
            return growth.pick_stat(scope, effect)
        case fx.Shift():
            return growth.shift(scope, effect)
        case fx.Learn():
            return growth.learn(scope, effect)
        case fx.NewPlaybook():
            return growth.change_playbook(scope, effect)
        case fx.GainGear() if mover:
            growth.gain_gear(world, mover, effect.gear)
    return None


def _aside(scope: Scope) -> Frame:
    """A copy of the frame for work that goes on beside the move and does not finish it."""
    return scope.frame.model_copy(deep=True, update={"settles_harm": False})


def _ask(scope: Scope, effect: fx.Ask) -> None:
    question = scope.worded(effect.text)
    scope.world.offer(
        Offer(
            kind="question",
            text=question,
            owner=scope.chooser(effect.who),
            about=scope.frame.mover,
            topic=scope.topic,
            optional=effect.optional,
            number=effect.number,
            handler="ask",
            frame=_aside(scope),
            rest=[Queued(effect=one, flip=scope.flip) for one in effect.effects],
            data={"question": question.dump(), "store": effect.store},
        )
    )


def _held_on(move: Move, frame: Frame) -> str:
    if move.target.need == "none":
        return ""
    return frame.ally if move.target.role == "ally" else next(iter(frame.targets), "")


def hold_field(move: Move, frame: Frame) -> str:
    return f"hold.{frame.move}.{_held_on(move, frame)}"


def _hold(scope: Scope, mover: Sheet, effect: fx.Hold) -> None:
    world, frame = scope.world, scope.frame
    move = world.move_of(frame)
    if move is None:
        return
    most = max(effect.amount, len(move.list_named(effect.list)))
    amount, frame.extra_choices = min(effect.amount + frame.extra_choices, most), 0
    held = Held(
        move=move.id,
        name=move.name,
        amount=amount,
        options=effect.list,
        target=_held_on(move, frame),
        weapon=frame.weapon,
        place=world.place,
        audience=world.audience,
    )
    world.put(mover, hold_field(move, frame), held.dump() if amount else None)


def _change_weapon(scope: Scope, owner: Sheet, effect: fx.ChangeWeapon) -> None:
    if effect.how == "empty":
        set_empty(scope.world, owner, scope.weapon)
    elif item := scope.weapon:
        spell = str(scope.frame.inputs.get("spell", "a spell"))
        scope.world.put(owner, f"gear.{item.id}", item.model_copy(update={"spell": spell}).dump())


def _adjust(scope: Scope, effect: fx.Adjust) -> None:
    world = scope.world
    amount = scope.amount((effect.by or 0) if effect.to is None else effect.to)
    if amount.dice:
        said = compose("Rolled {dice}.", dice=amount.dice)
        world.say(said, "sum")
        if not amount.secret:
            world.result.thrown = world.result.thrown or Thrown(amount.faces, amount.value, said)
    subjects = scope.all(effect.on) or [world.table]
    for sheet, name in dict.fromkeys(tracks.field_named(world, sheet, effect.field) for sheet in subjects):
        if sheet is world.table and not (name in world.pack.track and world.pack.track[name].shared):
            continue
        by = amount.value if effect.to is None else amount.value - sheet.number(name)
        if effect.max is not None and by > 0:
            by = max(0, min(by, effect.max - sheet.number(name)))
        if effect.pay and by < 0:
            tracks.pay(world, sheet, {effect.field: -by})
        else:
            tracks.add_to(world, sheet, name, by)


def _expose(scope: Scope) -> None:
    if not scope.targets:
        scope.world.remind(scope.worded("{mover} is open to a counterattack."), about=scope.frame.mover)
        return
    lands = fx.Option(text="It lands", effects=[fx.Inflict(on="mover", by="target")])
    text = "{mover} is open to a counterattack from {target}."
    choice = fx.Choose(who="gm", options=[lands, fx.Option(text="It doesn’t")], text=text)
    scope.world.later(_aside(scope), [choice])


def _tally(scope: Scope, mover: Sheet, effect: fx.Tally) -> None:
    frame, key = scope.frame, mover.key
    if effect.inflict is not None:
        frame.extras = {**frame.extras, key: [*frame.extras.get(key, []), (effect.label, effect.inflict)]}
    if effect.suffer is not None:
        frame.suffer = {
            **frame.suffer,
            key: [*frame.suffer.get(key, []), Term(label=effect.label, value=effect.suffer)],
        }
    if effect.percent is not None:
        frame.percent = {**frame.percent, key: frame.percent.get(key, 0) + effect.percent}


def _heal(scope: Scope, effect: fx.Heal) -> None:
    amount = scope.amount(effect.amount, "healing")
    term = Term(label=f"healed ({effect.amount})" if amount.dice else "healed", value=amount.value)
    for sheet in scope.all(effect.on):
        scope.world.blows.append(Blow(victim=sheet.key, dealer=scope.frame.mover, terms=[term], heals=True))


def _assist(scope: Scope, mover: Sheet, effect: fx.Assist) -> None:
    world = scope.world
    for sheet in scope.targets or scope.all("ally"):
        help_ = Help(kind="aid" if effect.amount > 0 else "interference", amount=effect.amount, label="")
        help_.label = f"{help_.kind} from {mover.open_name}"
        if not effect.before_only and world.has_open_roll(sheet.key):
            world.result.helps.append((sheet.key, help_))
            line = "{n} on {who}’s roll."
        else:
            waiting = Modifier(label=help_.label, alters=help_.kind, amount=effect.amount, uses=1, until="scene")
            world.give(sheet, waiting)
            line = "{n} on {who}’s next move here."
        world.say(compose(line, n=signed(effect.amount), who=sheet), "change")


def _run(scope: Scope, effect: fx.Run) -> None:
    frame, move = scope.frame, scope.world.pack.move[effect.move]
    for sheet in scope.all(effect.on):
        targets = [target.key for target in scope.targets] if sheet is scope.mover else []
        onward = Frame(move=move.id, mover=sheet.key, targets=targets, forced=True, depth=frame.depth + 1)
        if sheet.key == frame.mover:
            onward.weapon, onward.proxy, onward.prefer = frame.weapon, frame.proxy, frame.prefer
        if effect.result:
            result = move.results[effect.result]
            scope.world.later(onward, [*([fx.Note(text=result.text)] if result.text else []), *result.effects])
        else:
            scope.world.later(onward)


def _call(scope: Scope, effect: fx.Call) -> None:
    frame, move = scope.frame, scope.world.pack.move[effect.move]
    for sheet in scope.all(effect.on):
        asked = Frame(move=move.id, mover=sheet.key, fee=effect.cost)
        if sheet.key == frame.mover and move.id == frame.move:
            asked.targets, asked.ally, asked.weapon, asked.proxy = frame.targets, frame.ally, frame.weapon, frame.proxy
            asked.inputs = {name: value for name, value in frame.inputs.items() if name != "autofire"}
        call_for(scope.world, move, asked, scope.worded(effect.text), optional=effect.optional)


def call_for(world: World, move: Move, frame: Frame, why: Text, *, optional: bool = False, typed: bool = True) -> None:
    """Ask for a move. Without `typed`, a bare /choose never means this one."""
    sheet = world.sheets[frame.mover]
    unnamed = move.target.need == "required" and not (frame.targets or frame.ally)
    needs = [fx.Need(role=move.target.role, pc=move.target.pc)] if unnamed else []
    rolled = move.roll.stats if move.roll and not frame.stat else []
    stats = [(stat.id, stat.name) for stat in world.pack.stats if stat.id in rolled or "any" in rolled]
    world.offer(
        Offer(
            kind="call",
            text=why if why.full else compose("{who}: make the move {move}.", who=sheet, move=move.name),
            owner=sheet.key if sheet.is_pc else "",
            about=sheet.key,
            topic=move.id,
            optional=optional,
            may=optional,
            options=[Listed(text=compose("{move}", move=move.name), needs=needs)],
            frame=frame,
            data={"typed": typed, "stats": stats if len(stats) > 1 else []},
        )
    )
