"""Taking a change to a count back by its difference, after the count has moved on."""

from campaigns.models import EventKind
from characters.models import Change
from rulebook import fields
from rulebook.engine.world import World
from rulebook.format.pack import Pack
from rulebook.sheets import Sheet


def without(world: World, sheet: Sheet, change: Change) -> int | None:
    """What the count would be had the change never been made. None if it is no count, or if that can't be known."""
    limits = fields.range_of(world.pack, sheet, change.field)
    if limits is None or change.field in ("chances", "battle.tick"):
        # Those two start afresh with each last stand and each battle.
        return None
    least, most = limits
    value = sheet.number(change.field) - _difference(change)
    if not least <= value <= most or _has_consequences(change.field, value, most):
        return None
    later = Change.objects.filter(character_id=change.character_id, field=change.field, pk__gt=change.pk)
    standing = later.filter(event__voided=False).exclude(event__kind=EventKind.UNDO).select_related("event")
    if any(_may_depend_on(world.pack, line, change, limits) for line in standing):
        return None
    return value


def _difference(change: Change) -> int:
    before = change.before if isinstance(change.before, int) else 0
    after = change.after if isinstance(change.after, int) else 0
    return after - before


def _has_consequences(name: str, value: int, most: int) -> bool:
    """No health and a full clock set things off, which an undo never does."""
    if name == "health":
        return value == 0
    return name == "harm" and value == most


def _may_depend_on(pack: Pack, later: Change, change: Change, limits: tuple[int, int]) -> bool:
    """Whether a later line might have had another difference without the change."""
    stopped_at_a_limit = (later.after or 0) in limits
    if stopped_at_a_limit or later.event.kind == EventKind.RULES:
        return True
    by_hand = later.event.kind in (EventKind.SHEET, EventKind.NOTE)
    if by_hand and fields.is_harm(change.field):
        # Whoever writes in harm says how hurt the character now is.
        return True
    if _difference(later) * _difference(change) > 0:
        return False
    # A line that goes the other way may be a tie that started again, or someone's correction of this very change.
    is_tie = change.field.partition(".")[0] in pack.tie
    return is_tie or by_hand
