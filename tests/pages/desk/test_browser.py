import pytest
from playwright.sync_api import expect

from characters.models import Threat
from play import threads, threats
from rulebook.dice import SystemDice
from tests.pages.scene.browser_steps import pick
from threads.drafts import get_draft
from threads.models import Post


@pytest.fixture
def dice(monkeypatch):
    """The faces that the server will roll, in order."""
    faces = []
    monkeypatch.setattr(SystemDice, "roll", lambda self, sides: faces.pop(0))
    return faces


def one_visit(page, path):
    """Open a page, and note every page that is loaded from then on."""
    loaded = []
    page.on("request", lambda request: request.is_navigation_request() and loaded.append(request.url))
    page.goto(path)
    return loaded


def test_seizing_by_force_takes_the_player_one_visit_and_the_gm_one(new_page, table, dice):
    dice += [5, 4, 3, 3]
    player = new_page(table.user("Vega"), phone=True)
    loaded = one_visit(player, f"/c/{table.campaign.pk}/t/{table.scene.pk}/")
    player.get_by_label("Your post").fill("I go for the fuel can.")
    pick(player, "move:seize-by-force", target="Dremmer")
    player.get_by_role("button", name="Post", exact=True).click()
    card = player.locator("#posts .roll")
    for option in ("It is yours", "You suffer little harm", "You inflict terrible harm"):
        card.get_by_label(option).check()
    card.get_by_role("button", name="Choose").click()
    expect(card).to_contain_text("Waiting on the MC for harm to confirm")
    assert len(loaded) == 1
    player.close()

    gm = new_page(table.user("GM"))
    loaded = one_visit(gm, f"/c/{table.campaign.pk}/desk/")
    expect(gm.locator(".queued-post")).to_contain_text("I go for the fuel can.")
    gm.get_by_role("link", name="Write what happens").click()
    gm.get_by_label("What happens?").fill("Dremmer lets go, and sits down.")
    gm.get_by_role("button", name="Apply", exact=True).click()
    gm.get_by_role("button", name="None of these").click()
    expect(gm.locator(".queued-post form")).to_have_count(0)
    expect(gm.get_by_role("img", name="Harm: 1 of 6")).to_be_visible()
    expect(gm.locator(".cast")).to_contain_text("harm 3")
    gm.get_by_role("button", name="Post", exact=True).click()
    expect(gm.get_by_text("Nothing waits for you")).to_be_visible()

    assert set(loaded) == {gm.url}
    assert (table.sheet("Vega").number("harm"), table.sheet("Dremmer").number("harm"), dice) == (1, 3, [])
    assert Post.objects.latest("position").parts.get().text == "Dremmer lets go, and sits down."
    assert [prompt for prompt in table.prompts("GM") + table.prompts("Vega") if not prompt.optional] == []


def test_the_gm_chases_and_ticks_a_clock_without_losing_a_half_written_reply(new_page, table):
    threats.save_threat(member=table.gm, name="The flood")
    table.post("Vega", "/read-a-sitch", dice=[4, 3])
    gm = new_page(table.user("GM"))
    loaded = one_visit(gm, f"/c/{table.campaign.pk}/desk/")
    gm.get_by_role("link", name="Write what happens").click()
    gm.get_by_label("What happens?").fill("The water")
    expect(gm.get_by_text("Saved")).to_be_visible()
    gm.get_by_role("button", name="Advance The flood").click()
    expect(gm.get_by_role("img", name="The flood: 1 of 6")).to_be_visible()
    gm.get_by_role("button", name="Nudge").click()
    expect(gm.get_by_text("Nudged.")).to_be_visible()
    gm.get_by_role("link", name="Answer for them").click()
    gm.get_by_label("Who is running things here?").check()
    gm.get_by_role("button", name="Choose").click()
    expect(gm.locator("#waiting").get_by_label("Your answer")).to_be_visible()

    expect(gm.get_by_label("What happens?")).to_have_value("The water")
    assert (len(loaded), Threat.objects.get().filled, get_draft(table.gm, table.scene).text) == (1, 1, "The water")


@pytest.mark.parametrize("scripts", [True, False])
def test_a_player_chooses_and_passes_from_the_inbox(new_page, table, scripts):
    table.post("Vega", "/read-a-sitch", dice=[4, 3])
    table.post("GM", "Well?", up_next=[table.characters["Vega"].pk])
    page = new_page(table.user("Vega"), phone=True, java_script_enabled=scripts)
    page.goto("/inbox/")
    page.get_by_role("button", name="Pass").click()
    expect(page.get_by_role("button", name="Pass")).to_have_count(0)
    page.get_by_label("Who is running things here?").check()
    page.get_by_role("button", name="Choose").click()
    expect(page.locator("form.prompt")).to_have_count(0)
    assert table.prompts("Vega") == []
    assert "Who is running things here?" in table.prompts("GM")[0].text


def test_names_and_folded_threads_are_fetched_when_they_are_wanted(new_page, table):
    threads.update_thread(member=table.gm, thread_id=table.scene.pk, closed=True, chapter="Salt")
    gm = new_page(table.user("GM"))
    gm.goto(f"/c/{table.campaign.pk}/cast/")
    gm.locator("#add-open").click()
    gm.locator("#add").get_by_label("Name").focus()
    expect(gm.locator("#npc-names option[value=Alder]")).to_be_attached()
    gm.goto(f"/c/{table.campaign.pk}/")
    gm.get_by_text("Salt").click()
    expect(gm.get_by_role("link", name=table.scene.title)).to_be_visible()
