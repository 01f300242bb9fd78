"""Holds and bonuses remember the scene that they were won in. When their posts move to another, so do they."""

from collections.abc import Sequence
from typing import Any

from campaigns.models import Event, EventKind, Place
from characters.models import Change, Character


def follow_events(events: Sequence[Event], source: Place, destination: Place) -> None:
    """Under the lock. The ledger's lines are rewritten with the sheet, so that undo still finds what it left."""
    moved = {event.pk for event in events}
    changes = Change.objects.filter(event_id__in=moved).order_by("pk")
    won = {(change.character_id, change.field) for change in changes if _is_won_in(change, source)}
    for character_id, field in won:
        has_moved = False
        ledger = Change.objects.filter(character_id=character_id, field=field).select_related("event")
        for change in ledger.order_by("pk"):
            # An undo that puts one back is not where it was won.
            is_won_afresh = _is_won_in(change, source) and change.event.kind != EventKind.UNDO
            if has_moved:
                change.before = _rehomed(change.before, source, destination)
            if is_won_afresh:
                has_moved = change.event_id in moved
            if has_moved:
                change.after = _rehomed(change.after, source, destination)
            change.save(update_fields=["before", "after"])
        character = Character.objects.get(pk=character_id)
        if has_moved and field in character.fields:
            character.fields[field] = _rehomed(character.fields[field], source, destination)
            character.save(update_fields=["fields"])


def _is_of(value: Any, place: Place) -> bool:
    return isinstance(value, dict) and value.get("place") == place.key


def _is_won_in(change: Change, place: Place) -> bool:
    return _is_of(change.after, place) and not _is_of(change.before, place)


def _rehomed(value: Any, source: Place, destination: Place) -> Any:
    if _is_of(value, source):
        return value | {"place": destination.key}
    return value
