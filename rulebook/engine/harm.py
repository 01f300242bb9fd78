"""Blows landing: the GM's say, the marks, and all that follows from them."""

from rulebook.engine import wounds
from rulebook.engine.card_text import Term, compose
from rulebook.engine.conditions import lose_last_stand, revive
from rulebook.engine.data import Blow, Frame, Listed, Offer, Reply
from rulebook.engine.groups import after_gang_harm
from rulebook.engine.harm_taken import Sum, spelled_out, work_out
from rulebook.engine.scope import Scope
from rulebook.engine.tracks import move_tie
from rulebook.engine.world import World
from rulebook.errors import Refusal
from rulebook.format.effects import Worsen
from rulebook.format.mechanisms import TieGain
from rulebook.sheets import Sheet

APPLY, WAIVE, APPLY_WITHOUT_MOVE = 1, 2, 3
MAX_AMOUNT = 9999


def deliver(world: World, topic: str) -> None:
    """Land the blows that have been struck, or leave a player's for the GM."""
    blows, world.blows = world.blows, []
    if blows and world.confirm_harm and not world.by_gm:
        world.offer(confirmation(world, blows, topic))
    elif blows:
        _land_all(world, blows, APPLY, {})


def confirmation(world: World, blows: list[Blow], topic: str) -> Offer:
    harm = world.pack.harm
    sums = [work_out(world, blow) for blow in blows]
    rolls = bool(harm.move) and any(one.victim.is_pc and not (one.blow.heals or one.blow.kind) for one in sums)
    word = "healing" if all(blow.heals for blow in blows) else harm.word
    return Offer(
        kind="harm",
        text=compose("Confirm the {word}.", word=word),
        topic=topic,
        about=blows[0].victim,
        options=[
            Listed(text=compose("Apply")),
            Listed(text=compose("Waive")),
            Listed(text=compose("Apply without the harm move"), hidden=not rolls),
        ],
        handler="harm",
        blows=blows,
        sums=[spelled_out(world, one) for one in sums],
        data={"totals": [one.total + one.absorbed for one in sums], "victims": [one.victim.key for one in sums]},
    )


def confirm(world: World, offer: Offer, reply: Reply) -> None:
    if any(not 0 <= index < len(offer.blows) for index in reply.amounts):
        raise Refusal(f"There are only {len(offer.blows)} amounts to change here.")
    if any(not 0 <= amount <= MAX_AMOUNT for amount in reply.amounts.values()):
        raise Refusal(f"Give an amount from 0 to {MAX_AMOUNT:,}.")
    _land_all(world, offer.blows, reply.picks[0], reply.amounts)


def _land_all(world: World, blows: list[Blow], decision: int, amounts: dict[int, int]) -> None:
    world.result.harmed = True
    if decision == WAIVE:
        world.say(compose("The GM waived it."))
    else:
        for index, blow in enumerate(blows):
            result = work_out(world, blow)
            _overrule(result, amounts.get(index))
            _land(world, result, harm_move=decision == APPLY)
    for key, depth in {blow.behind: blow.depth for blow in blows if blow.last_stand}.items():
        if not world.sheets[key].number("chances"):
            lose_last_stand(world, world.sheets[key], depth)


def _overrule(result: Sum, amount: int | None) -> None:
    """The GM's figure is what gets past armor. A shield still takes its share first."""
    if amount is None or amount == result.total + result.absorbed:
        return
    result.absorbed = 0 if result.blow.heals or result.blow.kind else min(amount, result.victim.number("shield"))
    secret = not result.victim.shown
    result.terms = [
        Term(label="by the GM’s word", value=amount, secret="value" if secret else ""),
        Term(label="shield", value=-result.absorbed, secret="term" if secret else ""),
    ]


