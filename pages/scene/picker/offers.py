"""All that the picker offers one speaker, and what it shows for the one they chose."""

from typing import Any, NamedTuple

from campaigns.packs import pack_of
from pages.campaign.reference.moves import move_entry
from pages.scene.picker.actions import Action, Ask, Values
from pages.scene.picker.moves import move_action, spend_action
from pages.scene.picker.other_actions import dice_actions, gm_actions, harm_actions
from pages.scene.stage import Stage
from play.picker import picker_for
from play.posts import preview
from rulebook.commands.buttons import ButtonCommand
from rulebook.errors import Refusal

MOST_PREFERRED = 4


class Control(NamedTuple):
    ask: Ask
    values: list[str]

    @property
    def places(self) -> list[str]:
        """For a list in order of preference: what stands in each place."""
        return (self.values + [""] * MOST_PREFERRED)[: min(len(self.ask.choices), MOST_PREFERRED)]


def offers(stage: Stage, persona_id: int | None) -> dict[str, list[Action]]:
    member, pack = stage.member, pack_of(stage.member.campaign)
    speaks = any(one.pk == persona_id and one.sheet_id for one in stage.voices)
    picker = picker_for(member=member, persona_id=persona_id if speaks else None)
    holds = [hold for hold in (picker.sheet.holds if picker.sheet else ()) if hold.move_id in pack.move]
    groups = {
        "Spend hold": [spend_action(picker, hold, pack.move[hold.move_id].target.role) for hold in holds],
        "As the GM": list(gm_actions(pack, picker)) if member.is_gm else [],
        "Moves": [move_action(pack, picker, form) for form in picker.moves],
        f"{pack.harm.word.capitalize()} and healing": list(harm_actions(member, pack, picker)),
        "Dice": list(dice_actions()),
    }
    return {name: actions for name, actions in groups.items() if actions}


def _chosen(groups: dict[str, list[Action]], values: Values) -> tuple[Action | None, Values]:
    """Of what was filled in for another move, only the target carries over."""
    action = next((one for actions in groups.values() for one in actions if [one.id] == values.get("do")), None)
    if action and values.get("for") != values["do"]:
        values = {ask.name: ask.kept(values)[:1] for ask in action.asks if ask.name == "target"}
    return action, values


def command(stage: Stage, persona_id: int | None, values: Values) -> str:
    return picked_command(stage, persona_id, values).text


def picked_command(stage: Stage, persona_id: int | None, values: Values) -> ButtonCommand:
    action, values = _chosen(offers(stage, persona_id), values)
    if action is None:
        raise Refusal("The move that you picked is not on offer to whoever you are posting as. Pick again.")
    return ButtonCommand([action.command(values)])


def picker_context(stage: Stage, persona_id: int | None, values: Values) -> dict[str, Any]:
    groups = offers(stage, persona_id)
    action, values = _chosen(groups, values)
    shown: dict[str, Any] = {"groups": groups.items(), "action": action}
    if action:
        shown["rule"] = action.form and move_entry(pack_of(stage.member.campaign), action.form.move)
        controls = [Control(ask, ask.kept(values)) for ask in action.asks]
        shown["controls"] = [one for one in controls if not one.ask.extra]
        shown["extras"] = [one for one in controls if one.ask.extra]
        shown["extras_used"] = any(one.values for one in shown["extras"])
        try:
            shown["command"] = action.command({one.ask.name: one.values for one in controls})
            shown["preview"] = preview(
                member=stage.member, thread_id=stage.thread.pk, text=shown["command"], persona_id=persona_id or None
            )
        except Refusal as refusal:
            shown["obstacle"] = refusal.message
    return {"picker": shown}
