"""Commands that make moves: /move, /spend, /call and /custom."""

from typing import NamedTuple

from moves import thread_moves
from moves.models import Prompt, RollKind
from play.commands.context import Context
from rulebook.commands.arguments import Arguments, cut_label
from rulebook.commands.frames import arguments_of, find_character, find_characters, move_frame, one_off_move, take_names
from rulebook.commands.lines import Command, need_move, split_move
from rulebook.engine import actions
from rulebook.engine.card_text import compose, names
from rulebook.engine.data import Frame, Offer
from rulebook.engine.effects import call_for
from rulebook.engine.world import World
from rulebook.errors import Refusal
from rulebook.format.moves import Move
from rulebook.names import fold, join, plain
from rulebook.sheets import Sheet


def read_move(context: Context, world: World, command: Command) -> Frame:
    move, rest = (command.move, command.rest) if command.move else _named_move(context, world, command.rest)
    args = arguments_of(world, rest, command.keys)
    mover = context.actor(world, args)
    key = mover.key if mover else ""
    start = None
    if move.id not in world.pack.move:
        called = thread_moves.calls_for(context.game, context.calls, move, key)
        if not called:
            raise Refusal(f"The GM hasn’t offered {move.name} to {mover.name if mover else 'you'}.")
        start = _frame_of(called[0])
    frame = move_frame(world, move, args, mover, start)
    if frame.spend and start is None:
        _take_fee(context, move, frame)
    return frame


def _take_fee(context: Context, move: Move, frame: Frame) -> None:
    """`spend=` can also pay the price of a move that the rules have offered."""
    for call in thread_moves.calls_for(context.game, context.calls, move, frame.mover):
        offered = _frame_of(call)
        if sum(offered.fee.values()) == frame.spend and frame.weapon in ("", offered.weapon):
            frame.fee, frame.spend, frame.weapon = offered.fee, None, offered.weapon


def _frame_of(call: Prompt) -> Frame:
    frame = Offer.model_validate(call.offer).frame
    assert frame
    return frame


def _named_move(context: Context, world: World, text: str) -> tuple[Move, str]:
    """After /move, the GM's one-off moves can be named too, by those to whom they are offered."""
    mine = [call for call in context.calls if context.member.is_gm or call.member_id == context.member.pk]
    frames = [_frame_of(call) for call in mine if call.topic not in world.pack.move]
    one_offs = list({frame.custom.id: frame.custom for frame in frames if frame.custom}.values())
    return split_move(one_offs, text, exact=True) or need_move([*world.pack.moves, *one_offs], text)


def make_move(context: Context, command: Command) -> None:
    world = context.world()
    make(context, world, read_move(context, world, command))


def take_call(context: Context, call: Prompt, args: Arguments) -> None:
    world, start = context.world(), _frame_of(call)
    move = world.move_of(start)
    if move is None:
        raise Refusal("That move is no longer in the campaign’s rules.")
    make(context, world, move_frame(world, move, args, world.sheets[start.mover], start))


def check_company(context: Context, world: World, move: Move) -> None:
    earlier = [world.pack.move[name] for name in context.made if name in world.pack.move]
    alone = next((one for one in (*earlier, move) if one.alone), None)
    if alone and context.made:
        raise Refusal(f"{alone.name} takes the whole post. Make other moves in another.")


def make(context: Context, world: World, frame: Frame) -> None:
    move = world.move_of(frame)
    assert move
    check_company(context, world, move)
    thread_moves.make_move(context.game, world, context.spot, frame, context.calls)
    context.made.append(move.id)
    context.forget_calls()


class Spend(NamedTuple):
    sheet: Sheet
    hold: str
    option: int
    names: list[str]
    label: str
    weapon: str | None


def spend(context: Context, command: Command) -> None:
    world = context.world()
    thread_moves.spend_hold(context.game, world, context.spot, *read_spend(context, world, command))


