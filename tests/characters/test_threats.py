"""The GM's clocks, and who hears of them."""

import pytest
from django.http import Http404
from django.template import Context, Template

from campaigns.access import visible_events
from characters.threats import threats_for
from play import threats
from rulebook.errors import Refusal


def news_for(member):
    return list(visible_events(member).filter(kind="clock").order_by("seq").values_list("note", flat=True))


def status_for(member):
    return Template("{% load desk %}{% table_status member %}").render(Context({"member": member}))


def test_a_clock_is_hidden_until_shown_and_its_notes_for_good(table):
    vega = table.member("Vega")
    threat = threats.save_threat(member=table.gm, name="The flood", text="Rain on the hills", notes="It is no accident")
    threats.set_clock(member=table.gm, threat_id=threat.pk, filled=2)
    assert (threats_for(vega), news_for(vega)) == ([], [])
    assert "The flood" not in status_for(vega)

    threats.show_threat(member=table.gm, threat_id=threat.pk, shown=True)
    assert [(one.name, one.text, one.notes) for one in threats_for(vega)] == [("The flood", "Rain on the hills", "")]
    assert 'aria-label="The flood: 2 of 6"' in status_for(vega)
    assert news_for(vega) == ["The flood: shown, 2 of 6"]
    assert threats_for(table.gm)[0].notes == "It is no accident"


def test_players_hear_nothing_of_a_change_to_the_notes_or_of_hiding(table):
    threat = threats.save_threat(member=table.gm, name="The flood", hidden=False)
    seen = visible_events(table.member("Vega")).count()
    threats.save_threat(member=table.gm, threat_id=threat.pk, name="The flood", notes="Soon", hidden=False)
    threats.show_threat(member=table.gm, threat_id=threat.pk, shown=False)
    threats.remove_threat(member=table.gm, threat_id=threat.pk)
    assert visible_events(table.member("Vega")).count() == seen


def test_only_this_campaigns_gm_changes_a_clock(table, make_table):
    threat = threats.save_threat(member=table.gm, name="The flood", hidden=False)
    for stranger in (table.member("Vega"), make_table().gm):
        with pytest.raises(Http404):
            threats.set_clock(member=stranger, threat_id=threat.pk, filled=1)
        with pytest.raises(Http404):
            threats.remove_threat(member=stranger, threat_id=threat.pk)
    with pytest.raises(Http404):
        threats.save_threat(member=table.member("Vega"), name="Mine")
    assert threats.set_clock(member=table.gm, threat_id=threat.pk, filled=1).filled == 1


def test_a_shorter_clock_keeps_what_fits(table):
    threat = threats.save_threat(member=table.gm, name="The flood")
    threats.set_clock(member=table.gm, threat_id=threat.pk, filled=5)
    assert threats.save_threat(member=table.gm, threat_id=threat.pk, name="The flood", segments=4).filled == 4


def test_there_is_a_most(table, monkeypatch):
    monkeypatch.setattr(threats, "MOST_THREATS", 1)
    threats.save_threat(member=table.gm, name="One")
    with pytest.raises(Refusal, match="at most 1 clocks"):
        threats.save_threat(member=table.gm, name="Two")
