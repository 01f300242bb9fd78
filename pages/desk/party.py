"""The party and the cast at a glance, for a GM."""

import hashlib
from functools import cached_property
from typing import NamedTuple

from campaigns.models import Member
from characters.ledger import Roster
from characters.models import Character
from characters.sheet_views import sheets_for, table_for
from characters.view_types import NumberView, SheetView, TableView
from pages.desk.tie_map import TieMap, tie_maps

_KINDS = {"npc": "NPCs", "gang": "Gangs", "vehicle": "Vehicles", "building": "Buildings"}
_IN_HARM = ("harm", "health", "shield", "injuries.")


class Glance(NamedTuple):
    sheet: SheetView
    # What its harm does not already say.
    numbers: list[NumberView]


class Party:
    """Describing every sheet is slow, so the page keeps what it drew for as long as `version` stays the same."""

    def __init__(self, member: Member) -> None:
        self.member = member
        self.roster = Roster(member.campaign)

    @cached_property
    def present(self) -> list[Character]:
        return [one for one in self.roster.characters.values() if one.persona and not one.persona.retired_at]

    @cached_property
    def pcs(self) -> list[Character]:
        return [one for one in self.present if one.is_pc]

    @cached_property
    def version(self) -> str:
        seen: list[object] = [self.member.campaign_id, self.member.campaign.pack_digest]
        for one in self.roster.characters.values():
            seen += [one.pk, one.shown, one.posts, one.fields]
            if persona := one.persona:
                seen += [persona.name, persona.portrait.name, persona.colour, persona.hidden]
                seen += [persona.shelved_at, persona.retired_at]
                if owner := persona.owner:
                    seen += [owner.pk, owner.name, owner.plays]
        return hashlib.blake2b(repr(seen).encode(), digest_size=16).hexdigest()

    @cached_property
    def _glances(self) -> list[Glance]:
        present = {one.pk for one in self.present}
        return [
            Glance(sheet, [number for number in sheet.numbers if not number.key.startswith(_IN_HARM)])
            for sheet in sheets_for(self.member, self.roster)
            if sheet.id in present
        ]

    @cached_property
    def players(self) -> list[Glance]:
        return [one for one in self._glances if one.sheet.character.is_pc]

    @cached_property
    def cast(self) -> list[tuple[str, list[Glance]]]:
        groups = [
            (title, [one for one in self._glances if one.sheet.character.kind == kind])
            for kind, title in _KINDS.items()
        ]
        return [(title, group) for title, group in groups if group]

    @cached_property
    def table(self) -> TableView:
        return table_for(self.member, self.roster)

    @cached_property
    def maps(self) -> list[TieMap]:
        return tie_maps([one.sheet for one in self.players])
