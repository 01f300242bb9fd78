"""Making a move, and spending its hold."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from characters.view_types import HoldView
from pages.campaign.reference.moves import roll_in_words
from pages.scene.picker.actions import LABEL, SECRET, Action, Ask, Values, as_choices, whom
from play.picker import MoveForm, Picker
from rulebook.engine.card_text import signed
from rulebook.format.moves import Input
from rulebook.format.pack import Pack
from rulebook.names import quoted

MOST_LISTED = 21
MODIFIERS = [(f"{number:+}", signed(number)) for number in (3, 2, 1, -1, -2, -3)]
MODES = [("adv", "Advantage: best two of three"), ("dis", "Disadvantage: worst two of three")]


def others(picker: Picker, *, pcs_only: bool = False) -> list[str]:
    return [name for name, kind in picker.others if kind == "pc" or not pcs_only]


def move_action(pack: Pack, picker: Picker, form: MoveForm) -> Action:
    adds = roll_in_words(pack, form.move).removeprefix("Roll").strip()
    label = f"{form.move.name} ({adds})" if adds else form.move.name
    return Action(f"move:{form.move.id}", label, f"/move {form.move.id}", list(_asks(picker, form)), form=form)


def _asks(picker: Picker, form: MoveForm) -> Iterator[Ask]:
    move, target = form.move, form.move.target
    label, needed = target.role.capitalize(), target.need == "required"
    names = others(picker, pcs_only=target.pc)
    if needed or (target.need == "optional" and names):
        missing = f"{move.name} needs {'an ally' if target.role == 'ally' else 'a target'}. Choose one." * needed
        yield replace(whom(label, names, missing=missing, many=target.many), hint=_nobody(target.pc) * (not names))
    if form.stats:
        stats = move.roll.stats if move.roll else []
        must_pick = bool(move.roll and not move.roll.cases and (len(stats) > 1 or "any" in stats))
        blank, missing = ("Choose…", f"Choose the stat for {move.name}.") if must_pick else ("As the move says", "")
        yield Ask("stat", "Stat", "select", "+{}", form.stats, blank, missing)
    if len(form.weapons) > 1:
        yield Ask("with", "With", "select", "with={}", form.weapons, names=True)
    yield from (input_ask(picker, one) for one in form.inputs)
    if form.spend:
        what, least, most = form.spend
        amounts = as_choices(map(str, range(max(least, 1), min(most, least + MOST_LISTED) + 1)))
        yield Ask("spend", what, "select", "spend={}", amounts, None if least else "None")
    if form.bonuses:
        yield Ask("use", "Bonuses that may apply", "ticks", "use={}", form.bonuses, names=True)
    if form.options:
        options = [(str(number), text) for number, text, _ in form.options]
        hint = "The roll takes as many as it allows, in this order. Or leave these, and pick on the card."
        yield Ask("prefer", "Choose ahead", "order", "prefer={}", options, "—", extra=True, hint=hint)
    if form.takes_modifiers:
        yield Ask("bonus", "Other modifier", "select", "{}", MODIFIERS, "None", extra=True)
        yield Ask("mode", "Dice", "select", "{}", MODES, "Two, as usual", extra=True)
    yield from (LABEL, SECRET)


def _nobody(pc: bool) -> str:
    return "There is no other player’s character yet." if pc else "There is nobody to name yet. The GM can add an NPC."


def input_ask(picker: Picker, given: Input) -> Ask:
    name, pattern = f"in-{given.id}", f"{given.id}={{}}"
    blank = (
        ("Choose…" if given.required else "Not given")
        if given.default is None
        else f"{str(given.default).replace('-', ' ').capitalize()} (as usual)"
    )
    if given.type == "flag":
        return Ask(name, given.label, "flag", pattern, [("yes", given.label)])
    if given.type == "choice":
        choices = [(one, one.replace("-", " ").capitalize()) for one in given.choices]
        return Ask(name, given.label, "select", pattern, choices, blank)
    if given.type == "ally":
        return Ask(name, given.label, "select", pattern, as_choices(others(picker)), "Nobody", names=True)
    if given.type == "spell":
        spells = [(one.name, f"{one.name} (grade {one.grade})") for one in picker.sheet.spells] if picker.sheet else []
        return Ask(name, given.label, "select", pattern, spells, "Not given", names=True)
    if given.max - given.min < MOST_LISTED:
        return Ask(name, given.label, "select", pattern, as_choices(map(str, range(given.min, given.max + 1))), blank)
    return Ask(name, given.label, "text", pattern, hint=f"From {given.min} to {given.max}")


def spend_action(picker: Picker, hold: HoldView, role: str) -> Action:
    """`role` is the part that the hold's own target plays: an ally or a target."""
    options = [(str(spend.number), spend.text) for spend in hold.spends]
    option = Ask(
        "option", "Spend one on", "radios", "{}", options, missing="Choose what to spend it on." * bool(options)
    )
    needed = sorted({need.role for spend in hold.spends for need in spend.needs} - ({role} if hold.target else set()))
    naming = {
        one: replace(whom(one.capitalize(), others(picker)), name=one, hint="If the option concerns one.")
        for one in needed
    }

    def tail(values: Values) -> Iterable[str]:
        number = option.written(values)
        needs = sorted({need.role for spend in hold.spends if str(spend.number) == number for need in spend.needs})
        held_on = f"@{quoted(hold.target)}" if hold.target else ""
        named = [naming[one].written(values) if one in naming else held_on for one in needs]
        return [number, *dict.fromkeys([*named, held_on]), LABEL.written(values)]

    label = f"{hold.name}{f' on {hold.target}' if hold.target else ''} ({hold.amount} left)"
    asks = [*([option] if options else []), *naming.values(), LABEL, SECRET]
    return Action(f"hold:{hold.key}", label, f"/spend {hold.move_id}", asks, tail=tail)