def _land(world: World, result: Sum, *, harm_move: bool) -> None:
    blow, victim, harm = result.blow, result.victim, world.pack.harm
    dealer = world.sheets.get(blow.dealer)
    world.say(spelled_out(world, result), "sum")
    for sheet, name in result.spent:
        world.use_up(sheet, name)
    if blow.heals:
        healed = wounds.clear(world, victim, result.total)
        if dealer:
            _gain_tie(world, harm.tie_when_healing, dealer, victim, healed)
        return
    if blow.kind:
        _run_kind(world, result)
        return
    world.move_number(victim, "shield", -result.absorbed)
    amount = result.total
    marked = wounds.mark(world, victim, amount)
    _say_what_it_means(world, victim, amount)
    if dealer:
        _gain_tie(world, harm.tie_when_harmed, victim, dealer, marked)
    if victim.kind == "gang":
        after_gang_harm(world, victim, amount, blow.commander)
    behind = world.sheets.get(blow.behind)
    killed = marked and not victim.is_pc and not victim.number("health")
    if harm.health and harm.health.last_stand and killed and behind and behind.has("down"):
        revive(world, behind, full=False)
    if victim.is_pc:
        frame = Frame(mover=victim.key, forced=True, amount=amount, overflow=amount - marked, depth=blow.depth + 1)
        if harm.move and harm_move:
            world.later(frame.model_copy(update={"move": harm.move, "settles_harm": True}))
        else:
            check_clock(world, frame)


def _gain_tie(world: World, gain: TieGain | None, sheet: Sheet, other: Sheet, points: int) -> None:
    if gain and points and other.is_pc:
        move_tie(world, world.pack.tie[gain.tie], sheet, other, points if gain.per == "point" else 1)


def _run_kind(world: World, result: Sum) -> None:
    blow, victim = result.blow, result.victim
    kind = next(kind for kind in world.pack.harm.kinds if kind.id == blow.kind)
    drivers = [pc.key for pc in world.party if blow.dealer and pc.fields.get("vehicle") == blow.dealer]
    behind = world.sheets.get(blow.behind)
    attacker = blow.behind if behind and behind.is_pc else next(iter(drivers), blow.dealer)
    world.later(
        Frame(
            move=kind.move if victim.is_pc else kind.npc_move or kind.move,
            mover=victim.key,
            targets=[attacker] if attacker else [],
            forced=True,
            amount=result.total,
            amount_secret=result.secret,
            depth=blow.depth + 1,
        )
    )


def _say_what_it_means(world: World, victim: Sheet, amount: int) -> None:
    meanings = next((listed for kind, listed in world.pack.harm.meanings.items() if kind == victim.kind), [])
    meaning = max((one for one in meanings if one.at <= amount), key=lambda one: one.at, default=None)
    if meaning is None:
        return
    line = compose("{n} {word} to {who}: {text}", n=amount, word=world.pack.harm.word, who=victim, text=meaning.text)
    world.say(line, gm_only=not victim.shown)
    through = amount if meaning.through == "all" else meaning.through
    if through is not None:
        text = "{n} {word} can blow through to anyone inside {who}."
        reminder = compose(text, n=through, word=world.pack.harm.word, who=victim)
        if through:
            world.remind(reminder, about=victim.key)
        else:
            world.say(reminder, gm_only=True)


def worsen(scope: Scope, effect: Worsen) -> None:
    frame, sheet = scope.frame, scope.mover
    if sheet and effect.by > 0:
        wounds.mark(scope.world, sheet, effect.by)
    elif sheet:
        wounds.clear(scope.world, sheet, max(0, min(-effect.by, frame.amount) - frame.overflow))


def check_clock(world: World, frame: Frame) -> None:
    """A full clock brings its move, once the harm move has had its say."""
    clock, sheet = world.pack.harm.clock, world.sheets[frame.mover]
    if clock and clock.when_full and sheet.number("harm") >= len(clock.segments) and not sheet.has("dead"):
        world.result.lapses.append((clock.when_full, sheet.key))
        if not any((job.frame.move, job.frame.mover) == (clock.when_full, sheet.key) for job in world.jobs):
            world.later(Frame(move=clock.when_full, mover=sheet.key, forced=True, depth=frame.depth + 1))
