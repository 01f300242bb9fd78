"""Ending and starting sessions from the desk."""

import pytest

from campaigns.models import Campaign, Session


def test_the_gm_ends_and_starts_sessions_once_however_often_they_click(table, visit):
    gm = visit("GM")
    gm.post("session_end", 1)
    gm.post("session_start", quietly="on")
    gm.post("session_start")
    gm.post("session_end", 1)
    assert [(one.number, one.ended_at is None) for one in Session.objects.order_by("number")] == [(1, False), (2, True)]
    assert len(table.prompts("Vega")) == 1
    assert "Session 2 In play" in visit("Vega").read("sessions")
    assert visit("Vega").post("session_end", 2).status_code == 404


@pytest.mark.parametrize("number", [0, 2, 10**30])
def test_a_session_that_is_not_there_is_404(visit, number):
    assert visit("GM").status_of("recap", number) == 404
    assert visit("GM").post("session_end", number).status_code == 404


def test_the_desk_reminds_the_gm_at_the_length_in_days(table, visit, pass_days):
    Campaign.objects.update(session_days=7)
    pass_days(6)
    assert "You planned on" not in visit("GM").read("dashboard")
    pass_days(1)
    assert "Session 1 has run for 7 days. You planned on 7." in visit("GM").read("dashboard")
