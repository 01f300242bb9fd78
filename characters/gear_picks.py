"""The picks of gear that were left open when a character was made."""

from typing import NamedTuple

from django.db.models import Q, QuerySet

from campaigns.compiled import prepared
from characters.models import Change, Character
from rulebook.format.base import Gear
from rulebook.format.sheet import Playbook
from rulebook.names import slug


class OpenChoice(NamedTuple):
    text: str
    picks_left: int
    options: list[Gear]


@prepared
def _gear_and_later_playbooks(character_id: int) -> QuerySet[Change, str]:
    wanted = Q(field__startswith="gear.") | Q(field="playbook", before__isnull=False)
    lines = Change.objects.filter(wanted, character_id=character_id, event__voided=False)
    return lines.values_list("field", flat=True).distinct()


def open_gear_choices(character: Character, playbook: Playbook | None) -> list[OpenChoice]:
    """It goes by the ledger, so that gear which was picked and then lost is not offered again."""
    if playbook is None or not playbook.gear_choices:
        return []
    ever_had = set(_gear_and_later_playbooks(character.pk))
    if "playbook" in ever_had:
        # A second playbook brings no gear.
        return []
    choices = []
    for choice in playbook.gear_choices:
        unpicked = [gear for gear in choice.options if f"gear.{slug(gear.name)}" not in ever_had]
        picked = len(choice.options) - len(unpicked)
        picks_left = min(choice.count - picked, len(unpicked))
        if picks_left > 0:
            choices.append(OpenChoice(choice.text, picks_left, unpicked))
    return choices
