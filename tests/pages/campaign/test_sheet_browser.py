"""The sheet in a browser: under a finger, by keyboard, without scripts and on paper."""

import re

import pytest
from axe_playwright_python.sync_playwright import Axe
from django.urls import reverse
from playwright.sync_api import expect

from play.sheets import edit_sheet
from rulebook.format.pack_files import builtin_ids, builtin_pack
from tests.support.keeper_pack import keepers_table
from tests.support.pages import unfolded_address


@pytest.fixture
def table(make_table):
    return keepers_table(make_table)


def open_sheet(new_page, table, **options):
    page = new_page(table.user("Vega"), **options)
    page.goto(reverse("sheet", args=[table.campaign.pk, table.characters["Vega"].pk]))
    return page


def pages_in(pdf):
    return len(re.findall(rb"/Type /Page\b", pdf))


def test_a_double_tap_counts_once_and_quick_taps_on_other_boxes_all_count(new_page, table):
    page = open_sheet(new_page, table, phone=True)
    page.evaluate("""() => ["Stock 3", "Stock 3", "Grit 2"].forEach(
        (name) => document.querySelector(`[aria-label="${name}"]`).click())""")
    expect(page.get_by_label("Grit 2", exact=True)).to_have_attribute("aria-pressed", "true")
    assert (table.sheet("Vega").number("stock"), table.sheet("Vega").number("xp")) == (3, 2)


def test_the_tapped_box_stays_under_the_finger_and_keeps_the_focus(new_page, table):
    page = open_sheet(new_page, table, phone=True)
    box = page.get_by_label("Grit 5", exact=True)
    box.evaluate("box => box.scrollIntoView({block: 'center'})")
    top = box.bounding_box()["y"]
    box.press("Space")
    # The improvement that this earns is announced where it can be seen.
    expect(page.get_by_text("To answer for")).to_be_in_viewport()
    redrawn = page.get_by_label("Grit 10", exact=True)
    expect(redrawn).to_be_focused()
    assert redrawn.bounding_box()["y"] == pytest.approx(top, abs=2)
    page.locator("#item-rations-open").press("Enter")
    page.locator("#item-rations").get_by_role("button", name="Remove").press("Enter")
    expect(page.locator("#gear")).to_be_focused()


@pytest.mark.parametrize("scripts", [True, False])
def test_a_clock_of_ones_own_is_added_and_tapped(new_page, table, scripts):
    page = open_sheet(new_page, table, phone=True, java_script_enabled=scripts)
    page.get_by_text("Add a section").click()
    form = page.locator("#new-section")
    expect(form.get_by_label("It goes up to")).to_be_hidden()
    if scripts:
        expect(form.get_by_label("Heading")).to_be_focused()
        expect(form.get_by_role("button", name="Add")).to_be_in_viewport()
    form.get_by_label("Heading").fill("Doom")
    form.get_by_label("Counter").check()
    form.get_by_label("Drawn as").select_option("clock")
    form.get_by_role("button", name="Add").click()
    page.get_by_label("Doom 2").locator("path").tap()
    expect(page.get_by_role("group", name="Doom: 2 of 6")).to_be_in_viewport()


def test_a_started_move_joins_text_that_only_this_browser_has(new_page, table):
    page = open_sheet(new_page, table)
    sheet = page.url
    page.route("**/draft/", lambda route: route.abort())
    page.goto(reverse("thread", args=[table.campaign.pk, table.scene.pk]))
    page.get_by_label("Your post").fill("I put my back to the wheel.")
    page.goto(sheet)
    page.get_by_label("Make the move Open the Sluice").click()
    expect(page.get_by_label("Your post")).to_have_value("I put my back to the wheel.")
    expect(page.locator("#m-do")).to_have_value("move:sluice")


def test_on_paper_all_is_unfolded_and_there_are_no_controls(new_page, table):
    edit_sheet(member=table.gm, character_id=table.characters["Vega"].pk, edits={"house.mill": "yes"})
    page = open_sheet(new_page, table)
    folded = [page.get_by_text(text).last for text in ("A watchtower.", "When a barge passes.", "A second lock")]

    def drawn():
        return [piece.evaluate("piece => piece.checkVisibility()") for piece in folded]

    assert drawn() == [False] * 3
    page.emulate_media(media="print")
    assert drawn() == [True] * 3
    controls = page.locator("main :is(button, .button, input, select, textarea):not(.mark, .tick, .switch)")
    assert controls.evaluate_all("all => all.filter((one) => one.checkVisibility()).map((one) => one.outerHTML)") == []
    assert pages_in(page.pdf(format="A4")) == 1


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_a_playbook_passes_axe_and_fits_a_small_phone(new_page, table, theme):
    page = open_sheet(new_page, table, color_scheme=theme, viewport={"width": 320, "height": 740})
    page.goto(unfolded_address(page.content()))
    page.evaluate("document.querySelectorAll('main details:not(.menu)').forEach(one => one.open = true)")
    found = [(one["id"], one["nodes"][0]["html"]) for one in Axe().run(page, context="main").response["violations"]]
    assert (found, page.evaluate("document.documentElement.scrollWidth")) == ([], 320)


def test_the_gms_longer_menu_fits_a_small_phone(new_page, table):
    page = new_page(table.user("GM"), viewport={"width": 320, "height": 568})
    page.goto(reverse("sheet", args=[table.campaign.pk, table.characters["Vega"].pk]))
    page.evaluate("document.fonts.ready")
    assert page.evaluate("document.documentElement.scrollWidth") == 320


@pytest.mark.parametrize("pack_id", builtin_ids())
def test_the_longest_playbook_of_each_pack_prints_on_two_pages(new_page, make_table, visit, pack_id):
    cast = {book.id: {"playbook": book.id, "whole": True} for book in builtin_pack(pack_id).playbooks}
    table = make_table(pack=pack_id, cast=cast)
    gm = visit("GM", table)
    longest = max(cast, key=lambda name: len(gm.read("sheet", name)))
    page = new_page(table.user(longest))
    page.goto(gm.url("sheet", longest))
    assert pages_in(page.pdf(format="A4")) <= 2


def test_a_fetched_form_outlives_a_redraw_and_its_unsent_text_a_reload(new_page, table):
    page = open_sheet(new_page, table, phone=True)
    page.locator("#write-section-doubts-open").tap()
    doubts = page.get_by_role("textbox", name="Doubts")
    doubts.fill("The gates are rotten.")
    # The second tap waits for the first to redraw the page.
    page.evaluate("""() => ['[aria-label="Stock 3"]', "#basic-moves-open"].forEach(
        (selector) => document.querySelector(selector).click())""")
    expect(page.get_by_role("button", name="Wade In")).to_be_visible()
    expect(page.get_by_label("Stock 3", exact=True)).to_have_attribute("aria-pressed", "true")
    expect(doubts).to_have_value("The gates are rotten.")
    page.reload()
    expect(doubts).to_have_value("The gates are rotten.")
    expect(page.locator("details.drawer")).to_have_count(1)
