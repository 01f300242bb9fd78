"""The picker's entries for making a move, and for spending its hold."""

from collections.abc import Iterator
from dataclasses import replace

from characters.view_types import HoldView
from pages.campaign.reference.moves import roll_terms
from pages.scene.picker.actions import LABEL, SECRET, Action, PickerField, Values, as_choices, whom
from play.picker import OfferedMove, Picker
from rulebook.commands.buttons import Mention, Word
from rulebook.engine.card_text import signed
from rulebook.format.moves import Input
from rulebook.format.pack import Pack

# The most numbers that a select lists.
MOST_LISTED = 21
MODIFIERS = [(f"{number:+}", signed(number)) for number in (3, 2, 1, -1, -2, -3)]
MODES = [("adv", "Advantage: best two of three"), ("dis", "Disadvantage: worst two of three")]


def others(picker: Picker, *, pcs_only: bool = False) -> list[str]:
    """The names of `other_characters`."""
    return [name for name, kind in picker.others if kind == "pc" or not pcs_only]


def other_characters(picker: Picker, *, pcs_only: bool = False) -> list[Mention]:
    return [character for character, kind in picker.cast if kind == "pc" or not pcs_only]


def move_action(pack: Pack, picker: Picker, form: OfferedMove) -> Action:
    move = form.move
    label = move.name
    if terms := roll_terms(pack, move):
        # A line must not end on a term's sign.
        unbroken = [term.replace(" ", "\N{NO-BREAK SPACE}", 1) for term in terms]
        label += f" ({' '.join(unbroken)})"
    return Action(f"move:{move.id}", label, f"/move {move.id}", list(_move_fields(picker, form)), form=form)


def _move_fields(picker: Picker, form: OfferedMove) -> Iterator[PickerField]:
    if target := _target_field(picker, form):
        yield target
    if form.stats:
        yield _stat_field(form)
    if len(form.weapons) > 1:
        yield _weapon_field(form)
    for move_input in form.inputs:
        yield input_ask(picker, move_input)
    if form.spend:
        yield _spend_field(*form.spend)
    if form.bonuses:
        yield PickerField("use", "Bonuses that may apply", "ticks", pattern="use={}", choices=form.bonuses, names=True)
    if form.options:
        yield PickerField(
            "prefer",
            "Choose ahead",
            "order",
            pattern="prefer={}",
            choices=[(str(number), text) for number, text, _ in form.options],
            blank="—",
            extra=True,
            hint="The roll takes as many as it allows, in this order. Or leave these, and pick on the card.",
        )
    if form.takes_modifiers:
        yield PickerField("bonus", "Other modifier", "select", choices=MODIFIERS, blank="None", extra=True)
        yield PickerField("mode", "Dice", "select", choices=MODES, blank="Two, as usual", extra=True)
    yield LABEL
    yield SECRET


def _target_field(picker: Picker, form: OfferedMove) -> PickerField | None:
    target = form.move.target
    characters = other_characters(picker, pcs_only=target.pc)
    if target.need == "required":
        wanted = "an ally" if target.role == "ally" else "a target"
        missing = f"{form.move.name} needs {wanted}. Choose one."
    elif target.need == "optional" and characters:
        missing = ""
    else:
        return None
    field = whom(target.role.capitalize(), characters, missing=missing, many=target.many)
    if characters:
        return field
    if target.pc:
        return replace(field, hint="There is no other player’s character yet.")
    return replace(field, hint="There is nobody to name yet. The GM can add an NPC.")


def _stat_field(form: OfferedMove) -> PickerField:
    field = PickerField("stat", "Stat", "select", pattern="+{}", choices=form.stats, blank="As the move says")
    rule = form.move.roll
    if rule and not rule.cases and (len(rule.stats) > 1 or "any" in rule.stats):
        return replace(field, blank="Choose…", missing=f"Choose the stat for {form.move.name}.")
    return field


