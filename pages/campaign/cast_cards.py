"""The cards of the cast page, under their headings."""

from dataclasses import dataclass, field

from django.core.paginator import Page, Paginator
from django.http import QueryDict

from campaigns.models import Member
from characters.models import Character
from characters.page_rosters import roster_around
from characters.view_builder import Describer
from pages.campaign.cast_list import ids_by_name, shortlist
from pages.campaign.sheet.layout import Layout, lay_out
from rulebook.sheets import all_owned_by

KINDS = ("pc", "npc", "gang", "vehicle", "building")
CARDS_A_PAGE = 18
LONGEST_NAME = 80


@dataclass
class Cards:
    describer: Describer
    groups: list[tuple[str, list[Layout]]] = field(default_factory=list)
    retired: list[Character] = field(default_factory=list)
    # The reader knows of characters who are not shown.
    has_more: bool = False
    # For a list of everyone, or of those who were `sought`.
    page: Page[int] | None = None
    sought: str = ""

    def add(self, title: str, characters: list[Character]) -> None:
        layouts = [lay_out(self.describer.pack, self.describer.brief(character)) for character in characters]
        if layouts:
            self.groups.append((title, layouts))

    @property
    def extras(self) -> list[Character]:
        """Those with a card who are in the story, and are not PCs."""
        shown = [layout.sheet.character for _, layouts in self.groups for layout in layouts]
        return [character for character in shown if not (character.is_pc or _is_retired(character))]


def cards_for(member: Member, query: QueryDict) -> Cards:
    """With `name` in the query, even an empty one, they are those found by it."""
    if "name" in query:
        return _found(member, query.get("name", "")[:LONGEST_NAME], query.get("page"))
    chosen = shortlist(member)
    describer = Describer(member, roster_around(member, [*chosen.extras, *chosen.retired]))
    playing = [character for character in describer.known if not _is_retired(character)]
    playing.sort(key=lambda character: KINDS.index(character.kind))
    always_shown = _owned_or_fought(describer)
    extras = [one for one in playing if not one.is_pc and (one.pk in chosen.extras or one.key in always_shown)]
    retired = [character for character in describer.known if character.pk in chosen.retired]
    cards = Cards(describer, retired=retired, has_more=chosen.has_more)
    cards.add("Player characters", [character for character in playing if character.is_pc])
    cards.add("Lately in the story" if chosen.has_more else "The rest of the world", extras)
    return cards


def _found(member: Member, sought: str, page_number: str | None) -> Cards:
    page = Paginator(ids_by_name(member, sought), CARDS_A_PAGE).get_page(page_number)
    describer = Describer(member, roster_around(member, page))
    by_id = {character.pk: character for character in describer.known}
    cards = Cards(describer, has_more=True, page=page, sought=sought)
    cards.add("Found" if sought else "Everyone, from A to Z", [by_id[pk] for pk in page if pk in by_id])
    return cards


def _owned_or_fought(describer: Describer) -> set[str]:
    """The keys of what the party owns, and of the enemy in a battle."""
    world = describer.world
    owned = {thing.key for pc in world.party for thing in all_owned_by(world.sheets, pc)}
    return owned | {world.table.fields.get("battle.enemy", "")}


def _is_retired(character: Character) -> bool:
    return bool(character.persona and character.persona.retired_at)
