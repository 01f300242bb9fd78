"""What the picker offers besides moves: harm, healing, free dice, and the GM's own commands."""

from collections.abc import Iterable, Iterator

from campaigns.models import Member
from pages.scene.picker.actions import LABEL, Action, Ask, Values, as_choices, whom
from pages.scene.picker.moves import input_ask, others
from play.picker import Picker
from rulebook.commands.frames import weapon_inputs
from rulebook.format.pack import Pack


def harm_actions(member: Member, pack: Pack, picker: Picker) -> Iterator[Action]:
    if not (member.is_gm or picker.sheet):
        return
    word, sheet = pack.harm.word, picker.sheet
    everyone = [*others(picker), *([sheet.name] if sheet else [])]
    waits = "" if member.is_gm or not member.campaign.confirm_harm else "It waits for the GM to confirm it."
    asks = [
        whom("Who suffers it", everyone, missing=f"Tick who suffers the {word}.", many=True),
        Ask("amount", "How much, before armor", "text", hint="A number or dice. Empty: the weapon’s own."),
    ]
    if sheet is None:
        asks.append(Ask("by", "From", "select", "by={}", as_choices(everyone), "Nobody in particular", names=True))
    else:
        machines = [name for name, kind in picker.others if kind in ("gang", "vehicle")]
        weapons = as_choices([*(item.name for item in sheet.gear if item.rating), *machines])
        asks += [Ask("with", "With", "select", "with={}", weapons, "The usual", names=True)] * bool(weapons)
    if pack.harm.kinds:
        kinds = [(kind.id, kind.name) for kind in pack.harm.kinds]
        asks.append(Ask("kind", "Kind", "select", "kind={}", kinds, f"Plain {word}"))
    drives = any(kind == "vehicle" for _, kind in picker.others) or bool(sheet and sheet.character.kind == "vehicle")
    asks += [input_ask(picker, one) for one in weapon_inputs(pack) if drives or one.id != "hit"]
    asks += [Ask("ap", "It ignores armor", "flag", "{}", [("ap", "It ignores armor")]), LABEL]
    yield Action("harm", f"Inflict {word}", "/harm", asks, waits)
    healing = [
        whom("Who is healed", everyone, missing="Tick who is healed.", many=True),
        Ask("amount", "How much", "text", missing="Say how much is healed.", hint="A number or dice"),
    ]
    yield Action("heal", "Heal", "/heal", [*healing, LABEL], waits)


def dice_actions() -> Iterator[Action]:
    dice = Ask("dice", "Dice", "text", missing="Say which dice to roll.", hint="Such as 2d6+1, d20 or 4d6kh3")
    yield Action("roll", "Roll any dice", "/roll", [dice, LABEL])
    yield Action("gmroll", "Roll in secret", "/gmroll", [dice, LABEL], "Only you and the GM see the result.")


def gm_actions(pack: Pack, picker: Picker) -> Iterator[Action]:
    speaker = [picker.sheet.name] if picker.sheet and picker.sheet.character.is_pc else []
    party = [*others(picker, pcs_only=True), *speaker]
    rules_on = {rule.key.removeprefix("rule.") for rule in picker.table.rules if rule.on}
    moves = [(m.id, m.name) for m in pack.moves if m.by != "server" and m.listed and m.rule in (None, *rules_on)]
    call = [
        whom("Who is to make it", party, missing="Tick who is to make the move.", many=True),
        Ask("move", "Move", "select", "{}", moves, "Choose…", "Choose the move to call for."),
        Ask("against", "Against", "select", "@{}", as_choices(others(picker)), "Their choice", names=True),
        LABEL,
    ]
    yield Action("call", "Call for a move", "/call", call, "They get a button that makes it.")
    yield _one_off(pack, party)
    if pack.battle and picker.table.battle_tick is None:
        foes = [name for name, kind in picker.others if kind != "pc"]
        enemy = whom("Enemy", foes, missing="Choose the enemy, whose harm is the concentrated fire.")
        yield Action("battle-start", "Start the battle clock", "/battle start", [enemy])
    elif pack.battle:
        now = f"The clock stands at {picker.table.battle_tick} of {picker.table.battle_ticks}."
        under_fire = whom("Under fire (all, if you tick nobody)", party, many=True)
        yield Action("battle-tick", "Tick the battle clock", "/battle tick", [under_fire], now)
        yield Action("battle-end", "End the battle", "/battle end", text=now)


def _one_off(pack: Pack, party: list[str]) -> Action:
    head = [
        whom("Who must make it (anyone may, if you tick nobody)", party, many=True),
        Ask("stat", "Stat", "select", "+{}", [(stat.id, stat.name) for stat in pack.stats], "None"),
        Ask("name", "Its name", "text", names=True, missing="Give the move a name."),
    ]
    outcomes = [
        Ask(tone, label, "sentence", missing=f"Say what happens {label.lower()}.")
        for tone, label in (("strong", "On a strong hit"), ("weak", "On a weak hit"), ("miss", "On a miss"))
    ]

    def tail(values: Values) -> Iterable[str]:
        # A bar parts the outcomes in the command, so one in their words becomes a slash.
        parts = [
            " ".join(filter(None, (ask.written(values) for ask in head))),
            *(ask.written(values) for ask in outcomes),
        ]
        return [" | ".join(part.replace("|", "/") for part in parts)]

    return Action("custom", "Write a one-off move", "/custom", [*head, *outcomes], tail=tail)
