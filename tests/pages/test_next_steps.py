"""A step that a newcomer has finished leads on to the next."""

import pytest

from play.sessions import start_session


@pytest.mark.parametrize("local", [True, False])
def test_a_gm_is_warned_of_an_invitation_that_no_other_machine_can_open(table, visit, settings, local):
    settings.SITE_IS_LOCAL = local
    page = visit("GM").open("members").press("Invite")
    assert ("only on the computer that runs this site" in page.text) == local


def test_a_new_character_leads_to_the_story_and_their_name_stays_text(table, visit):
    page = visit("Vega").open("character_new", playbook="").press("Make the character", {"name": "Salt & Ash"})
    assert f'Salt &amp; Ash is ready to play. <a href="/c/{table.campaign.pk}/welcome/">' in page.response.text


def test_ending_a_session_leads_to_its_summary(table, visit):
    start_session(member=table.gm, quietly=True)
    page = visit("GM").open("dashboard").press("End the session")
    assert f'href="/c/{table.campaign.pk}/sessions/1/summary/">Write its summary' in page.response.text
