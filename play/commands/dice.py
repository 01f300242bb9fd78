"""Free dice: /roll, /gmroll and [[…]]."""

from campaigns.models import EventKind
from moves.models import RollKind
from moves.recorder import Recorder
from moves.stored_results import faces_shown, stamped
from play.commands.context import Context
from rulebook import expressions
from rulebook.commands.arguments import split_label
from rulebook.commands.frames import find_stat
from rulebook.commands.lines import Command
from rulebook.engine.card_text import Term, compose
from rulebook.engine.section_edits import section_named, sections_in_reach
from rulebook.engine.world import World
from rulebook.errors import Refusal
from rulebook.evaluation import Evaluation
from rulebook.format.sheet import Stat
from rulebook.names import fold, plain
from rulebook.sections import count_in
from rulebook.sheets import Sheet

NAMES = ("roll", "r", "gmroll")


def _expression(command: Command) -> str:
    written, _ = split_label(command.rest)
    return expressions.with_usual_dice(written.strip())


def dice_needed(command: Command) -> int:
    return expressions.dice_in(expressions.parse(_expression(command)))


def check(context: Context, world: World, command: Command) -> tuple[Sheet | None, dict[str, Term]]:
    """The roller, and the stats and sections that the dice name. Nothing after this can refuse them."""
    sheet = context.speaker(world)
    stats = {}
    for name in expressions.names_in(expressions.parse(_expression(command))):
        if counted := _section_term(world, sheet, name):
            stats[name] = counted
            continue
        stat = _find_stat(world, sheet, name)
        if sheet is None:
            raise Refusal(f"Post as a character to roll with {stat.name}.")
        value = sheet.number(f"stats.{stat.id}")
        stats[name] = Term(label=stat.name, value=value, secret="" if sheet.shown else "value")
    return sheet, stats


def _find_stat(world: World, sheet: Sheet | None, name: str) -> Stat:
    """If the name is one word of a section's, as "bad" is in "bad-luck", the refusal says how to write that."""
    try:
        return find_stat(world.pack, name)
    except Refusal as refusal:
        for _, section in sections_in_reach(world, sheet or world.table):
            words = fold(section.name).split()
            if section.kind != "text" and len(words) > 1 and name in words:
                raise Refusal(f"{refusal.message} For {section.name}, write {'_'.join(words)}.") from None
        raise


def _section_term(world: World, sheet: Sheet | None, name: str) -> Term | None:
    """A counter, or how many boxes or entries a section has. Whoever rolls with a private one shows its number."""
    holder, section = section_named(world, sheet or world.table, name) or (None, None)
    if holder is None or section is None or section.kind == "text":
        return None
    return Term(label=section.name, value=count_in(holder, section), secret="" if holder.shown else "value")


def roll(context: Context, command: Command) -> None:
    world = context.world_for_dice()
    sheet, stats = check(context, world, command)
    written = _expression(command)
    _, label = split_label(command.rest)
    evaluation = Evaluation(context.game.dice, lambda name: stats[name].value, spare=context.spare_dice)
    total = None
    try:
        total = evaluation.total(expressions.parse(written))
    except Refusal as refusal:
        # Dice are final, so once one has fallen the card is posted, with the reason in place of a total.
        if not evaluation.faces:
            raise
        world.say(compose("{why}", why=refusal.message))
    context.spare_dice = evaluation.spare
    if evaluation.cut_short:
        world.say(compose("Stopped at the limit of {n} dice a post.", n=f"{expressions.MAX_DICE:,}"))
    event = context.game.event(EventKind.ROLL, context.spot)
    roller = sheet.key if sheet else ""
    recorder = Recorder(context.game, world, context.spot)
    row = recorder.new_roll(event, RollKind.DICE, "Roll", roller, label=label, total=total)
    row.shown = {
        "expression": plain(written),
        "faces": faces_shown(evaluation.faces),
        "terms": [term.dump() for term in stats.values()],
    }
    row.lines = stamped(world.result.lines, event.seq)
    row.save()