def read_spend(context: Context, world: World, command: Command) -> Spend:
    holding = [move for move in world.pack.moves if any(effect.do == "hold" for effect in move.all_effects())]
    if not split_move(holding, command.rest):
        moves = join((move.id for move in holding[:8]), "or") or "one that gives hold"
        raise Refusal(f"Write /spend MOVE N, where the move is {moves}.")
    move, rest = need_move(holding, command.rest)
    args = arguments_of(world, rest, command.keys)
    sheet = context.actor(world, args)
    if sheet is None:
        raise Refusal("Post as the character whose hold it is.")
    roles = [args.take(role) for role in ("ally", "target")]
    named = [*(find_character(world, args, name.removeprefix("@")) for name in roles if name), *take_names(world, args)]
    weapon, numbers, args.numbers = args.take("with"), args.numbers, []
    args.refuse_leftovers(f"Write /spend {move.id} N, and @Name where the option needs someone.")
    keys = [one.key for one in named]
    name, held = actions.find_hold(world, sheet, move.id, keys)
    if not context.member.hears(held.audience):
        raise Refusal(f"{sheet.name} has no hold from {move.name}. Make the move first.")
    if len(numbers) > 1 or (not numbers and len(actions.spend_frame(world, sheet, name, held)[1].options) > 1):
        raise Refusal(f"Say which one option to spend it on, by its number: /spend {move.id} 1.")
    return Spend(sheet, name, numbers[0] if numbers else 1, keys, args.label, weapon)


def call(context: Context, command: Command) -> None:
    context.require_gm("call")
    world = context.world()
    called, rest = _leading_names(world, command.rest)
    move, rest = need_move([move for move in world.pack.moves if move.by != "server"], rest)
    args = arguments_of(world, rest, command.keys)
    sheets = find_characters(world, args, called) or take_names(world, args)
    if not sheets:
        raise Refusal("Say who is to make the move: /call @Name MOVE.")
    for sheet in sheets:
        if sheet.has("dead") or not (move.basic or f"move.{move.id}" in sheet.fields):
            raise Refusal(f"{sheet.name} can’t make {move.name}.")
        own = arguments_of(world, rest, command.keys) if called else args
        # What the move needs and the GM left out is for the player to give.
        lenient = move.model_copy(
            update={"inputs": [one.model_copy(update={"required": False}) for one in move.inputs]}
        )
        frame = move_frame(world, lenient, own, sheet)
        if any(world.sheets[key].hidden for key in (*frame.targets, frame.ally) if key):
            raise Refusal("A called move can’t be aimed at a hidden character. Reveal them first.")
        call_for(world, move, frame, compose(""))
    world.say(compose("The GM calls on {who} for {move}.", who=names(sheets), move=move.name))
    context.record(world, world.result, RollKind.NOTE, move.name, label=args.label)
    context.forget_calls()


def _leading_names(world: World, text: str) -> tuple[list[str], str]:
    """The @names before the move's, which may be several words long without quotes."""
    known = [fold(sheet.name) + " " for sheet in world.known]
    head, label = cut_label(text)
    words, found = plain(head).split(" "), []
    while words and words[0].startswith("@"):
        name = words.pop(0)[1:]
        while words and (
            name.count('"') == 1
            or (
                not name.endswith(('"', ","))
                and any(k.startswith(fold(f"{name} {words[0]}") + " ") for k in known)
                and not words[0].startswith("@")
            )
        ):
            name += " " + words.pop(0)
        found.append(name.strip('",'))
    return found, " ".join([*words, label])


def custom(context: Context, command: Command) -> None:
    context.require_gm("custom")
    world = context.world()
    move, named = one_off_move(world, command.rest, command.keys)
    if not (named or world.party):
        raise Refusal("There is no PC to make the move yet.")
    for band in reversed(world.pack.bands):
        world.say(compose("{span}: {text}", span=band.span, text=move.results[band.id].text))
    for sheet in named or world.party:
        why = compose("{who} may make the move {move}.", who=sheet, move=move.name) if not named else compose("")
        call_for(world, move, Frame(move=move.id, custom=move, mover=sheet.key), why, optional=not named)
    stats = move.roll.stats if move.roll else []
    context.record(
        world, world.result, RollKind.NOTE, move.name, label=f"roll +{world.pack.stat[stats[0]].name}" if stats else ""
    )
    context.forget_calls()