def _weapon_field(form: OfferedMove) -> PickerField:
    gear_count = len(form.weapons) - len(form.proxies)
    choices: list[tuple[str, str]] = list(form.weapons[:gear_count])
    for proxy, choice in zip(form.proxies, form.weapons[gear_count:], strict=True):
        choices.append((proxy.key, choice.label))
    return PickerField(
        "with", "With", "select", pattern="with={}", choices=choices, names=True, characters=form.proxies
    )


def _spend_field(label: str, least: int, most: int) -> PickerField:
    amounts = range(max(least, 1), min(most, least + MOST_LISTED) + 1)
    blank = "None" if least == 0 else None
    return PickerField("spend", label, "select", pattern="spend={}", choices=as_choices(map(str, amounts)), blank=blank)


def input_ask(picker: Picker, given: Input) -> PickerField:
    """The control for one of the things that a move asks for, such as a range or a spell."""
    name = f"in-{given.id}"
    pattern = given.id + "={}"
    select = PickerField(name, given.label, "select", pattern=pattern, blank=_blank_entry(given))
    if given.type == "flag":
        return PickerField(name, given.label, "flag", pattern=pattern, choices=[("yes", given.label)])
    if given.type == "choice":
        return replace(select, choices=[(choice, _as_label(choice)) for choice in given.choices])
    if given.type == "ally":
        return replace(whom(given.label, other_characters(picker), pattern=pattern), name=name)
    if given.type == "spell":
        spells = picker.sheet.spells if picker.sheet else []
        choices = [(spell.name, f"{spell.name} (grade {spell.grade})") for spell in spells]
        return replace(select, choices=choices, blank="Not given", names=True)
    if given.max - given.min < MOST_LISTED:
        numbers = range(given.min, given.max + 1)
        return replace(select, choices=as_choices(map(str, numbers)))
    return PickerField(name, given.label, "text", pattern=pattern, hint=f"From {given.min} to {given.max}")


def _blank_entry(given: Input) -> str:
    if given.default is not None:
        return f"{_as_label(str(given.default))} (as usual)"
    return "Choose…" if given.required else "Not given"


def _as_label(choice: str) -> str:
    return choice.replace("-", " ").capitalize()


def spend_action(picker: Picker, hold: HoldView, role: str) -> Action:
    """`role` is the part that the hold's own target plays: an ally or a target."""
    options = [(str(spend.number), spend.text) for spend in hold.spends]
    option_field = PickerField("option", "Spend one on", "radios", choices=options)
    fields = []
    if options:
        option_field = replace(option_field, missing="Choose what to spend it on.")
        fields.append(option_field)

    role_fields = {}
    for needed in _roles_needed(hold, [number for number, _ in options]):
        if hold.target and needed == role:
            continue
        field = whom(needed.capitalize(), other_characters(picker))
        role_fields[needed] = replace(field, name=needed, hint="If the option concerns one.")
    fields += [*role_fields.values(), LABEL, SECRET]
    held_on = _held_on(picker, hold)

    def tail(values: Values) -> list[Word]:
        numbers = option_field.checked(values)
        named = []
        for needed in _roles_needed(hold, numbers):
            if needed in role_fields:
                named += role_fields[needed].words(values)
            else:
                named += held_on
        # The hold's own target is always named, since that tells two holds from one move apart.
        each_once = dict.fromkeys([*named, *held_on])
        return [*numbers, *each_once, *LABEL.words(values)]

    label = hold.name
    if hold.target:
        label += f" on {hold.target}"
    label += f" ({hold.amount} left)"
    return Action(f"hold:{hold.key}", label, f"/spend {hold.move_id}", fields, tail=tail)


def _roles_needed(hold: HoldView, numbers: list[str]) -> list[str]:
    """Whom these options of the hold concern, with "ally" before "target" as the command wants them."""
    roles: set[str] = set()
    for spend in hold.spends:
        if str(spend.number) in numbers:
            roles.update(need.role for need in spend.needs)
    return sorted(roles)


def _held_on(picker: Picker, hold: HoldView) -> list[Word]:
    """The hold's own target, if it has one."""
    if not (hold.target and picker.sheet):
        return []
    key = picker.sheet.character.fields[hold.key]["target"]
    return [Mention(key, hold.target)]
