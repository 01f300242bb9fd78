"""Lists: offering one, checking the picks, and what the picked options set going."""

from collections import Counter

from rulebook.engine.card_text import Text, compose
from rulebook.engine.data import Frame, Line, Listed, Offer, Queued
from rulebook.engine.scope import Scope
from rulebook.engine.tracks import IMPROVEMENT, pay, shortfall
from rulebook.errors import Refusal
from rulebook.format.effects import Choose, Need, Option
from rulebook.names import join


def with_options(scope: Scope, choose: Choose) -> Choose:
    """The same choice with its options written in, so that it keeps today's wording."""
    move = scope.world.move_of(scope.frame)
    options = choose.options or (move.list_named(choose.list) if move else [])
    return choose.model_copy(update={"options": options[: choose.first]})


def wording(scope: Scope, option: Option) -> Text:
    return scope.worded(option.variants.get(str(scope.frame.inputs.get("variant")), option.text))


def _taken_field(scope: Scope, choose: Choose, number: int) -> str:
    """Improvements are counted on the sheet, since `stacks` limits them for life."""
    if choose.list != IMPROVEMENT or not scope.mover:
        return ""
    return f"taken.{scope.mover.fields.get('playbook', '')}.{number}"


def obstacle(scope: Scope, choose: Choose, number: int) -> str:
    """Why this option cannot be taken now, or ""."""
    option, taken = choose.options[number - 1], _taken_field(scope, choose, number)
    if not scope.allows(option):
        return "It doesn’t apply here."
    if taken and scope.mover and scope.mover.number(taken) >= option.stacks:
        return "It has been taken as often as it can be."
    wants_pc = any(need.pc and not need.optional for need in option.needs)
    if wants_pc and not any(sheet is not scope.mover for sheet in scope.world.party):
        return "There is no other PC to name."
    return shortfall(scope.world, scope.mover, option.cost) if scope.mover else ""


def capacity(scope: Scope, choose: Choose) -> int:
    return sum(option.stacks for n, option in enumerate(choose.options, 1) if not obstacle(scope, choose, n))


def listed(scope: Scope, choose: Choose) -> list[Listed]:
    shown = []
    for number, option in enumerate(choose.options, 1):
        # What can't be paid for now may be affordable by the time they answer.
        blocked = "" if option.cost and scope.allows(option) else obstacle(scope, choose, number)
        needs = [need for need in option.needs if not scope.all(need.role)]
        stacks = 1 if choose.list == IMPROVEMENT else option.stacks
        hidden = not scope.allows(option)
        shown.append(Listed(text=wording(scope, option), stacks=stacks, blocked=blocked, hidden=hidden, needs=needs))
    return shown


def begin(scope: Scope, choose: Choose, rest: list[Queued]) -> list[Queued] | None:
    """Settle a choice at once and return what it sets going, or offer it. None means that `rest` now waits."""
    world, frame = scope.world, scope.frame
    choose = with_options(scope, choose)
    reading = Scope(world, frame, scope.flip != choose.flip)
    room = capacity(reading, choose)
    if not room:
        return []
    if choose.count == "all":
        numbers = [n for n in range(1, len(choose.options) + 1) if not obstacle(reading, choose, n)]
        return take(reading, choose, numbers, [], who=None)
    movers_own = choose.who == "mover" and not choose.standing
    extra, prefer = (frame.extra_choices, frame.prefer) if movers_own else (0, [])
    if movers_own:
        frame.extra_choices, frame.prefer = 0, []
    most = room if choose.count == "any" else min(choose.count + extra, room)
    preferred = _preferred(reading, choose, prefer, most)
    if prefer and (len(preferred) == most or choose.count == "any" or (choose.may and not preferred)):
        return take(reading, choose, preferred, [], who=scope.chooser(choose.who))
    offer = Offer(
        kind="standing" if choose.standing else "pick",
        text=_instruction(scope, choose, most),
        owner=scope.chooser(choose.who),
        about=frame.mover,
        topic=scope.topic,
        optional=choose.standing,
        options=listed(reading, choose),
        least=0 if choose.count == "any" else most,
        most=most,
        may=choose.may or choose.standing or choose.count == "any",
        ticked=((world.ticked if movers_own else []) or preferred)[:most],
        handler="choose",
        frame=frame.model_copy(deep=True, update={"settles_harm": False} if choose.standing else {}),
        choose=choose,
        rest=[] if choose.standing else rest,
        data={"flip": reading.flip},
    )
    if choose.standing and choose.repeat:
        world.result.lapses.append((offer.topic, offer.about))
    world.offer(offer)
    return [] if choose.standing else None


def _preferred(scope: Scope, choose: Choose, prefer: list[int], most: int) -> list[int]:
    picks: list[int] = []
    for number in prefer:
        if number > len(choose.options) or obstacle(scope, choose, number):
            continue
        option = choose.options[number - 1]
        named = all(need.optional or scope.all(need.role) for need in option.needs)
        if named and picks.count(number) < option.stacks:
            picks.append(number)
    return picks[:most]


