"""The few sheets that a sheet's page or the cast page needs, however many NPCs there are. For reading only."""

from collections.abc import Iterable, Iterator

from django.db.models import Q, QuerySet, TextField, Value
from django.db.models.functions import Concat, StrIndex
from django.db.models.lookups import GreaterThan

from campaigns.compiled import compiled, prepared
from campaigns.models import Member
from campaigns.packs import pack_of
from characters.access import can_edit
from characters.ledger import Roster
from characters.models import Character
from characters.near_roster import keys_in

# The fields that say whose gang, vehicle or companion a character is.
OWNER_FIELDS = ("led_by", "belongs_to")


def _everyone(member: Member) -> QuerySet[Character]:
    return Character.objects.filter(campaign_id=member.campaign_id).select_related("persona__owner").order_by("pk")


@prepared
def _around(member: Member, character_ids: list[int]) -> QuerySet[Character]:
    is_needed = Q(kind__in=("pc", "table", "vehicle")) | Q(fields__has_any_keys=OWNER_FIELDS) | Q(pk__in=character_ids)
    return _everyone(member).filter(is_needed)


@compiled
def _keyed_within(member: Member, keys: str) -> QuerySet[Character]:
    """The keys come as one text, each between line breaks, so that the query is the same for any number of them."""
    own_line = Concat(Value("\n"), "key", Value("\n"), output_field=TextField())
    return _everyone(member).filter(GreaterThan(StrIndex(Value(keys), own_line), 0))


def roster_around(member: Member, character_ids: Iterable[int]) -> Roster:
    """Those characters, the table, the PCs and all that they own or drive, and whomever these sheets name."""
    wanted = list(character_ids)
    characters = _around(member, wanted)
    # Another's PC names nobody in brief, since their holds and bonuses are private.
    naming = [one for one in characters if one.pk in wanted or not one.is_pc or can_edit(member, one)]
    return with_those_named(member, characters, naming)


def with_those_named(member: Member, characters: list[Character], naming: list[Character]) -> Roster:
    """The characters, and whomever the sheets in `naming` name. That takes a query if any is missing."""
    ties = tuple(f"{tie.id}." for tie in pack_of(member.campaign).ties if tie.with_npcs)
    named = {key for character in naming for key in _named_on(character, ties)}
    named -= {"", *(character.key for character in characters)}
    if named:
        characters += _keyed_within(member, "\n".join(["", *named, ""]))
        characters.sort(key=lambda character: character.pk)
    return Roster(member.campaign, characters)


def _named_on(character: Character, ties: tuple[str, ...]) -> Iterator[str]:
    """`ties` has the beginnings of the fields that end in an NPC's key. A waiting gain is for such a field too."""
    yield from keys_in(character.fields)
    if not ties:
        return
    for name, value in character.fields.items():
        field = str(value.get("field", "")) if isinstance(value, dict) else name
        if field.startswith(ties):
            yield field.partition(".")[2]
