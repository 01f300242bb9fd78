import pytest

from characters.models import Threat
from play import threats
from tests.support.pages import words


def test_the_gm_makes_ticks_and_removes_a_clock_from_the_desk(visit):
    gm = visit("GM")
    page = gm.post("clock_new", name="<b>Siege</b>", segments=4, notes="From the east")
    assert "<b>Siege</b> Hidden Your notes From the east" in words(page)
    threat = Threat.objects.get()
    for _ in ("a click", "and its double"):
        ticked = gm.post("clock_change", threat.pk, filled=1, htmx=True)
    assert "Siege&lt;/b&gt;: 1 of 4" in ticked.text
    assert "<html" not in ticked.text
    gm.post("clock_change", threat.pk, remove="")
    assert not Threat.objects.exists()


@pytest.mark.parametrize("htmx", [False, True])
@pytest.mark.parametrize(
    ("filled", "why"), [("7", "has 6 segments"), ("-1", "Say how many"), ("9" * 30, "Say how many")]
)
def test_a_bad_count_is_refused_in_words(table, visit, htmx, filled, why):
    threat = threats.save_threat(member=table.gm, name="The flood")
    assert why in words(visit("GM").post("clock_change", threat.pk, filled=filled, htmx=htmx))
    assert Threat.objects.get().filled == 0


def test_a_refused_form_keeps_its_text(visit):
    page = words(visit("GM").post("clock_new", name="Flood", segments=6, text="x" * 5001, notes="Keep me"))
    assert "The most is 5,000" in page
    assert "Keep me" in page
    assert not Threat.objects.exists()
