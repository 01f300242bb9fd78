"""A campaign's characters from one query, with each NPC made into models only when it is asked for.

The engine needs every sheet for any move, but few of the models, and making hundreds would be a third of a post.
"""

from collections.abc import Iterable, Iterator, MutableMapping
from typing import Any, NamedTuple, Self

from django.db import DEFAULT_DB_ALIAS
from django.db.models import Case, Q, QuerySet, When

from campaigns.compiled import prepared
from campaigns.models import Member, Persona
from characters.models import Character
from rulebook.sheets import Sheet

_OF_CHARACTER = [field.attname for field in Character._meta.fields]
# Times are slow to read, so `created_at` is fetched apart, and not for NPCs.
_OF_PERSONA = [field.attname for field in Persona._meta.fields if field.name != "created_at"]
_OF_OWNER = [field.attname for field in Member._meta.fields]


class _Unmade(NamedTuple):
    """An NPC that nobody plays, as the database gave it."""

    row: Any


@prepared
def _rows(campaign_id: int) -> QuerySet[Character, Any]:
    of_persona = [f"persona__{column}" for column in _OF_PERSONA]
    of_owner = [f"persona__owner__{column}" for column in _OF_OWNER]
    made_at = Case(When(~Q(kind="npc"), then="persona__created_at"))
    characters = Character.objects.filter(campaign_id=campaign_id).annotate(made_at=made_at).order_by("pk")
    return characters.values_list(*_OF_CHARACTER, *of_persona, *of_owner, "made_at", named=True)


class LazyCharacters(MutableMapping[str, Character]):
    """By key, oldest first. Each comes with its persona and that persona's owner."""

    def __init__(self, characters: Iterable[Character] = ()) -> None:
        self._by_key: dict[str, Character | _Unmade] = {character.key: character for character in characters}

    @classmethod
    def of(cls, campaign_id: int) -> Self:
        characters = cls()
        for row in _rows(campaign_id):
            is_extra = row.kind == "npc" and row.persona__owner_id is None
            characters._by_key[row.key] = _Unmade(row) if is_extra else _made_from(row)
        return characters

    def __getitem__(self, key: str) -> Character:
        character = self._by_key[key]
        if isinstance(character, _Unmade):
            character = self._by_key[key] = _made_from(character.row)
        return character

    def __setitem__(self, key: str, character: Character) -> None:
        self._by_key[key] = character

    def __delitem__(self, key: str) -> None:
        del self._by_key[key]

    def __iter__(self) -> Iterator[str]:
        return iter(self._by_key)

    def __len__(self) -> int:
        return len(self._by_key)

    def made(self) -> list[Character]:
        """Those that are models already. The rest are all NPCs that nobody plays."""
        return [character for character in self._by_key.values() if isinstance(character, Character)]

    def of_persona(self, persona_id: int) -> Character | None:
        for key, character in self._by_key.items():
            columns = character.row if isinstance(character, _Unmade) else character
            if columns.persona_id == persona_id:
                return self[key]
        return None

    def unmade_sheet(self, key: str) -> Sheet | None:
        """A copy of the sheet of an NPC who is not a model yet."""
        character = self._by_key[key]
        if not isinstance(character, _Unmade):
            return None
        row = character.row
        in_play = row.persona__shelved_at is None and row.persona__retired_at is None
        fields = dict(row.fields)
        return Sheet(key, row.persona__name, row.kind, fields, row.shown, row.persona__hidden, in_play, row.posts)


def _made_from(row: Any) -> Character:
    persona_starts = len(_OF_CHARACTER)
    owner_starts = persona_starts + len(_OF_PERSONA)
    character = Character.from_db(DEFAULT_DB_ALIAS, _OF_CHARACTER, row[:persona_starts])
    if character.persona_id:
        character.persona = Persona.from_db(DEFAULT_DB_ALIAS, _OF_PERSONA, row[persona_starts:owner_starts])
        if row.made_at:
            character.persona.created_at = row.made_at
        if character.persona.owner_id:
            character.persona.owner = Member.from_db(DEFAULT_DB_ALIAS, _OF_OWNER, row[owner_starts:-1])
    return character
