"""One value of a row, checked against its column. References and files are the importer's business."""

import re
from datetime import date, datetime
from typing import Any

from django.db import models
from django.db.backends.base.operations import BaseDatabaseOperations

from archives.format.tables import Field
from rulebook.errors import Refusal

# Nothing (everyone), a comma alone (the GMs), or seat numbers between commas, such as ",2,5,".
AUDIENCE = r"^(,([1-9][0-9]{0,8},)*)?$"
_AUDIENCE_COLUMNS = ("audience", "cap", "mentions", "pair", "rolled_for")
# Far enough inside Python's range that adding a pace or a time zone can't overflow.
_YEARS = range(1970, 3000)


def read_value(field: Field, value: Any) -> Any:
    if value is None and field.null:
        return None
    if isinstance(field, models.JSONField) and value is not None:
        return value
    if isinstance(field, models.BooleanField):
        return _of_type(value, bool, "true or false")
    if isinstance(field, models.IntegerField):
        least, most = BaseDatabaseOperations.integer_field_ranges[field.get_internal_type()]
        room_to_go_on_counting = most // 16
        return within(value, least, most - room_to_go_on_counting)
    # A DateTimeField is a DateField too, so it comes first.
    if isinstance(field, models.DateTimeField):
        return read_time(value)
    if isinstance(field, models.DateField):
        return _read_date(value)
    return _read_text(field, value)


def _read_text(field: Field, value: Any) -> Any:
    text = _of_type(value, str, "text")
    if field.max_length and len(text) > field.max_length:
        raise Refusal(f"is over {field.max_length} characters")
    if field.choices:
        allowed = dict(field.flatchoices)
        if text not in allowed:
            raise Refusal(f"should be one of {', '.join(allowed)}")
    if field.name in _AUDIENCE_COLUMNS and not re.fullmatch(AUDIENCE, text):
        raise Refusal("should be empty, or seat numbers between commas")
    return text


def within(value: Any, least: int, most: int) -> int:
    if type(value) is not int or not least <= value <= most:
        raise Refusal(f"should be a whole number from {least:,} to {most:,}")
    return value


def read_time(value: Any) -> datetime:
    try:
        moment = datetime.fromisoformat(value)
        if moment.tzinfo and moment.year in _YEARS:
            return moment
    except (TypeError, ValueError):
        pass
    raise Refusal("should be a time with its zone, such as 2030-01-31T18:00:00+00:00")


def _read_date(value: Any) -> date:
    try:
        return date.fromisoformat(value)
    except (TypeError, ValueError):
        raise Refusal("should be a date, such as 2030-01-31") from None


def _of_type(value: Any, kind: type, description: str) -> Any:
    if type(value) is not kind:
        raise Refusal(f"should be {description}")
    return value
