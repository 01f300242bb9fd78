from datetime import timedelta

import pytest
from django.template import Context, Template
from django.utils import timezone

from accounts.models import User
from campaigns.access import reader_of
from campaigns.models import Persona
from play.pictures import set_portrait
from tests.support.pages import words
from tests.support.pictures import png
from tests.support.table import also_playing


@pytest.mark.parametrize("is_open", [False, True])
def test_a_visitor_is_welcomed_and_told_how_to_get_in(visit, settings, is_open):
    settings.OPEN_SIGNUP = is_open
    page = visit(None).read("home")
    assert "A forum that knows the rules" in page
    assert ("Make an account" in page, "Ask your GM for an invitation" in page) == (is_open, not is_open)


def test_someone_with_no_campaign_is_told_what_to_do(visit):
    newcomer = visit(User.objects.create_user("new@example.com", name="New"))
    assert "open the invitation link" in newcomer.read("home")
    assert "nobody to tell" in newcomer.read("away")


def test_it_lists_what_is_unread_and_only_counts_what_i_owe(table, visit):
    table.post("GM", "Well?", up_next=[table.characters["Vega"].pk])
    also_playing(table, "Vega").post("Vega", "/read-a-sitch", dice=[4, 3])
    vega = visit("Vega")
    page = vega.read("home")
    assert "waiting on you for 2 things" in page
    assert "Vega is up next" not in page
    assert "1 new" in page.partition("Unread The scene")[2]
    assert "You play Vega" in page
    vega.get("thread", table.scene.pk)
    page = vega.read("home")
    assert "You have read everything" in page
    assert "waiting on you for 2 things" in page


def test_away_dates_are_seen_by_the_tables_ticked_until_i_am_back(table, visit):
    def status(member):
        return Template("{% load desk %}{% table_status member %}").render(Context({"member": member}))

    other, vega = also_playing(table, "Vega"), visit("Vega")
    until = timezone.localdate() + timedelta(days=3)
    vega.post("away", start=timezone.localdate(), until=until, campaigns=[table.campaign.pk])
    assert f"is away until {until.day} {until:%b}" in status(table.member("Rook"))
    assert "away" not in status(other.member("Rook"))
    assert "away" not in status(reader_of(table.campaign))
    vega.post("away", back=table.campaign.pk)
    assert "away" not in status(table.member("Rook"))


@pytest.mark.parametrize(
    ("until", "why"), [("2001-01-01", "has passed"), ("9999-01-01", "a year at most"), ("soon", "valid date")]
)
def test_bad_away_dates_are_refused_in_words(table, visit, until, why):
    page = visit("Vega").post("away", start=timezone.localdate(), until=until, campaigns=[table.campaign.pk])
    assert why in words(page)
    assert table.member("Vega").away_until is None


def test_a_portrait_is_served_to_those_who_know_of_the_character(table, visit):
    persona = table.characters["Dremmer"].persona
    assert visit("Vega").status_of("portrait", persona.pk) == 404
    set_portrait(table.gm, persona, png())
    assert b"".join(visit("Vega").get("portrait", persona.pk).streaming_content)[8:12] == b"WEBP"
    Persona.objects.filter(pk=persona.pk).update(hidden=True)
    assert visit("Vega").status_of("portrait", persona.pk) == 404
