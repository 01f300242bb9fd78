"""The one-press controls of a sheet and of the cast list. A button's name is its action."""

from collections.abc import Callable

from django.http import QueryDict

from campaigns.models import Member
from play import personas, sheets
from play.number_steps import step
from rulebook.errors import Refusal

GONE = "That control is out of date. Here is the sheet as it stands; try again."


def _step(by: int) -> Callable[[Member, int | None, str], object]:
    return lambda member, who, key: step(member=member, character_id=who, key=key, by=by)


def _edit(member: Member, who: int | None, key: str, value: str) -> None:
    sheets.edit_sheet(member=member, character_id=who, edits={key: value})


FOR_ANY_SHEET: dict[str, Callable[[Member, int | None, str], object]] = {
    "more": _step(1),
    "less": _step(-1),
    "on": lambda member, who, key: _edit(member, who, key, "yes"),
    "off": lambda member, who, key: _edit(member, who, key, "no"),
}
FOR_A_CHARACTER: dict[str, Callable[[Member, int, str], object]] = {
    "reload": lambda member, who, name: _edit(member, who, "loaded", name),
    "unload": lambda member, who, name: _edit(member, who, "empty", name),
    "ready": lambda member, who, item: sheets.raise_gear(member=member, character_id=who, gear_id=item),
    "drop": lambda member, who, item: sheets.remove_gear(member=member, character_id=who, gear_id=item),
    "forget": lambda member, who, name: sheets.remove_spell(member=member, character_id=who, name=name),
    "clear": lambda member, who, key: sheets.clear(member=member, character_id=who, keys=[key] if key else None),
    "show": lambda member, who, yes: sheets.show_numbers(member=member, character_id=who, shown=yes == "yes"),
    "hide": lambda member, who, yes: personas.hide(member=member, character_id=who, hidden=yes == "yes"),
}


def press(member: Member, character_id: int | None, sent: QueryDict) -> None:
    """With no character, the control is one of the table's own."""
    for name in sent:
        value = sent.get(name, "")[:300].replace("\0", "")
        if name in FOR_ANY_SHEET:
            FOR_ANY_SHEET[name](member, character_id, value)
            return
        if name in FOR_A_CHARACTER and character_id is not None:
            FOR_A_CHARACTER[name](member, character_id, value)
            return
    raise Refusal(GONE)
