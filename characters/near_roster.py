"""The few sheets that a composer needs, so that its cost does not grow with the campaign's NPCs. For reading only."""

from collections.abc import Collection, Iterator
from typing import Any

from django.db.models import Q, QuerySet

from campaigns.compiled import prepared
from campaigns.models import Member
from characters.access import visible_characters
from characters.ledger import Roster
from characters.models import Character
from threads.models import Thread

# The GM often brings an NPC in without posting as them, so the newest count as near any scene.
NEWEST_NPCS = 8
# Where a hold, a modifier or an entry keeps the key of a character.
_NAMING_PARTS = ("target", "against", "enemy_type", "about")
_LINKS = ("battle.enemy", "led_by", "belongs_to", "vehicle")


@prepared
def _near(member: Member, thread_id: int, persona_id: int) -> QuerySet[Character]:
    everyone = Character.objects.filter(campaign_id=member.campaign_id)
    cast = Thread.cast.through.objects.filter(thread_id=thread_id).values("persona_id")
    newest = _npcs(member).order_by("-pk").values("pk")[:NEWEST_NPCS]
    is_near = ~Q(kind="npc") | Q(persona_id=persona_id) | Q(persona_id__in=cast) | Q(pk__in=newest)
    return everyone.filter(is_near).select_related("persona__owner").order_by("pk")


def _npcs(member: Member) -> QuerySet[Character]:
    return visible_characters(member).filter(kind="npc", persona__retired_at=None)


@prepared
def _one_npc_besides(member: Member, character_ids: list[int]) -> QuerySet[Character, int]:
    return _npcs(member).exclude(pk__in=character_ids).values_list("pk", flat=True)[:1]


def near_roster(member: Member, *, thread_id: int = 0, persona_id: int = 0, named: Collection[str] = ()) -> Roster:
    """Every sheet but those of NPCs who have nothing to do with the thread or the speaker.

    `named` holds the keys or names of any others to include.
    """
    characters = _near(member, thread_id, persona_id)
    wanted = {name for name in named if "\0" not in name}
    for character in characters:
        if character.persona_id == persona_id or character.is_table:
            wanted.update(keys_in(character.fields))
    for character in characters:
        wanted -= {character.key, character.name}
    wanted.discard("")
    if wanted:
        everyone = Character.objects.filter(campaign_id=member.campaign_id).select_related("persona__owner")
        characters += everyone.filter(Q(key__in=wanted) | Q(persona__name__in=wanted))
    return Roster(member.campaign, characters)


def leaves_someone_out(member: Member, roster: Roster) -> bool:
    """Whether the member knows of an NPC who is not in the roster."""
    npc_ids = [character.pk for character in roster.characters.values() if character.kind == "npc"]
    return len(npc_ids) >= NEWEST_NPCS and bool(_one_npc_besides(member, npc_ids))


def keys_in(fields: dict[str, Any]) -> Iterator[str]:
    """The keys of the characters whom a sheet's links, holds, modifiers and entries name."""
    for link in _LINKS:
        yield fields.get(link, "")
    for value in fields.values():
        if isinstance(value, dict):
            for part in _NAMING_PARTS:
                yield str(value.get(part, "")).removeprefix("#")
