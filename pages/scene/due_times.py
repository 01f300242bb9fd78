"""The time of a scheduled post, as its writer types it, in their own time zone."""

from datetime import UTC, datetime

from django.utils import timezone

from rulebook.errors import Refusal

# Well inside Python's range, so that no change of zone can overflow.
_YEARS = range(2000, 3000)


def read_due(typed: str) -> datetime | None:
    """Of an hour that comes twice as the clocks go back, this is the first."""
    if not typed.strip():
        return None
    try:
        due = datetime.fromisoformat(typed.strip())
    except ValueError:
        due = None
    if due is None or due.year not in _YEARS:
        raise Refusal("Give a day and a time, such as 2031-03-14 18:30.", field="due_at")
    if due.tzinfo:
        return due
    moment = timezone.make_aware(due).astimezone(UTC)
    if timezone.make_naive(moment) != due:
        raise Refusal("The clocks go forward then, and skip that time. Choose another.", field="due_at")
    return moment


def as_typed(due: datetime | None) -> str:
    if due is None:
        return ""
    return timezone.make_naive(due).isoformat(timespec="minutes")
