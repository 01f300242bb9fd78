"""Running a post's commands: all are checked before any die is rolled, and no refusal depends on the dice."""

from collections.abc import Callable, Sequence
from contextlib import nullcontext
from dataclasses import dataclass, replace

from django.db import transaction

from campaigns import audiences
from moves.game import Game
from play.commands import answers, dice, moves, sheets, table_admin
from play.commands.context import Context
from rulebook.commands.buttons import ButtonCommand
from rulebook.commands.lines import Command, read_line
from rulebook.dice import CountedDice, FixedDice
from rulebook.engine.card_text import Text
from rulebook.errors import Refusal
from rulebook.expressions import MAX_DICE
from rulebook.format.pack import Pack
from threads.markup.typed_text import clean_markup
from threads.post_store import Slot

MAX_COMMANDS = 20
MAX_SLOTS = 100
# Every band of two or more totals is reached by one of these. The likeliest to succeed comes first.
_REHEARSAL_FACES = (6, 1, 4, 3, 5, 2)
_FOR_SPECTATORS = (*dice.NAMES, "away")
_HANDLERS: dict[str, Callable[[Context, Command], None]] = {
    **dict.fromkeys(dice.NAMES, dice.roll),
    "move": moves.make_move,
    "spend": moves.spend,
    "call": moves.call,
    "custom": moves.custom,
    "harm": sheets.harm,
    "heal": sheets.heal,
    "set": sheets.set_fields,
    "battle": sheets.battle_clock,
    "choose": answers.choose,
    "answer": answers.answer,
    "pass": answers.pass_turn,
    "undo": table_admin.undo,
    "session": table_admin.session,
    "away": table_admin.away,
}


@dataclass(frozen=True)
class SlottedCommand:
    """A command, with the place in its post where its card goes."""

    slot: Slot
    command: Command


Step = SlottedCommand


def read_steps(pack: Pack, slots: Sequence[Slot], button: ButtonCommand | None = None) -> list[SlottedCommand]:
    """The commands of a post, in order. `button` is the one that its text ends with, if a button wrote that."""
    steps = []
    for slot in slots:
        if slot.inline:
            steps.append(SlottedCommand(slot, Command("roll", slot.text)))
        elif command := read_line(pack, slot.text):
            steps.append(SlottedCommand(slot, command))
    if steps and button and button.keys:
        steps[-1] = _with_keys(pack, steps[-1], button)
    besides_dice = [step for step in steps if step.command.name not in dice.NAMES]
    if len(steps) > MAX_SLOTS or len(besides_dice) > MAX_COMMANDS:
        raise Refusal(f"A post can hold {MAX_COMMANDS} commands, and {MAX_SLOTS} counting free rolls. Split it in two.")
    if _dice_needed(steps) > MAX_DICE:
        raise Refusal(f"A post can roll {MAX_DICE:,} dice in all.")
    return steps


def _with_keys(pack: Pack, step: SlottedCommand, button: ButtonCommand) -> SlottedCommand:
    """The button's own spelling of the step, in which characters are keys."""
    # The writer's markup can keep the button's line from being a command. Then the last command is a typed one.
    if step.slot.text != clean_markup(button.line_with_names):
        return step
    command = read_line(pack, clean_markup(button.line_with_keys))
    assert command
    return SlottedCommand(step.slot, replace(command, keys=button.keys))


def run_without_post(context: Context, commands: Sequence[Command]) -> None:
    """Under the lock, for commands that stand in no post."""
    steps = []
    for number, command in enumerate(commands):
        steps.append(SlottedCommand(Slot(number, "", False, ""), command))
    run_steps(context, steps)


def _dice_needed(steps: Sequence[SlottedCommand]) -> int:
    return sum(dice.dice_needed(step.command) for step in steps if step.command.name in dice.NAMES)


def run_steps(context: Context, steps: Sequence[SlottedCommand]) -> None:
    """Under the lock, once the post is written. A refusal here takes the post with it."""
    if len(steps) > 1:
        _rehearse(context, steps)
    cast = CountedDice(context.game.dice)
    context = _afresh(context, Game(context.member, cast))
    context.spare_dice -= _dice_needed(steps)
    for step in steps:
        try:
            _run(context, step, alone=len(steps) == 1)
        except Refusal as refusal:
            if not cast.count:
                raise
            context = _afresh(context, Game(context.member, cast))
            # The reason was worded for the writer, who as a GM may know more than the readers.
            why = f"Skipped. {refusal.message}"
            context.spot = replace(context.spot, slot=step.slot.number, audience=_heard(context, step))
            context.note(
                "Not done",
                Text(open="Skipped: the dice made it impossible." if context.member.is_gm else why, full=why),
            )


def _afresh(context: Context, game: Game) -> Context:
    return replace(context, game=game, made=list(context.made))


def _heard(context: Context, step: SlottedCommand) -> str:
    if step.command.name == "gmroll":
        return audiences.intersection(step.slot.audience, audiences.of_seats([context.member.seat]))
    return step.slot.audience


def check_allowed(context: Context, command: Command) -> None:
    if not context.member.plays and command.name not in _FOR_SPECTATORS:
        raise Refusal("Spectators can roll free dice, and nothing more.")


def _run(context: Context, step: SlottedCommand, *, alone: bool) -> None:
    check_allowed(context, step.command)
    context.spot = replace(context.spot, slot=step.slot.number, audience=_heard(context, step))
    with nullcontext() if alone else transaction.atomic():
        _HANDLERS[step.command.name](context, step.command)


def _rehearse(context: Context, steps: Sequence[SlottedCommand]) -> None:
    """Play the commands with fixed dice and roll that back. One that fails whatever the dice show is refused."""
    doomed: dict[int, Refusal] | None = None
    for face in _REHEARSAL_FACES:
        failed = _try_all(context, steps, face)
        doomed = failed if doomed is None else {index: why for index, why in doomed.items() if index in failed}
        if not doomed:
            return
    assert doomed
    raise doomed[min(doomed)]


def _try_all(context: Context, steps: Sequence[SlottedCommand], face: int) -> dict[int, Refusal]:
    failed = {}
    context = _afresh(context, Game(context.member, FixedDice(face)))
    with transaction.atomic():
        for index, step in enumerate(steps):
            try:
                if step.command.name in dice.NAMES:
                    dice.check(context, context.world(), step.command)
                else:
                    _run(context, step, alone=False)
            except Refusal as refusal:
                failed[index] = refusal
                context = _afresh(context, Game(context.member, FixedDice(face)))
        transaction.set_rollback(True)
    return failed
