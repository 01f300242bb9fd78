"""Custom moves. Each is in the campaign's pack, but was written for one character."""

from characters.models import Change

# The note of the event that gives one, by which the ledger tells it from a move that was learnt.
GIVEN = "A custom move"


def made_for_others(campaign_id: int, key: str) -> set[str]:
    """The ids of the custom moves that only a GM can put on this character's sheet."""
    given = Change.objects.filter(character__campaign_id=campaign_id, field__startswith="move.", event__note=GIVEN)
    names = given.exclude(character__key=key).values_list("field", flat=True)
    return {name.removeprefix("move.") for name in names}
