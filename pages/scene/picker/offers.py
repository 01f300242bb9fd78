"""All that the picker offers one speaker, and what it shows for the one they chose."""

from dataclasses import replace
from functools import cached_property
from typing import Any, NamedTuple

from characters.ledger import Roster
from characters.near_roster import leaves_someone_out, near_roster
from pages.campaign.reference.chapters import entry_of_move
from pages.scene.picker.actions import SECRET, Action, PickerField, Values
from pages.scene.picker.menu import HOLDS, Menu
from pages.scene.picker.moves import move_action, spend_action
from pages.scene.picker.other_actions import dice_actions, gm_actions, harm_actions
from pages.scene.picker.questions import question_actions
from pages.scene.stage import ThreadStage
from play.picker import Picker, offer_of, picker_of
from play.posts import preview
from play.speaker import Speaker
from rulebook.commands.buttons import ButtonCommand
from rulebook.errors import Refusal
from rulebook.format.moves import Move
from rulebook.format.pack import Pack

# One character is chosen with a single tap among this many, and from a list among more.
MOST_CHIPS = 16
# The fields whose values may be characters. So may those of a move's own inputs.
_NAMING_FIELDS = ("target", "ally", "against", "by")
MOST_PREFERRED = 4


class Control(NamedTuple):
    """A field, with what is filled in."""

    ask: PickerField
    values: list[str]

    @property
    def places(self) -> list[str]:
        """For a list in order of preference: what stands in each place."""
        count = min(len(self.ask.choices), MOST_PREFERRED)
        padded = self.values + [""] * count
        return padded[:count]

    @property
    def is_chips(self) -> bool:
        ask = self.ask
        return ask.name == "target" and ask.control == "select" and 0 < len(ask.choices) <= MOST_CHIPS


class Offers:
    """What is on offer to one speaker in a thread. `values` is what the picker's form holds."""

    def __init__(self, stage: ThreadStage, persona_id: int | None, values: Values) -> None:
        self.stage = stage
        self.values = values
        self.speaker = _speaker(stage, persona_id or 0, values)
        self.pack = self.speaker.pack
        self._picker = picker_of(self.speaker, moves=())

    @cached_property
    def _before_moves(self) -> dict[str, list[Action]]:
        headed = {HOLDS: _spend_actions(self.pack, self._picker)}
        if self.stage.member.is_gm:
            headed[self.pack.worded("As the GM")] = list(gm_actions(self.pack, self._picker))
        return headed

    @cached_property
    def _after_moves(self) -> dict[str, list[Action]]:
        member, pack, picker = self.stage.member, self.pack, self._picker
        return {
            f"{pack.harm.word.capitalize()} and healing": list(harm_actions(member, pack, picker)),
            "Questions": list(question_actions(member, pack, picker)),
            "Dice": list(dice_actions()),
        }

    @cached_property
    def menu(self) -> Menu:
        return Menu(self.speaker, self._before_moves, self._after_moves)

    def action_of(self, choice: Move | Action) -> Action:
        if isinstance(choice, Action):
            return choice
        return move_action(self.pack, self._picker, offer_of(self.speaker, choice))

    @cached_property
    def chosen(self) -> Action | None:
        wanted = self.values.get("do", ())
        if len(wanted) != 1:
            return None
        kind, _, move_id = wanted[0].partition(":")
        if kind == "move":
            move = self.pack.move.get(move_id)
            return self.action_of(move) if move and self.speaker.is_offered(move) else None
        for actions in (*self._before_moves.values(), *self._after_moves.values()):
            for action in actions:
                if action.id == wanted[0]:
                    return action
        return None


def _speaker(stage: ThreadStage, persona_id: int, values: Values) -> Speaker:
    """The NPCs on offer are those near the scene, until the field `everyone` asks for all."""
    member, thread = stage.member, stage.thread
    if values.get("everyone"):
        roster = Roster(member.campaign)
    else:
        named: list[str] = []
        for name, given in values.items():
            if name in _NAMING_FIELDS or name.startswith("in-"):
                named += given
        roster = near_roster(member, thread_id=thread.pk, persona_id=persona_id, named=named)
    character = roster.of_persona(persona_id)
    persona = character.persona if character else None
    can_speak = persona and not persona.retired_at and (member.is_gm or not persona.hidden)
    return Speaker(member, roster, persona_id if can_speak else None, takes_a_turn=thread.is_scene)


