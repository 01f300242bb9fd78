"""How a member's away dates read at the table."""

from datetime import date

from django.utils import timezone

from campaigns.models import Member


def is_away(member: Member) -> bool:
    if member.away_until is None:
        return False
    today = timezone.localdate()
    first_day = member.away_from or today
    return first_day <= today <= member.away_until


def away_words(member: Member) -> str:
    """Such as "away until 3 Jan", for an absence that is under way or still to come, and otherwise ""."""
    today = timezone.localdate()
    if member.away_until is None or member.away_until < today:
        return ""
    if member.away_from and member.away_from > today:
        return f"away {_day(member.away_from, today)} to {_day(member.away_until, today)}"
    return f"away until {_day(member.away_until, today)}"


def _day(day: date, today: date) -> str:
    if day.year == today.year:
        return f"{day.day} {day:%b}"
    return f"{day.day} {day:%b} {day.year}"
