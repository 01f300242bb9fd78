"""Running a post's commands: all are checked before any die is rolled, and no refusal depends on the dice."""

from collections.abc import Callable, Sequence
from contextlib import nullcontext
from dataclasses import dataclass, replace

from django.db import transaction

from campaigns import audiences
from campaigns.events import next_seq
from moves.game import Game
from play.commands import answers, dice, moves, questions, sheets, table_admin, workload
from play.commands.context import Context
from rulebook.commands.buttons import ButtonCommand
from rulebook.commands.characters import UnknownCharacter
from rulebook.commands.lines import ASKING, Command, read_line
from rulebook.dice import CountedDice, Dice, FixedDice
from rulebook.engine.card_text import Text
from rulebook.errors import Refusal
from rulebook.expressions import MAX_DICE
from rulebook.format.pack import Pack
from threads.markup.page_links import markup_for
from threads.markup.typed_text import clean_markup
from threads.post_store import Slot

MAX_COMMANDS = 20
MAX_SLOTS = 100
# Every band of two or more totals is reached by one of these. The likeliest to succeed comes first.
_REHEARSAL_FACES = (6, 1, 4, 3, 5, 2)
_FOR_SPECTATORS = (*dice.NAMES, "away")
_HANDLERS: dict[str, Callable[[Context, Command], None]] = {
    **dict.fromkeys(dice.NAMES, dice.roll),
    **dict.fromkeys(ASKING, questions.ask),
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
    workload.check_size([step.command for step in steps])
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
    return sum(_dice_in(step) for step in steps if step.command.name in dice.NAMES)


def _dice_in(step: SlottedCommand) -> int:
    try:
        return dice.dice_needed(step.command)
    except Refusal as refusal:
        # People write names with capitals, and dice without.
        if step.slot.inline and step.slot.text[:1].isupper():
            name = step.slot.text.partition("|")[0]
            refusal.message += f" If you meant a page, write {markup_for(name)}."
        raise


def run_steps(context: Context, steps: Sequence[SlottedCommand]) -> None:
    """Under the lock, once the post is written. A refusal here takes the post with it."""
    if len(steps) > 1 and _rehearse(context, steps):
        return
    counted = CountedDice(context.game.dice)
    context = _afresh(context, counted)
    context.spare_dice -= _dice_needed(steps)
    for step in steps:
        seq_before = next_seq(context.member.campaign)
        try:
            _run(context, step, alone=len(steps) == 1)
        except Refusal as refusal:
            # Once a die has fallen the post stands, or its writer could roll again.
            if not counted.count:
                raise
            context = _after_refusal(context, seq_before)
            _note_skipped(context, step, refusal)


def _note_skipped(context: Context, step: SlottedCommand, refusal: Refusal) -> None:
    why = context.game.rules().worded(f"Skipped. {refusal.message}")
    for_players = why
    # The reason was worded for the writer, who as a GM may know more than the readers.
    if context.member.is_gm:
        for_players = "Skipped: the dice made it impossible."
    _move_to_slot(context, step)
    context.note("Not done", Text(open=for_players, full=why))


def _afresh(context: Context, source: Dice) -> Context:
    """A copy that reads the sheets again, since a command that was rolled back may have changed them in memory."""
    return replace(context, game=Game(context.member, source), made=list(context.made), roller_world=None)


def _after_refusal(context: Context, seq_before: int) -> Context:
    """Most commands are refused before they record an event, and so before they change a sheet."""
    if next_seq(context.member.campaign) == seq_before:
        return context
    return _afresh(context, context.game.dice)


def _move_to_slot(context: Context, step: SlottedCommand) -> None:
    audience = step.slot.audience
    if step.command.name == "gmroll":
        audience = audiences.intersection(audience, audiences.of_seats([context.member.seat]))
    context.spot = replace(context.spot, slot=step.slot.number, audience=audience)


def check_allowed(context: Context, command: Command) -> None:
    if not context.member.plays and command.name not in _FOR_SPECTATORS:
        raise Refusal("Spectators can roll free dice, and nothing more.")
    if command.name in ("harm", "heal") and "harm" in context.game.rules().without:
        raise Refusal(f"This game has no harm, so /{command.name} does nothing here. Tell what happens in words.")


def _run(context: Context, step: SlottedCommand, *, alone: bool) -> None:
    check_allowed(context, step.command)
    _move_to_slot(context, step)
    if step.command.name not in dice.NAMES:
        context.roller_world = None
    # A savepoint lets the post's other commands stand if this one fails.
    with nullcontext() if alone else transaction.atomic():
        _HANDLERS[step.command.name](context, step.command)


def _rehearse(context: Context, steps: Sequence[SlottedCommand]) -> bool:
    """Play the commands with fixed dice and roll that back. One that fails whatever the dice show is refused.

    If no die was wanted, the real run would be just the same. Then the rehearsal is kept, and this returns True.
    """
    first_face, *other_faces = _REHEARSAL_FACES
    first_dice = CountedDice(FixedDice(first_face))
    rehearsal = _afresh(context, first_dice)
    cast = len(rehearsal.game.roster.characters)
    workload.check_fits_cast([step.command for step in steps], cast)
    has_free_rolls = any(step.command.name in dice.NAMES for step in steps)
    with transaction.atomic():
        doomed = _try_all(rehearsal, steps, first_dice)
        if not (first_dice.count or has_free_rolls):
            return True
        transaction.set_rollback(True)
    _try_other_dice(context, steps, doomed, other_faces, cast)
    return False


def _try_other_dice(
    context: Context, steps: Sequence[SlottedCommand], doomed: dict[int, Refusal], faces: Sequence[int], cast: int
) -> None:
    """Raise the first refusal that none of these faces avoids. A long post is tried with fewer of them."""
    work_left = workload.REHEARSAL_WORK - _work_of(steps, cast)
    for face in faces:
        if not doomed:
            return
        needed = steps[: max(doomed) + 1]
        work_left -= _work_of(needed, cast)
        if work_left < 0:
            break
        fixed = CountedDice(FixedDice(face))
        with transaction.atomic():
            failed = _try_all(_afresh(context, fixed), needed, fixed)
            transaction.set_rollback(True)
        doomed = {index: refusal for index, refusal in doomed.items() if index in failed}
    if doomed:
        raise doomed[min(doomed)]


def _work_of(steps: Sequence[SlottedCommand], cast: int) -> int:
    return workload.work_of([step.command for step in steps], cast)


def _try_all(context: Context, steps: Sequence[SlottedCommand], fixed: CountedDice) -> dict[int, Refusal]:
    """The refusal of each step that fails with these dice, by its index. One that no dice could avoid is raised."""
    failed = {}
    for index, step in enumerate(steps):
        seq_before = next_seq(context.member.campaign)
        try:
            if step.command.name in dice.NAMES:
                dice.check(context, context.world_for_dice(), step.command)
            else:
                _run(context, step, alone=False)
        except Refusal as refusal:
            if isinstance(refusal, UnknownCharacter) or not fixed.count:
                raise
            failed[index] = refusal
            context = _after_refusal(context, seq_before)
    return failed