def offers(stage: ThreadStage, persona_id: int | None) -> dict[str, list[Action]]:
    """All of the picker's menu, under its headings."""
    on_offer = Offers(stage, persona_id, {"everyone": ["yes"]})
    menu = on_offer.menu
    return {heading: [on_offer.action_of(choice) for choice in menu.offered_in(heading)] for heading in menu.groups}


def _in_the_games_words(pack: Pack, field: PickerField) -> PickerField:
    """Other fields' choices are names that people gave."""
    if field is SECRET:
        return replace(field, choices=[(value, pack.worded(label)) for value, label in field.choices])
    return replace(field, hint=pack.worded(field.hint))


def _spend_actions(pack: Pack, picker: Picker) -> list[Action]:
    if picker.sheet is None:
        return []
    actions = []
    for hold in picker.sheet.holds:
        if move := pack.move.get(hold.move_id):
            actions.append(spend_action(picker, hold, move.target.role))
    return actions


def _values_for(action: Action, values: Values) -> Values:
    """`for` names the action that the fields were drawn for. From another, only the target and readers carry over."""
    if values.get("for") == [action.id]:
        return values
    return {field.name: field.kept(values)[:1] for field in action.asks if field.name in ("target", "secret")}


def picked_command(stage: ThreadStage, persona_id: int | None, values: Values) -> ButtonCommand:
    action = Offers(stage, persona_id, values).chosen
    if action is None:
        raise Refusal("The move that you picked is not on offer to whoever you are posting as. Pick again.")
    return action.button_command(_values_for(action, values))


def command(stage: ThreadStage, persona_id: int | None, values: Values) -> str:
    """The picked command, as one would type it."""
    return picked_command(stage, persona_id, values).text


def listing_context(on_offer: Offers, *, group: str = "", start: int = 0, find: str = "") -> dict[str, Any]:
    """One of the menu's groups, or what a search finds."""
    if find.strip():
        return {"find": find, "listing": on_offer.menu.find(find)}
    if group:
        return {"group": group, "listing": on_offer.menu.group(group, start)}
    return {}


def picker_context(stage: ThreadStage, persona_id: int | None, values: Values, **listed: Any) -> dict[str, Any]:
    """`listed` is passed to `listing_context`."""
    on_offer = Offers(stage, persona_id, values)
    action = on_offer.chosen
    shown: dict[str, Any] = {"action": action, "groups": on_offer.menu.groups, "leading": on_offer.menu.leading(action)}
    shown |= listing_context(on_offer, **listed)
    if action is None:
        return {"picker": shown}

    roster = on_offer.speaker.roster
    shown["everyone"] = bool(values.get("everyone"))
    if not shown["everyone"] and _can_name_an_npc(action):
        shown["leaves_someone_out"] = leaves_someone_out(stage.member, roster)
    values = _values_for(action, values)
    pack = on_offer.pack
    controls = [Control(_in_the_games_words(pack, field), field.kept(values)) for field in action.asks]
    shown["controls"] = [control for control in controls if not control.ask.extra]
    shown["extras"] = [control for control in controls if control.ask.extra]
    shown["extras_used"] = any(control.values for control in shown["extras"])
    shown["rule"] = None
    if action.form:
        shown["rule"] = entry_of_move(stage.member.campaign.pack_digest, action.form.move.id)
    try:
        button = action.button_command({control.ask.name: control.values for control in controls})
        shown["command"] = button.text
        shown["in_whisper"] = button.in_whisper
        shown["preview"] = preview(
            member=stage.member,
            thread_id=stage.thread.pk,
            text=button.text,
            persona_id=persona_id or None,
            button=button,
            # A spend may answer the attack of anyone at all.
            among=roster.characters.values() if action.form else None,
        )
    except Refusal as refusal:
        shown["obstacle"] = pack.worded(refusal.message)
    return {"picker": shown}


def _can_name_an_npc(action: Action) -> bool:
    if action.form and action.form.move.target.pc:
        return False
    return any(field.characters for field in action.asks if field.name != "with")
