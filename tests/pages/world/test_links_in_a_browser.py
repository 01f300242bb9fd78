"""Writing and following a link, opening a picture, and pinning a map, on a phone and by keyboard."""

import re

from playwright.sync_api import expect

from play import maps, world
from play.pictures import add_picture
from tests.pages.scene.browser_steps import box, open_scene
from tests.support.pictures import png
from threads.models import Pin


def scale_of(page):
    return page.locator(".zoom").evaluate("frame => Number(frame.style.getPropertyValue('--zoom'))")


def pinch(page, x, y):
    touches = page.context.new_cdp_session(page)
    for kind, apart in (("touchStart", 20), ("touchMove", 40), ("touchMove", 70), ("touchMove", 110)):
        fingers = [{"x": x - apart, "y": y, "id": 0}, {"x": x + apart, "y": y, "id": 1}]
        touches.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})
    touches.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def test_a_link_is_suggested_shows_its_card_and_leads_to_a_map_that_takes_a_pin(table, new_page):
    valley = world.create_page(member=table.gm, name="Zoë’s Valley", group="places", text="Green, and mined.")
    page_map = maps.set_map(member=table.gm, token=valley.token, upload=png("tan", (2400, 1800)))
    table.post("GM", f"Look.\n\n{add_picture(table.gm, png('teal', (600, 400))).markup}")
    page = open_scene(new_page, table, "Vega", phone=True)

    picture = page.locator("article .prose img")
    picture.tap()
    page.get_by_role("button", name="Zoom in").tap()
    expect(page.locator(".zoom")).to_have_class(re.compile("close"))
    page.keyboard.press("Escape")
    expect(page.get_by_role("dialog")).to_have_count(0)

    box(page).press_sequentially("To [[zoe's v")
    page.get_by_role("option", name="Zoë’s Valley").tap()
    expect(box(page)).to_have_value("To [[Zoë’s Valley]]")
    page.get_by_role("button", name="Post", exact=True).click()
    link = page.locator("article a.page-link")
    link.tap()
    expect(page.locator(".page-card")).to_contain_text("Green, and mined.")
    page.get_by_role("link", name="Open the page").tap()
    page.get_by_role("link", name="Open the map", exact=True).tap()

    page.get_by_role("link", name="Add a pin").tap()
    page.get_by_label("Page that it leads to").fill("Dremmer")
    shown = page.locator("#map img")
    shown.scroll_into_view_if_needed()
    expect(shown).to_have_attribute("src", re.compile(page_map.small.token))
    frame = page.locator("#map").bounding_box()
    middle = (frame["x"] + frame["width"] / 2, frame["y"] + frame["height"] / 2)
    pinch(page, *middle)
    expect(page.locator("#map")).to_have_class(re.compile("close"))
    page.locator("#map").press("ArrowRight")
    for _ in range(2):
        page.locator("#map").press("+")
    expect(shown).to_have_attribute("src", re.compile(page_map.large.token))
    sheet = shown.bounding_box()
    page.touchscreen.tap(*middle)
    expect(page.get_by_label("Across")).not_to_have_value("50")
    page.get_by_role("button", name="Save the pin").tap()
    expect(page.get_by_role("list", name="Pins on the map")).to_contain_text("Dremmer")
    assert abs(Pin.objects.get().across / 10_000 - (middle[0] - sheet["x"]) / sheet["width"]) < 0.01
    assert scale_of(page) > 2
