"""A turn from a phone, counted in taps, and the frame at its narrowest."""

from playwright.sync_api import expect

from tests.pages.scene.browser_steps import box, open_scene

COUNT_TAPS = "window.taps = 0; addEventListener('pointerdown', () => window.taps++, true)"
OVERFLOWS = "document.documentElement.scrollWidth > innerWidth"


def test_the_usual_turn_takes_six_taps_and_the_page_keeps_up(table, new_page, dice):
    table.post("Vega", "/seize-by-force @Dremmer", dice=[1, 1])
    table.answer("Vega", picks=[1])
    table.post("GM", "Dremmer blocks the door.")
    page = open_scene(new_page, table, "Vega", phone=True)
    page.evaluate(COUNT_TAPS)
    dice(1, 1)
    box(page).tap()
    page.keyboard.type("She goes in.")
    page.get_by_role("button", name="Seize by Force").tap()
    page.get_by_role("radio", name="Dremmer").tap()
    page.get_by_role("button", name="Post", exact=True).tap()
    card = page.locator("article", has_text="She goes in.")
    card.locator("input[name=pick]").first.tap()
    card.get_by_role("button", name="Choose").tap()
    expect(card.locator("input[name=pick]")).to_have_count(0)
    assert table.prompts("Vega") == []
    assert page.evaluate("taps") <= 6
    expect(page.get_by_role("button", name="Seize by Force")).to_have_attribute("aria-pressed", "false")

    box(page).fill("Half a thought")
    table.post("GM", "/set @Vega harm=4")
    expect(page.locator("#glance")).to_contain_text("Harm 4")
    page.locator("#glance-sheet > summary").tap()
    expect(page.locator("#glance").get_by_text("shotgun")).to_be_visible()
    expect(box(page)).to_have_value("Half a thought")

    page.set_viewport_size({"width": 320, "height": 640})
    page.locator(".post-later > summary").tap()
    page.evaluate("document.documentElement.style.fontSize = '200%'")
    assert not page.evaluate(OVERFLOWS)
    for name in ("Next", "Sheet", "World", "Inbox"):
        expect(page.locator(".bar").get_by_role("link", name=name)).to_be_in_viewport(ratio=1)


def test_a_refused_pick_is_on_the_screen_and_has_the_keyboard(table, new_page):
    table.post("Vega", "/seize-by-force @Dremmer", dice=[3, 3])
    page = open_scene(new_page, table, "Vega", phone=True)
    page.locator("input[name=pick]").first.tap()
    page.get_by_role("button", name="Choose").tap()
    reason = page.locator(".prompt").get_by_role("alert")
    expect(reason).to_be_focused()
    expect(reason).to_be_in_viewport()
