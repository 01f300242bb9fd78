"""The dates that `/away` understands."""

from datetime import date

import pytest

from play import turns
from rulebook.errors import Refusal


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("2031-03-14", date(2031, 3, 14)),
        ("until 14th March", date(2031, 3, 14)),
        ("Jan 2", date(2032, 1, 2)),
        ("monday", date(2031, 3, 3)),
        ("2 weeks", date(2031, 3, 15)),
        ("off", None),
    ],
)
def test_away_dates_are_read_as_people_write_them(typed, expected):
    assert turns.read_date(typed, today=date(2031, 3, 1)) == expected


def test_an_away_date_that_could_be_two_days_is_refused():
    with pytest.raises(Refusal, match="more than one way"):
        turns.read_date("03/04/2031", today=date(2031, 3, 1))
