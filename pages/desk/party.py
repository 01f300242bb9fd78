"""The party and the cast at a glance, for a GM."""

import hashlib
from functools import cached_property
from typing import NamedTuple

from campaigns.models import Member
from campaigns.packs import pack_of
from characters.ledger import Roster
from characters.models import Character
from characters.page_rosters import with_those_named
from characters.section_text import in_brief
from characters.sheet_views import sheets_for, table_for
from characters.view_types import NumberView, SheetView, TableView
from pages.desk.party_roster import CAST_SHOWN, party_and_cast
from pages.desk.recent import Recent
from pages.desk.tie_map import TieMap, tie_maps
from rulebook.names import plural

_KINDS = {"npc": "NPCs", "gang": "Gangs", "vehicle": "Vehicles", "building": "Buildings"}


class Glance(NamedTuple):
    sheet: SheetView
    # What its harm does not already say.
    numbers: list[NumberView]

    @property
    def sections(self) -> list[tuple[str, str]]:
        """A playbook's texts, such as the look, are left to the sheet."""
        return in_brief(section for section in self.sheet.sections if section.kind != "text" or section.owner == "own")


class Party:
    """Describing every sheet is slow, so the page keeps what it drew for as long as `version` stays the same."""

    def __init__(self, member: Member, recent: list[Recent] | None = None) -> None:
        """`recent` tells which of a large cast are in play."""
        self.member = member
        self._characters = party_and_cast(member, recent or [])

    @cached_property
    def roster(self) -> Roster:
        """It also has whomever these sheets name, such as the target of a hold."""
        return with_those_named(self.member, list(self._characters), self._characters)

    @cached_property
    def present(self) -> list[Character]:
        return [character for character in self._characters if character.persona and not character.persona.retired_at]

    @property
    def cast_is_cut(self) -> bool:
        return len(self.present) - len(self.pcs) == CAST_SHOWN

    @cached_property
    def pcs(self) -> list[Character]:
        return [character for character in self.present if character.is_pc]

    @cached_property
    def version(self) -> str:
        """A digest of everything that the drawing depends on, but for the names of those who are not in play."""
        seen: list[object] = [self.member.campaign_id, self.member.campaign.pack_digest]
        for character in self._characters:
            seen += [character.pk, character.shown, character.posts, character.fields]
            if persona := character.persona:
                seen += [persona.name, persona.portrait.name, persona.colour, persona.hidden]
                seen += [persona.shelved_at, persona.retired_at]
                if owner := persona.owner:
                    seen += [owner.pk, owner.name, owner.plays]
        return hashlib.blake2b(repr(seen).encode(), digest_size=16).hexdigest()

    @cached_property
    def _glances(self) -> list[Glance]:
        present = {character.pk for character in self.present}
        sheets = sheets_for(self.member, self.roster)
        return [Glance(sheet, sheet.numbers_besides_harm) for sheet in sheets if sheet.id in present]

    def _of_kind(self, kind: str) -> list[Glance]:
        return [glance for glance in self._glances if glance.sheet.character.kind == kind]

    @cached_property
    def players(self) -> list[Glance]:
        return self._of_kind("pc")

    @cached_property
    def cast(self) -> list[tuple[str, list[Glance]]]:
        gang_rules = pack_of(self.member.campaign).groups
        groups = []
        for kind, title in _KINDS.items():
            if kind == "gang" and gang_rules:
                title = plural(gang_rules.word).capitalize()
            if glances := self._of_kind(kind):
                groups.append((title, glances))
        return groups

    @cached_property
    def table(self) -> TableView:
        return table_for(self.member, self.roster)

    @cached_property
    def table_sections(self) -> list[tuple[str, str]]:
        return in_brief(self.table.sections)

    @cached_property
    def maps(self) -> list[TieMap]:
        return tie_maps([glance.sheet for glance in self.players])
