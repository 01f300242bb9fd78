"""A campaign's sheets, read once, and the one way that they are written."""

from collections.abc import Iterable
from functools import cached_property

from django.db import connection
from django.utils import timezone

from campaigns.models import Campaign, Event, Member, Persona
from characters.access import plays
from characters.lazy_characters import LazyCharacters
from characters.models import Change, Character
from rulebook.engine import data
from rulebook.sheets import GIVEN_AS, TABLE, Sheet, all_owned_by, share_numbers
from threads.world.entries import enter_character


class Roster:
    """Every character of a campaign by key, oldest first. To write through it, make it under the lock."""

    def __init__(self, campaign: Campaign, only: Iterable[Character] | None = None) -> None:
        """`only` is for `characters.near_roster`. Never write through a roster that lacks some characters."""
        self.campaign = campaign
        if only is not None:
            self.characters = LazyCharacters(only)
        # By key, all of a sheet but its fields. A post of many commands asks for every sheet many times.
        self._blanks: dict[str, Sheet] = {}

    @cached_property
    def characters(self) -> LazyCharacters:
        return LazyCharacters.of(self.campaign.pk)

    def sheets(self) -> dict[str, Sheet]:
        """Copies for the engine to work on, so that a refusal halfway leaves nothing behind."""
        sheets = {key: self.characters.unmade_sheet(key) or self._sheet(key) for key in self.characters}
        share_numbers(sheets)
        return sheets

    def _sheet(self, key: str) -> Sheet:
        character = self.characters[key]
        if key not in self._blanks:
            self._blanks[key] = _blank_sheet(character)
        return self._blanks[key].with_fields(character.fields)

    def of_persona(self, persona_id: int | None) -> Character | None:
        if not persona_id:
            return None
        return self.characters.of_persona(persona_id)

    def write(self, lines: Iterable[tuple[Event, data.Change]]) -> None:
        """Make the changes in the order in which the engine made them, with a ledger line for each."""
        rows = []
        touched = {}
        for event, change in sorted(lines, key=lambda line: line[1].order):
            if change.key == TABLE and TABLE not in self.characters:
                self.characters[TABLE] = Character.objects.create(campaign=self.campaign, key=TABLE, kind=TABLE)
            if change.field == GIVEN_AS:
                self._follow_gift(change)
            character = self.characters[change.key]
            touched[change.key] = character
            if change.after is None:
                del character.fields[change.field]
            else:
                character.fields[change.field] = change.after
            rows.append(
                Change(event=event, character=character, field=change.field, before=change.before, after=change.after)
            )
        Change.objects.bulk_create(rows)
        _save_fields(touched.values())

    def _follow_gift(self, change: data.Change) -> None:
        """What a box gives is made by its first tick, and is retired while the box is unticked or the tick undone."""
        character = self.characters.get(change.key)
        if character is None:
            given = change.after
            persona = Persona.objects.create(campaign=self.campaign, name=given["name"], hidden=given["hidden"])
            self.characters[change.key] = Character.objects.create(
                campaign=self.campaign, key=change.key, kind=given["kind"], persona=persona
            )
            enter_character(persona, given["kind"])
        elif character.persona:
            character.persona.retired_at = None if change.after else timezone.now()
            character.persona.save(update_fields=["retired_at"])
            self._blanks.pop(change.key, None)


def _save_fields(characters: Iterable[Character]) -> None:
    """New rules can change a thousand sheets, and Django takes ten times as long to build an UPDATE as to run it."""
    column = Character._meta.get_field("fields")
    rows = [(column.get_db_prep_save(character.fields, connection), character.pk) for character in characters]
    if not rows:
        return
    quoted = connection.ops.quote_name
    with connection.cursor() as cursor:
        cursor.executemany(f"UPDATE {quoted(Character._meta.db_table)} SET {quoted('fields')} = %s WHERE id = %s", rows)


def remark(event: Event, character_id: int | None) -> None:
    """A ledger line that changes no field, and reads as the event's note."""
    if character_id:
        Change.objects.create(event=event, character_id=character_id, field="")


def _blank_sheet(character: Character) -> Sheet:
    persona = character.persona
    owner = persona.owner if persona else None
    return Sheet(
        key=character.key,
        name=character.name,
        kind=character.kind,
        shown=character.shown or character.is_pc or character.is_table or owner is not None,
        hidden=bool(persona and persona.hidden),
        in_play=bool(persona and persona.in_play and (owner is None or owner.plays)),
        posts=character.posts,
        played=owner is not None,
    )


def keys_owned_by(member: Member, roster: Roster, sheets: dict[str, Sheet] | None = None) -> set[str]:
    """The gangs, vehicles and companions of the member's PCs. Their player may change their sheets."""
    sheets = sheets or roster.sheets()
    keys: set[str] = set()
    for character in roster.characters.made():
        if character.is_pc and plays(member, character):
            keys.update(owned.key for owned in all_owned_by(sheets, sheets[character.key]) if not owned.hidden)
    return keys


def replayed(character: Character) -> dict[str, object]:
    """The sheet as its ledger tells it, which is always equal to `character.fields`."""
    fields = dict(character.changes.order_by("pk").values_list("field", "after"))
    return {name: value for name, value in fields.items() if value is not None}