def _instruction(scope: Scope, choose: Choose, most: int) -> Text:
    if choose.standing or choose.list == IMPROVEMENT:
        return scope.worded(choose.text)
    verb = "ask" if all(option.asks for option in choose.options) else "choose"
    how = (
        "Tick any that apply"
        if choose.count == "any"
        else f"You may {verb} {most}"
        if choose.may
        else f"{verb.title()} {most}"
    )
    sheet = scope.one(choose.who)
    stand_in = compose(" for {who}", who=sheet) if sheet and not sheet.is_pc else ""
    text = compose("{text} {how}{whom}.", text=scope.worded(choose.text), how=how, whom=stand_in)
    return Text(open=text.open.strip(), full=text.full.strip())


def check_picks(offer: Offer, picks: list[int], least: int) -> None:
    for number, times in Counter(picks).items():
        if not 1 <= number <= len(offer.options):
            last = max((n for n, option in enumerate(offer.options, 1) if not option.hidden), default=1)
            raise Refusal(f"There is no option {number}. The list goes from 1 to {last}.")
        stacks = offer.options[number - 1].stacks
        if times > stacks:
            raise Refusal(f"Option {number} can be taken {'only once' if stacks == 1 else f'{stacks} times at most'}.")
    if not (least <= len(picks) <= offer.most or (offer.may and not picks)):
        wanted = f"{offer.most}" if least == offer.most else f"up to {offer.most}"
        raise Refusal(f"Choose {wanted}{', or none' if offer.may else ''}: that was {len(picks) or 'none'}.")


def take(scope: Scope, choose: Choose, picks: list[int], names: list[str], *, who: str | None) -> list[Queued]:
    """Pay for and note the picked options. `who` picked them: a key, "" for the GM, None for nobody."""
    world, frame = scope.world, scope.frame
    options = [choose.options[number - 1] for number in picks]
    _bind(scope, [need for option in options for need in option.needs], names)
    for number in picks:
        if reason := obstacle(scope, choose, number):
            raise Refusal(f"Option {number} can’t be taken. {reason}")
    chooser = "The GM" if not who else world.sheets[who]
    if not picks and not choose.standing:
        world.say(compose("{who} chose none.", who=chooser), "pick")
    for number, option in zip(picks, options, strict=True):
        text = wording(scope, option)
        if option.asks:
            ask(scope, option.asks, text)
        else:
            world.say(text if who is None else compose("{who} chose: {text}", who=chooser, text=text), "pick")
        if scope.mover:
            pay(world, scope.mover, option.cost)
            if taken := _taken_field(scope, choose, number):
                world.move_number(scope.mover, taken, 1)
    frame.picked = [*frame.picked, *(option.id for option in options if option.id)]
    return [Queued(effect=effect, flip=scope.flip) for option in options for effect in option.effects]


def ask(scope: Scope, who: str, question: Text) -> None:
    frame = scope.frame
    if frame.hold and frame.label:
        question = compose("{question} ({detail})", question=question, detail=frame.label)
    asker = scope.mover or "The GM"
    text = compose("{who} asks: {question}", who=asker, question=question)
    scope.world.result.lines.append(Line(text=text, kind="pick", question=question))
    if who == "target" and scope.target:
        text = compose("{who} asks {whom}: {question}", who=asker, whom=scope.target, question=question)
    scope.world.offer(
        Offer(
            kind="question",
            text=text,
            owner=scope.chooser(who),
            about=frame.mover,
            topic=scope.topic,
            handler="ask",
            frame=Frame(mover=frame.mover),
            data={"question": question.dump()},
        )
    )


def _casting(scope: Scope, wanted: list[Need], names: list[str]) -> dict[str, str]:
    """Names come in any order, so a PC is taken for the ally and anyone else for the target where that fits."""
    sheets, ally = scope.world.sheets, scope.frame.ally
    names = sorted(names, key=lambda key: not sheets[key].is_pc)
    if not names or not wanted:
        return {}
    friendly = sheets[names[0]].is_pc or names[0] == ally
    if len(wanted) == 1:
        if wanted[0].role == "target":
            return {"target": names[0] if wanted[0].pc else names[-1]}
        return {} if ally and wanted[0].optional and not friendly else {"ally": names[0]}
    if len(names) > 1:
        return {"ally": names[0], "target": names[-1]}
    lacking = [need.role for need in wanted if not need.optional and not scope.all(need.role)]
    if lacking and names[0] != ally:
        return {lacking[0]: names[0]}
    return {"ally" if friendly else "target": names[0]}


def _bind(scope: Scope, needs: list[Need], names: list[str]) -> None:
    """Give the named characters their roles. Those that the move already has are kept unless named anew."""
    frame = scope.frame
    roles = {need.role: need for need in sorted(needs, key=lambda need: (need.pc, not need.optional))}
    wanted = [roles[role] for role in ("ally", "target") if role in roles]
    for role, key in _casting(scope, wanted, names).items():
        if role == "ally":
            frame.ally = key
        else:
            frame.targets = [key]
    missing = [need for need in wanted if not need.optional and not scope.all(need.role)]
    if missing:
        what = join("an ally" if need.role == "ally" else "a PC" if need.pc else "a target" for need in missing)
        raise Refusal(f"That option needs {what}. Choose who, or add @Name to the command.")
    for need in wanted:
        sheet = scope.one(need.role)
        if sheet and sheet is scope.mover and (need.pc or need.role == "target"):
            raise Refusal(f"Name someone other than {sheet.name}.")
        if sheet and need.pc and not sheet.is_pc:
            raise Refusal(f"That option is for a PC, and {sheet.open_name} is not one.")
